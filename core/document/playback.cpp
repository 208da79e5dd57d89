#include "core/document/playback.h"

#include "core/document/key_commands.h"

#include <cmath>

namespace keyloom {

Playback::Playback(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(this, &Playback::playingChanged, &document, &Document::setPlaying);
    m_ticker.setTimerType(Qt::PreciseTimer);
    m_ticker.setInterval(16);
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        const qint64 now = m_clock.nsecsElapsed();
        advance(double(now - std::exchange(m_lastTick, now)) / 1e9);
    });
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (isPlaying() && ((changes & Change::File) || (m_document.moment().clip < 0 && m_swept.name.isEmpty())))
            sweep({});
    });
}

void Playback::start() {
    m_clock.start();
    m_lastTick = 0;
    m_ticker.start();
}

void Playback::setPlaying(bool playing) {
    const int clip = m_document.moment().clip;
    const QString edited = m_document.state().activeClip().control;
    if (playing ? !edited.isEmpty() : !m_swept.name.isEmpty())
        return sweep(playing ? edited : QString());
    if (playing && !isPlaying() && clip >= 0) {
        start();
    } else if (!playing && isPlaying()) {
        m_ticker.stop();
        m_document.setFrame(
            std::max(std::floor(m_document.moment().frame), m_document.scene().clips[clip].range.first));
    }
    Q_EMIT playingChanged(isPlaying());
}

void Playback::sweep(const QString& control) {
    m_ticker.stop();
    m_swept = {};
    for (const Control& each : controlsOf(m_document.scene())) {
        if (each.name == control) {
            m_swept = each;
            m_sweepPhase = std::clamp(
                (m_document.moment().controls.value(control) - each.range.first) / each.range.length(), 0.0, 1.0);
            start();
        }
    }
    Q_EMIT playingChanged(isPlaying());
}

void Playback::advanceSweep(double seconds) {
    constexpr double secondsEachWay = 3;
    m_sweepPhase = std::fmod(m_sweepPhase + seconds / secondsEachWay, 2);
    m_document.setControl(m_swept.name,
                          std::lerp(m_swept.range.first, m_swept.range.last, 1 - std::abs(1 - m_sweepPhase)));
}

void Playback::advance(double seconds) {
    if (!m_swept.name.isEmpty())
        return advanceSweep(seconds);
    const Moment& moment = m_document.moment();
    if (moment.clip < 0)
        return;
    const Clip& clip = m_document.scene().clips[moment.clip];
    // The last frame lasts as long as any other.
    const double loop = clip.range.length() + 1;
    const double played = moment.frame - clip.range.first;
    const bool isInRange = played >= 0 && played < loop;
    m_document.setFrame(clip.range.first + std::fmod((isInRange ? played : 0) + seconds * clip.fps, loop));
}

void Playback::step(int frames) {
    setPlaying(false);
    if (const Clip& clip = m_document.state().activeClip(); !clip.isTimed())
        return m_document.setPlayhead(m_document.playhead() + frames * clip.range.length() / 50);
    const double frame = m_document.moment().frame;
    m_document.setFrame((frames > 0 ? std::floor(frame) : std::ceil(frame)) + frames);
}

void Playback::jumpToEnd(Side end) {
    setPlaying(false);
    const Range range = m_document.state().activeClip().range;
    m_document.setPlayhead(end == Side::Left ? range.first : range.last);
}

void Playback::jumpToKey(Side side) {
    setPlaying(false);
    const EditState& state = m_document.state();
    if (const std::optional<double> key =
            neighbouringKey(state, tracksOfSelection(state), m_document.playhead(), side))
        m_document.setPlayhead(*key);
}

} // namespace keyloom
