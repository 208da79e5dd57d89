#include "app/cli/arguments.h"

#include "app/cli/console.h"
#include "core/base/product.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace keyloom::cli {
namespace {

/// Declares one command's options, each of which stores what it is given in the arguments.
class Command {
public:
    Command(CLI::App& app, Arguments& arguments, const char* name, const QString& help)
        : m_command(*app.add_subcommand(name, help.toStdString())), m_arguments(arguments) {
        m_command.callback([&arguments, name] { arguments.command = name; });
    }

    Command& file(const char* name, const QString& help, QString& target) {
        const auto store = [&target](const std::string& text) { target = QString::fromStdString(text); };
        m_command.add_option_function<std::string>(name, store, help.toStdString())->required()->type_name("");
        return *this;
    }

    Command& flag(const QString& name, const QString& help) {
        return add(name, nullptr, help, m_arguments.flags, Tr::tr("Options"));
    }

    Command& value(const QString& name, const char* placeholder, const QString& help) {
        return add(name, placeholder, help, m_arguments.flags, Tr::tr("Options"));
    }

    Command& repeated(const char* name, const char* placeholder, const QString& help, QStringList& target) {
        const auto store = [&target](const std::vector<std::string>& texts) {
            for (const std::string& text : texts)
                target.append(QString::fromStdString(text));
        };
        m_command.add_option_function<std::vector<std::string>>(name, store, help.toStdString())
            ->type_name(placeholder)
            ->allow_extra_args(false);
        return *this;
    }

    /// An input file, with every plugin's options for reading.
    Command& reads(const char* name, const FormatRegistry& formats) {
        for (const FormatInfo& format : formats.formats())
            addAll(format.readOptions, m_arguments.readOptions, Tr::tr("Reading %1").arg(format.id));
        return file(name, Tr::tr("The file to read"), m_arguments.input);
    }

    Command& writes(const FormatRegistry& formats) {
        for (const FormatInfo& format : formats.formats())
            addAll(format.writeOptions, m_arguments.writeOptions, Tr::tr("Writing %1").arg(format.id));
        return file("OUT", Tr::tr("The file to write"), m_arguments.output);
    }

    Command& poses() {
        return value("clip", "NAME", Tr::tr("The clip to play; the default is the file's first"))
            .repeated("--set", "NAME=VALUE", Tr::tr("The value of a control; others read 0"), m_arguments.settings);
    }

private:
    /// With no placeholder, the option takes no value. Formats may share an option, which is then declared once.
    Command& add(const QString& name, const char* placeholder, const QString& help, Options& target,
                 const QString& group) {
        const std::string spelling = "--" + name.toStdString();
        if (m_command.get_option_no_throw(spelling))
            return *this;
        const auto store = [&target, name](const std::string& text) {
            target.set(name, QString::fromStdString(text));
        };
        CLI::Option* option = placeholder
                                  ? m_command.add_option_function<std::string>(spelling, store, help.toStdString())
                                        ->type_name(placeholder)
                                  : m_command.add_flag_callback(
                                        spelling, [store] { store("true"); }, help.toStdString());
        option->group(group.toStdString());
        return *this;
    }

    void addAll(const QList<OptionSpec>& specs, Options& target, const QString& group) {
        const std::array<const char*, 6> placeholders{nullptr, "NUMBER", "VALUE", "CHOICE", "FIRST:LAST", "FILE"};
        for (const OptionSpec& spec : specs) {
            const QString help =
                spec.choices.isEmpty() ? spec.help : Tr::tr("%1 Give %2.").arg(spec.help, spec.expectation());
            add(spec.name, placeholders[std::size_t(spec.type)], help, target, group);
        }
    }

    CLI::App& m_command;
    Arguments& m_arguments;
};

void declareCommands(CLI::App& app, Arguments& arguments, const FormatRegistry& formats) {
    const QString jsonHelp = Tr::tr("Print JSON");
    Command(app, arguments, "info", Tr::tr("Say what a file holds, and what its import lost"))
        .flag("json", jsonHelp)
        .reads("FILE", formats);
    Command(app, arguments, "sample", Tr::tr("Evaluate a file's motion"))
        .value("show", "WHAT", Tr::tr("channels, world or geometry"))
        .value("frames", "LIST", Tr::tr("Numbers and FIRST:LAST[:STEP] ranges; the default is every whole frame"))
        .value("seconds", "LIST", Tr::tr("The same, in seconds"))
        .flag("raw-names", Tr::tr("Do not guard names that a spreadsheet would run as a formula"))
        .poses()
        .reads("FILE", formats);
    Command(app, arguments, "convert", Tr::tr("Write a file in another format, read it back, and report the error"))
        .value("to", "FORMAT", Tr::tr("The format to write; the default goes by OUT's extension"))
        .value("tolerance", "T", Tr::tr("The largest error allowed, in metres; the default is 0.001"))
        .value("clip", "NAME", Tr::tr("The clip to write, where the format holds only one"))
        .repeated("--bind", "BINDING",
                  Tr::tr("Let a control drive a clip: "
                         "CONTROL:FROM:TO[,node=NAME][,clip=NAME][,frames=A:B][,ends=hold|extend|loop]"),
                  arguments.bindings)
        .flag("strict", Tr::tr("Write nothing and exit 1 if motion is lost or the error passes the tolerance"))
        .flag("force", Tr::tr("Let companion files replace files that Keyloom did not write"))
        .flag("json", jsonHelp)
        .reads("IN", formats)
        .writes(formats);
    Command(app, arguments, "render", Tr::tr("Draw a PNG, a numbered sequence or a contact sheet"))
        .file("-o,--output", Tr::tr("The PNG to write; a run of '#' in its name makes a sequence"),
              arguments.output)
        .value("frame", "F", Tr::tr("The frame to draw; the default is the clip's first"))
        .value("frames", "LIST", Tr::tr("Several frames, as for sample"))
        .value("size", "WxH", Tr::tr("Pixels for each frame; the default is 960x540"))
        .value("columns", "N", Tr::tr("The columns of a contact sheet"))
        .value("view", "VIEW", Tr::tr("front, back, left, right, top, or YAW:PITCH in degrees"))
        .flag("transparent", Tr::tr("Leave out the background and the grid"))
        .flag("night", Tr::tr("Dim the light, and show the textures that glow at night"))
        .value("level", "N", Tr::tr("The level of detail, from 1"))
        .flag("bones", Tr::tr("Draw bones, lights and empty nodes, as is done for a file with no mesh"))
        .poses()
        .reads("FILE", formats);
    Command(app, arguments, "formats", Tr::tr("List the format plugins, and what each can hold"))
        .flag("json", jsonHelp);
}

} // namespace

std::variant<Arguments, Exit> parseArguments(const QStringList& words, const FormatRegistry& formats) {
    Arguments arguments;
    CLI::App app(Tr::tr("Keyloom's command line: inspect, sample, convert and draw animated files.").toStdString(),
                 "keyloom-cli");
    try {
        app.set_version_flag("--version", "keyloom-cli " + productVersion().toStdString());
        app.require_subcommand(0, 1);
        declareCommands(app, arguments, formats);
        std::vector<std::string> lastFirst;
        for (qsizetype index = words.size() - 1; index > 0; --index)
            lastFirst.push_back(words[index].toStdString());
        app.parse(lastFirst);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return Exit::Done;
    } catch (const CLI::Error& error) {
        report({.message = Tr::tr("%1; see --help").arg(error.what())});
        return Exit::Failed;
    }
    if (!arguments.command.isEmpty())
        return arguments;
    std::cerr << app.help();
    return Exit::Failed;
}

} // namespace keyloom::cli
