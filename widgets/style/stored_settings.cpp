#include "widgets/style/stored_settings.h"

#include <QSettings>

#include <future>

namespace keyloom {
namespace {

struct Writing {
    std::future<void> done;
    /// All settings as they will then be. Meanwhile even reading through QSettings would wait.
    QVariantMap values;

    bool isUnderWay() const {
        return done.valid() && done.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
    }
};

Writing& writing() {
    static Writing last;
    return last;
}

} // namespace

QVariant storedSetting(const QString& key, const QVariant& absent) {
    return writing().isUnderWay() ? writing().values.value(key, absent) : QSettings().value(key, absent);
}

void storeSetting(const QString& key, const QVariant& value) {
    Writing& last = writing();
    if (!last.isUnderWay()) {
        const QSettings settings;
        last.values.clear();
        for (const QString& each : settings.allKeys())
            last.values.insert(each, settings.value(each));
    }
    if (std::exchange(last.values[key], value) == value)
        return;
    last.done = std::async(std::launch::async, [key, value, earlier = std::move(last.done)]() mutable {
        if (earlier.valid())
            earlier.get();
        QSettings().setValue(key, value);
    });
}

void finishStoringSettings() {
    if (writing().done.valid())
        writing().done.get();
}

} // namespace keyloom
