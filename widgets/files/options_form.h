#pragma once

#include "core/io/options.h"

#include <QFormLayout>

#include <functional>

namespace keyloom {

/// Adds a field to a form for each option that a format declares. An empty field leaves its option to the format.
class OptionsForm final : public QObject {
    Q_OBJECT

public:
    OptionsForm(QFormLayout* form, QObject* parent) : QObject(parent), m_form(form) {}

    /// Replaces the fields that an earlier call added.
    void setSpecs(const QList<OptionSpec>& specs, const Options& initial = {});
    /// As typed: Options::check() tells whether they are valid.
    Options options() const;

Q_SIGNALS:
    void edited();

private:
    struct Field {
        QString name;
        QWidget* widget = nullptr;
        std::function<QString()> text;
    };

    Field makeField(const OptionSpec& spec, const QString& initial);

    QFormLayout* m_form;
    std::vector<Field> m_fields;
};

} // namespace keyloom
