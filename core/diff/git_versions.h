#pragma once

#include <QTemporaryDir>

#include <memory>
#include <optional>

namespace keyloom {

/// Whether git started this program, as it does a textconv filter or a difftool.
bool isRunByGit();

/// git hands over an old version of a file without the files beside it. This is that version with them, from the
/// index or from the last commit that has it, in a temporary folder.
class GitVersion {
public:
    /// Nothing unless `copy` is one of git's temporary copies, of a file that names others in its repository.
    static std::optional<GitVersion> restore(const QString& copy);

    QString path() const { return m_folder->filePath(m_path); }
    /// For people: where the other files came from.
    QString description() const;

private:
    bool findIn(const QString& blob);
    bool fetchCompanions(const QByteArray& bytes) const;

    std::shared_ptr<QTemporaryDir> m_folder = std::make_shared<QTemporaryDir>();
    QString m_top;      ///< Of the working tree.
    QString m_revision; ///< Empty for the index.
    QString m_path;     ///< From the top.
};

} // namespace keyloom
