#pragma once

#include "core/export/verified_export.h"

namespace keyloom {

/// One export, there and back.
struct RoundTrip {
    const FormatRegistry& formats;
    const FormatInfo& format;
    const Scene& scene; ///< As the writer got it.
    const Export& written;
    const Scene& readBack;
};

/// Fills in the result's counts and errors. Whatever went in and did not come back, and that is not among its
/// losses yet, is added to them.
Status measureExport(const RoundTrip& trip, const Progress& progress, VerifiedExport& result);

} // namespace keyloom
