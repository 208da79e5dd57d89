#include "core/base/number_text.h"
#include "core/formats/bvh/capture.h"

namespace keyloom::bvh {
namespace {

QByteArray wordFor(Channel channel) {
    return "XYZ"[componentOf(channel)] +
           QByteArray(std::array{"position", "rotation", "scale"}[std::size_t(propertyOf(channel))]);
}

void appendHierarchy(QByteArray& text, const Capture& capture, int decimals) {
    std::vector<int> open;
    const auto newLine = [&]() -> QByteArray& { return text.append('\n').append(qsizetype(open.size()), '\t'); };
    const auto closeUpTo = [&](int parent) {
        while (!open.empty() && open.back() != parent) {
            open.pop_back();
            newLine() += '}';
        }
    };
    text += "HIERARCHY";
    for (const CaptureJoint& joint : capture.joints) {
        closeUpTo(joint.parent);
        newLine() += joint.isEndSite ? "End Site" : (joint.parent < 0 ? "ROOT " : "JOINT ") + joint.name.toUtf8();
        newLine() += '{';
        open.push_back(int(&joint - capture.joints.data()));
        newLine() += "OFFSET";
        for (int axis = 0; axis < 3; ++axis)
            appendNumber(text += ' ', roundedTo(joint.offset[axis], decimals));
        if (!joint.isEndSite)
            newLine() += "CHANNELS " + QByteArray::number(joint.channels.size());
        for (const Channel channel : joint.channels)
            text += ' ' + wordFor(channel);
    }
    closeUpTo(-1);
}

} // namespace

QByteArray textOf(const Capture& capture, int decimals) {
    QByteArray text;
    appendHierarchy(text, capture, decimals);
    text += "\nMOTION\nFrames: " + QByteArray::number(qulonglong(capture.frames)) + "\nFrame Time: ";
    appendNumber(text, roundedTo(capture.frameTime, 14));
    for (std::size_t index = 0; index < capture.values.size(); ++index)
        appendNumber(text += index % capture.columns == 0 ? '\n' : ' ', roundedTo(capture.values[index], decimals));
    return text + '\n';
}

} // namespace keyloom::bvh
