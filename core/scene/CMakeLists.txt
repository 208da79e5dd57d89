keyloom_library(scene
    SOURCES channel.cpp clip.cpp controls.cpp mesh.cpp node_tree.cpp rotation.cpp scene.cpp transform.cpp validate.cpp
    USES keyloom::base keyloom::curve glm::glm)
