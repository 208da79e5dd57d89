#pragma once

#include <QStringList>

#include <benchmark/benchmark.h>

namespace keyloom::test {

/// Gives a benchmark the time that Blender takes for a job of blender_peer.py, or skips it where Blender is absent.
void timeBlender(benchmark::State& state, const QStringList& job);

/// The program and arguments that do such a job.
QStringList blenderCommand(const QStringList& job);

} // namespace keyloom::test
