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
        if (isPlaying() && ((changes & Change::File) || m_document.moment().clip < 0)) {
            m_ticker.stop();
            Q_EMIT playingChanged(false);
        }
    });
}

void Playback::setPlaying(bool playing) {
    const int clip = m_document.moment().clip;
    if (playing && !isPlaying() && clip >= 0) {
        m_clock.start();
        m_lastTick = 0;
        m_ticker.start();
    } else if (!playing && isPlaying()) {
        m_ticker.stop();
        m_document.setFrame(
            std::max(std::floor(m_document.moment().frame), m_document.scene().clips[clip].range.first));
    }
    Q_EMIT playingChanged(isPlaying());
}

void Playback::advance(double seconds) {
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
