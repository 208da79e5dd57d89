keyloom_library(widgets_curves WIDGETS MOC
    SOURCES channel_list.cpp curve_canvas.cpp curve_editor.cpp curve_raster.cpp graph.cpp graph_drags.cpp
            graph_painter.cpp
    USES keyloom::widgets_common)
