#include "core/formats/imported/clips.h"

#include "core/base/number_text.h"
#include "core/base/tr.h"
#include "core/curve/evaluate.h"
#include "core/curve/passages.h"
#include "core/scene/objects.h"

namespace keyloom::imported {
namespace {

void mergeIntoFirst(Scene& scene, Warnings& warnings) {
    Clip merged = scene.clips.front();
    std::map<TrackId, Track> tracks;
    QStringList overridden;
    merged.layers.clear();
    for (const Clip& clip : std::as_const(scene.clips)) {
        merged.range = merged.range.united(clip.range);
        merged.layers += clip.layers;
        for (const Track& track : clip.tracks) {
            const auto [known, isNew] = tracks.try_emplace(track.id, track);
            // Exporters key what stands still in one take too, which must not silence the take that moves it.
            if (isNew || track.curve->isConstant() || known->second.curve == track.curve)
                continue;
            if (!std::exchange(known->second, track).curve->isConstant())
                overridden.append(nameOf(scene, track.id.object));
        }
    }
    merged.tracks.clear();
    for (const auto& [id, track] : tracks)
        merged.tracks.append(track);
    overridden.removeDuplicates();
    if (!overridden.isEmpty())
        warnings.lose(Topic::MotionLoss, Tr::tr("clip '%1' moves %2 more than once; only the last motion was kept")
                                             .arg(merged.name, quotedList(overridden)));
    scene.clips = {merged};
}

} // namespace

QString ClipNames::take(const QString& wanted) {
    const QString base = wanted.isEmpty() ? QString("Clip %1").arg(m_uses.size() + 1) : wanted;
    QString name = base;
    while (m_uses.contains(name))
        name = base + QString(" (%1)").arg(++m_uses[base]);
    m_uses.insert(name, 1);
    return name;
}

double guessFrameRate(std::span<const std::span<const double>> timelines, Warnings& warnings) {
    double best = usualFrameRates.front();
    std::ptrdiff_t bestCount = 0;
    for (const double rate : usualFrameRates) {
        std::ptrdiff_t count = 0;
        for (const std::span<const double> times : timelines)
            count += std::ranges::count_if(times, [&](double time) {
                return std::abs(time * rate - std::rint(time * rate)) <= frameRounding;
            });
        // A finer rate catches a few strays by chance, which is no reason to take it.
        if (double(count) > 1.25 * double(bestCount)) {
            best = rate;
            bestCount = count;
        }
    }
    warnings.note(Tr::tr("the file gives no frame rate; %1 fits its keys best").arg(shortText(best)));
    return best;
}

void finishClips(Scene& scene, const Options& options, Warnings& warnings) {
    ClipNames names;
    for (Clip& clip : scene.clips)
        clip.name = names.take(clip.name);
    if (options.has("merge-clips") && scene.clips.size() > 1)
        mergeIntoFirst(scene, warnings);
    const std::optional<Range> wanted = options.range("frame-range");
    if (!wanted)
        return;
    for (Clip& clip : scene.clips) {
        clip.range = *wanted;
        for (Track& track : clip.tracks) {
            // What goes on beyond its keys needs them all.
            if (track.curve->isWellFormed() && !runsOn(*track.curve))
                track.curve = cropped(*track.curve, wanted->first, wanted->last);
        }
    }
}

} // namespace keyloom::imported
