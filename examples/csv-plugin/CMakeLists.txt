cmake_minimum_required(VERSION 3.25)
project(KeyloomCsv LANGUAGES CXX)

find_package(Keyloom REQUIRED)
keyloom_add_format_plugin(csv csv_plugin.cpp)
