// A clang-tidy plugin that keeps the checks out of system headers. Version 16 matches all of Qt for every file and
// then drops what it found there, which takes four fifths of its time.

#include <clang-tidy/ClangTidyCheck.h>
#include <clang-tidy/ClangTidyModule.h>
#include <clang-tidy/ClangTidyModuleRegistry.h>

namespace {

using namespace clang;

class OwnCodeOnly final : public tidy::ClangTidyCheck {
public:
    using ClangTidyCheck::ClangTidyCheck;

    /// The file as a whole is matched before anything in it.
    void registerMatchers(ast_matchers::MatchFinder* finder) override {
        finder->addMatcher(ast_matchers::translationUnitDecl(), this);
    }

    void check(const ast_matchers::MatchFinder::MatchResult& match) override {
        std::vector<Decl*> own;
        for (Decl* declaration : match.Context->getTranslationUnitDecl()->noload_decls()) {
            if (declaration->getLocation().isValid() &&
                !match.SourceManager->isInSystemHeader(declaration->getLocation()))
                own.push_back(declaration);
        }
        match.Context->setTraversalScope(own);
    }
};

class Module final : public tidy::ClangTidyModule {
public:
    void addCheckFactories(tidy::ClangTidyCheckFactories& factories) override {
        factories.registerCheck<OwnCodeOnly>("keyloom-own-code-only");
    }
};

const tidy::ClangTidyModuleRegistry::Add<Module> registration("keyloom", "Skips system headers.");

} // namespace
