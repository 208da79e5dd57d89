<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. No native speaker has reviewed it. -->
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>keyloom::AssetsPanel</name>
    <message>
        <source>Drop images or a TexturePacker atlas here, then drag them into the viewport.</source>
        <translation>将图像或 TexturePacker 图集拖放到此处，再将其拖入视口。</translation>
    </message>
    <message>
        <source>Import Art...</source>
        <translation>导入素材...</translation>
    </message>
    <message>
        <source>Pic&amp;tures</source>
        <translation>图片(&amp;T)</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Drag a picture into the viewport, or double-click it, to make a sprite. Right-click for more.</source>
        <translation>将图片拖入视口或双击图片即可创建精灵。右键单击可查看更多操作。</translation>
    </message>
    <message>
        <source>Define &amp;Frames...</source>
        <translation>定义帧(&amp;F)...</translation>
    </message>
    <message>
        <source>S&amp;wap on Click</source>
        <translation>单击时换图(&amp;W)</translation>
    </message>
    <message>
        <source>Select a sprite, then click the picture that it should show from the playhead on.</source>
        <translation>选择一个精灵，然后单击它从播放头处起应显示的图片。</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>换图</translation>
    </message>
    <message>
        <source>While this is on, clicking a picture swaps it in for the selected sprite, at the playhead</source>
        <translation>开启后，单击图片即可在播放头处将其换入所选精灵</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>图像 (%1)</translation>
    </message>
    <message>
        <source>Images and atlases (*.json %1)</source>
        <translation>图像和图集 (*.json %1)</translation>
    </message>
    <message>
        <source>Replace Image</source>
        <translation>替换图像</translation>
    </message>
    <message>
        <source>Import Art</source>
        <translation>导入素材</translation>
    </message>
    <message>
        <source>Define Frames</source>
        <translation>定义帧</translation>
    </message>
    <message>
        <source>Some art could not be read.</source>
        <translation>部分素材无法读取。</translation>
    </message>
    <message>
        <source>Pixel Art</source>
        <translation>像素画</translation>
    </message>
</context>
<context>
    <name>keyloom::Autosave</name>
    <message>
        <source>this folder cannot be written</source>
        <translation>无法写入此文件夹</translation>
    </message>
</context>
<context>
    <name>keyloom::BindingModel</name>
    <message>
        <source>Dataref</source>
        <translation>Dataref</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Part, and all below it</source>
        <translation>部件及其所有下级</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>起始帧</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>结束帧</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>延伸</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Whole scene</source>
        <translation>整个场景</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number</source>
        <translation>“%1”不是数字</translation>
    </message>
    <message>
        <source>Extrapolation</source>
        <translation>外插</translation>
    </message>
</context>
<context>
    <name>keyloom::BindingPanel</name>
    <message>
        <source>Bindings</source>
        <translation>绑定</translation>
    </message>
    <message>
        <source>Bindings are for clips that play over time, and this scene has none.</source>
        <translation>绑定用于随时间播放的片段，而此场景中没有这类片段。</translation>
    </message>
    <message>
        <source>A binding lets a dataref drive a clip in X-Plane. Move its slider under Controls to preview it.</source>
        <translation>绑定可让 dataref 在 X-Plane 中驱动片段。在“控制量”下移动其滑块即可预览。</translation>
    </message>
    <message>
        <source>Not changed. %1</source>
        <translation>未更改。%1</translation>
    </message>
</context>
<context>
    <name>keyloom::BodyDiagram</name>
    <message>
        <source>Body diagram</source>
        <translation>人体示意图</translation>
    </message>
    <message>
        <source>Green: both have it. Grey: only one. Red: it is needed, and missing.</source>
        <translation>绿色：双方都有。灰色：仅一方有。红色：必需但缺失。</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
</context>
<context>
    <name>keyloom::CameraSection</name>
    <message>
        <source>Lens</source>
        <translation>镜头</translation>
    </message>
    <message>
        <source>Width over height</source>
        <translation>宽高比</translation>
    </message>
    <message>
        <source>Near, m</source>
        <translation>近端，m</translation>
    </message>
    <message>
        <source>Far, m</source>
        <translation>远端，m</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>0 sets no limit</source>
        <translation>0 表示不限</translation>
    </message>
    <message>
        <source>Key the lens at the playhead</source>
        <translation>在播放头处为镜头设置关键帧</translation>
    </message>
    <message>
        <source>Height, m</source>
        <translation>高度，m</translation>
    </message>
    <message>
        <source>Lens, mm</source>
        <translation>焦距，mm</translation>
    </message>
</context>
<context>
    <name>keyloom::ChannelList</name>
    <message>
        <source>Hide or show</source>
        <translation>隐藏或显示</translation>
    </message>
    <message>
        <source>Lock against edits</source>
        <translation>锁定以防编辑</translation>
    </message>
    <message>
        <source>Mute: no effect on the pose, and not exported</source>
        <translation>禁用：不影响姿态，也不导出</translation>
    </message>
    <message>
        <source>Solo: show only soloed channels</source>
        <translation>独显：仅显示设为独显的通道</translation>
    </message>
    <message>
        <source>Pin: keep listed whatever is selected</source>
        <translation>固定：无论选择什么都保留在列表中</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Click a channel to show it alone, and Ctrl+click to add others. Click Summary to show all. Double-click selects a row&apos;s keys.</source>
        <translation>单击通道可单独显示，Ctrl+单击可添加其他通道。单击“汇总”可显示全部。双击可选择该行的关键帧。</translation>
    </message>
</context>
<context>
    <name>keyloom::ChannelRow</name>
    <message>
        <source>Key these values at the playhead, on all that is selected</source>
        <translation>在播放头处为所有选中项的这些值设置关键帧</translation>
    </message>
    <message>
        <source>Insert Keys</source>
        <translation>插入关键帧</translation>
    </message>
</context>
<context>
    <name>keyloom::ClipChoice</name>
    <message>
        <source>Clips</source>
        <translation>片段</translation>
    </message>
</context>
<context>
    <name>keyloom::ClipModel</name>
    <message>
        <source>Clip</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>Driven by a control</source>
        <translation>由控制量驱动</translation>
    </message>
    <message>
        <source>In a loop, the first frame follows the last, and each curve runs round from its last key to its first.</source>
        <translation>循环时，最后一帧之后紧接第一帧，每条曲线都从最后一个关键帧绕回第一个关键帧。</translation>
    </message>
    <message>
        <source>%1 s at %2 fps</source>
        <translation>%1 秒，%2 fps</translation>
    </message>
</context>
<context>
    <name>keyloom::ClipPanel</name>
    <message>
        <source>C&amp;lip</source>
        <translation>片段(&amp;L)</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>This scene has no clips. Add one, or import one from another file.</source>
        <translation>此场景没有片段。请添加一个，或从其他文件导入。</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>Re&amp;target...</source>
        <translation>重定向(&amp;T)...</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search the clips</source>
        <translation>搜索片段</translation>
    </message>
    <message>
        <source>Retarget a Clip from a File</source>
        <translation>从文件重定向片段</translation>
    </message>
</context>
<context>
    <name>keyloom::CockpitTable</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search the parts</source>
        <translation>搜索部件</translation>
    </message>
    <message>
        <source>Still parts too</source>
        <translation>包括静止部件</translation>
    </message>
    <message>
        <source>Also list the parts that neither move nor can be clicked</source>
        <translation>同时列出既不运动也不可点击的部件</translation>
    </message>
    <message>
        <source>Fill Down</source>
        <translation>向下填充</translation>
    </message>
    <message>
        <source>Fill, Counting Up</source>
        <translation>递增填充</translation>
    </message>
    <message>
        <source>Clear Cells</source>
        <translation>清空单元格</translation>
    </message>
    <message>
        <source>Cockpit parts</source>
        <translation>驾驶舱部件</translation>
    </message>
    <message>
        <source>What you type goes into every selected cell of the column. {name} stands for each part&apos;s name.</source>
        <translation>输入的内容会填入该列所有选中的单元格。{name} 代表各部件的名称。</translation>
    </message>
    <message>
        <source>Select a cell together with those below it that should take its value.</source>
        <translation>请选择一个单元格，以及其下方要采用该值的单元格。</translation>
    </message>
</context>
<context>
    <name>keyloom::CommandActions</name>
    <message>
        <source>%1...</source>
        <translation>%1...</translation>
    </message>
</context>
<context>
    <name>keyloom::CommandPalette</name>
    <message>
        <source>Command palette</source>
        <translation>命令面板</translation>
    </message>
    <message>
        <source>Search the commands</source>
        <translation>搜索命令</translation>
    </message>
    <message>
        <source>Type a few words of a command</source>
        <translation>输入命令的几个关键词</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>No command has those words.</source>
        <translation>没有包含这些关键词的命令。</translation>
    </message>
</context>
<context>
    <name>keyloom::ComparePage</name>
    <message>
        <source>Motion only</source>
        <translation>仅运动</translation>
    </message>
    <message>
        <source>&amp;Side by Side</source>
        <translation>并排(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Overlay</source>
        <translation>叠加(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Heat Map</source>
        <translation>热力图(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Isolate</source>
        <translation>单独显示(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Frame the Difference</source>
        <translation>聚焦差异(&amp;F)</translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translation>框显全部(&amp;A)</translation>
    </message>
    <message>
        <source>S&amp;wap A and B</source>
        <translation>交换 A 和 B(&amp;W)</translation>
    </message>
    <message>
        <source>Read &amp;Both Again</source>
        <translation>重新读取两者(&amp;B)</translation>
    </message>
    <message>
        <source>Save &amp;Report...</source>
        <translation>保存报告(&amp;R)...</translation>
    </message>
    <message>
        <source>Bindings</source>
        <translation>绑定</translation>
    </message>
    <message>
        <source>Bind CONTROL:FROM:TO</source>
        <translation>绑定 CONTROL:FROM:TO</translation>
    </message>
    <message>
        <source>Pairs the clip of one file with a control of the other, as --bind does. Put a semicolon between several.</source>
        <translation>将一个文件的片段与另一个文件的控制量配对，作用同 --bind。多项之间用半角分号分隔。</translation>
    </message>
    <message>
        <source>Compare only where vertices and lights are, and whether they show</source>
        <translation>仅比较顶点和灯光的位置及其是否显示</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>Comparing...</source>
        <translation>正在比较...</translation>
    </message>
    <message>
        <source>Choose a file on the left to see how it differs.</source>
        <translation>在左侧选择一个文件以查看其差异。</translation>
    </message>
    <message>
        <source>See how two files differ in what is seen, whatever their formats.
Drop two files or two folders on the window, or choose:</source>
        <translation>查看两个文件在视觉上的差异，格式不限。
将两个文件或两个文件夹拖放到窗口中，或选择：</translation>
    </message>
    <message>
        <source>Save Report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>&amp;Copy as Text</source>
        <translation>复制为文本(&amp;C)</translation>
    </message>
</context>
<context>
    <name>keyloom::CompareSession</name>
    <message>
        <source>Your edits</source>
        <translation>您的编辑</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在比较</translation>
    </message>
    <message>
        <source>the remaining files</source>
        <translation>其余文件</translation>
    </message>
    <message>
        <source>Comparing folders</source>
        <translation>正在比较文件夹</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>正在写入报告</translation>
    </message>
    <message>
        <source>Wrote the report %1.</source>
        <translation>已写入报告 %1。</translation>
    </message>
</context>
<context>
    <name>keyloom::CompareStage</name>
    <message>
        <source>Picture of A</source>
        <translation>A 的画面</translation>
    </message>
    <message>
        <source>Picture of B</source>
        <translation>B 的画面</translation>
    </message>
    <message>
        <source>Pictures need OpenGL 3.3, which this system does not offer.</source>
        <translation>显示画面需要 OpenGL 3.3，但此系统不支持。</translation>
    </message>
    <message>
        <source>%1, see-through</source>
        <translation>%1，半透明</translation>
    </message>
    <message>
        <source>Distance from A; grey is the same</source>
        <translation>与 A 的距离；灰色表示相同</translation>
    </message>
</context>
<context>
    <name>keyloom::CompareTimeline</name>
    <message>
        <source>Frame or value</source>
        <translation>帧或值</translation>
    </message>
    <message>
        <source>Distance along the clip or control</source>
        <translation>距离随片段或控制量的变化</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Clip or control</source>
        <translation>片段或控制量</translation>
    </message>
    <message>
        <source>The clip or control that the playhead moves; the others keep their values</source>
        <translation>由播放头驱动的片段或控制量；其余的保持原值</translation>
    </message>
    <message>
        <source>Reset All Controls</source>
        <translation>重置所有控制量</translation>
    </message>
    <message>
        <source>The largest distance over all parts; the dashes are the tolerance</source>
        <translation>所有部件中的最大距离；虚线为容差</translation>
    </message>
    <message>
        <source>Clip &apos;%1&apos;</source>
        <translation>片段“%1”</translation>
    </message>
    <message>
        <source>%1: up to %2</source>
        <translation>%1：最大 %2</translation>
    </message>
    <message>
        <source>Neither file has anything that moves.</source>
        <translation>两个文件都没有会运动的内容。</translation>
    </message>
</context>
<context>
    <name>keyloom::ConstraintForm</name>
    <message>
        <source>Remove this constraint</source>
        <translation>移除此约束</translation>
    </message>
    <message>
        <source>FK 0, IK 1</source>
        <translation>FK 0，IK 1</translation>
    </message>
    <message>
        <source>Influence</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>Aim axis</source>
        <translation>瞄准轴</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>向上轴</translation>
    </message>
    <message>
        <source>Keep upright</source>
        <translation>保持直立</translation>
    </message>
    <message>
        <source>Key this at the playhead</source>
        <translation>在播放头处设置关键帧</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标点</translation>
    </message>
    <message>
        <source>Targets and weights</source>
        <translation>目标与权重</translation>
    </message>
    <message>
        <source>Add the other selected nodes as targets</source>
        <translation>将其他选中的节点添加为目标</translation>
    </message>
    <message>
        <source>Remove this target</source>
        <translation>移除此目标</translation>
    </message>
    <message>
        <source>The world</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Make the other selected node the pole</source>
        <translation>将另一个选中的节点设为极向量</translation>
    </message>
    <message>
        <source>Select the pole, and then with Shift this node.</source>
        <translation>先选择极向量，再按住 Shift 选择此节点。</translation>
    </message>
    <message>
        <source>Use no pole</source>
        <translation>不使用极向量</translation>
    </message>
    <message>
        <source>No pole</source>
        <translation>无极向量</translation>
    </message>
    <message>
        <source>Pole: %1</source>
        <translation>极向量：%1</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Keep Own Pose</source>
        <translation>保持自身姿态</translation>
    </message>
    <message>
        <source>Snap to Target</source>
        <translation>吸附到目标</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>骨骼</translation>
    </message>
    <message>
        <source>Soft reach, %</source>
        <translation>柔性伸展，%</translation>
    </message>
    <message>
        <source>The end turns with the goal</source>
        <translation>末端随目标点旋转</translation>
    </message>
    <message>
        <source>To IK Here</source>
        <translation>在此转为 IK</translation>
    </message>
    <message>
        <source>To FK Here</source>
        <translation>在此转为 FK</translation>
    </message>
    <message>
        <source>The limb falls short by %1.</source>
        <translation>肢体还差 %1 才能到达。</translation>
    </message>
    <message>
        <source>Mend Switches</source>
        <translation>修复切换</translation>
    </message>
    <message>
        <source>The switch at %1 jumps by %2.</source>
        <translation>%1 处的切换跳动了 %2。</translation>
    </message>
</context>
<context>
    <name>keyloom::ControlList</name>
    <message>
        <source>Controls</source>
        <translation>控制量</translation>
    </message>
    <message>
        <source>Drag a slider, click its value to type one, or press its button to sweep it. Click a name to edit its curves.</source>
        <translation>可拖动滑块、单击数值进行输入，或按下其按钮来回扫动。单击名称可编辑其曲线。</translation>
    </message>
</context>
<context>
    <name>keyloom::ControlPanel</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search the controls</source>
        <translation>搜索控制量</translation>
    </message>
    <message>
        <source>Of the selection</source>
        <translation>仅限选中项</translation>
    </message>
    <message>
        <source>While something is selected, list only the controls that move, hide or show it</source>
        <translation>有选中项时，仅列出使其运动、隐藏或显示的控制量</translation>
    </message>
    <message>
        <source>%1 of %2 controls</source>
        <translation>%1 个控制量，共 %2 个</translation>
    </message>
</context>
<context>
    <name>keyloom::ControlSection</name>
    <message>
        <source>Moved by</source>
        <translation>运动控制量</translation>
    </message>
    <message>
        <source>Hidden and shown by</source>
        <translation>显隐控制量</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>添加规则</translation>
    </message>
    <message>
        <source>Dataref</source>
        <translation>Dataref</translation>
    </message>
    <message>
        <source>Loop period; 0 for none</source>
        <translation>循环周期；0 表示不循环</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Hide or show</source>
        <translation>隐藏或显示</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation>移除此规则</translation>
    </message>
    <message>
        <source>from</source>
        <translation>从</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Add Visibility Rule</source>
        <translation>添加可见性规则</translation>
    </message>
</context>
<context>
    <name>keyloom::CurveCanvas</name>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
</context>
<context>
    <name>keyloom::DetailsPanel</name>
    <message>
        <source>Details of</source>
        <translation>详情对象</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>所选内容</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Texture preview</source>
        <translation>纹理预览</translation>
    </message>
    <message>
        <source>Click a part in the viewport or in the outliner.</source>
        <translation>请在视口或大纲视图中单击一个部件。</translation>
    </message>
    <message>
        <source>Open a file to see what it holds.</source>
        <translation>打开文件以查看其内容。</translation>
    </message>
    <message>
        <source>And %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>The texture was not found.</source>
        <translation>未找到纹理。</translation>
    </message>
    <message>
        <source>Reading the texture</source>
        <translation>正在读取纹理</translation>
    </message>
    <message>
        <source>The texture cannot be shown.</source>
        <translation>无法显示纹理。</translation>
    </message>
</context>
<context>
    <name>keyloom::DetentTable</name>
    <message>
        <source>Detents</source>
        <translation>卡位</translation>
    </message>
    <message>
        <source>Add a detent</source>
        <translation>添加卡位</translation>
    </message>
    <message>
        <source>Remove the detent</source>
        <translation>移除卡位</translation>
    </message>
</context>
<context>
    <name>keyloom::DirectiveFields</name>
    <message>
        <source>Choose an image. It is exported under its own name.</source>
        <translation>选择图像。导出时会沿用其原名。</translation>
    </message>
</context>
<context>
    <name>keyloom::Document</name>
    <message>
        <source>the drag manipulators of %1 are now stale: they still describe the motion from before it was edited</source>
        <translation>%1 的拖动操纵器已过时：它们描述的仍是编辑之前的运动</translation>
    </message>
    <message>
        <source>The scene changed meanwhile, so &apos;%1&apos; was not done. Try it again.</source>
        <translation>场景已发生变化，因此未执行“%1”。请重试。</translation>
    </message>
    <message>
        <source>That will follow once &apos;%1&apos; has ended.</source>
        <translation>将在“%1”结束后执行。</translation>
    </message>
    <message>
        <source>That was not done, because &apos;%1&apos; is still running. Wait for it, or cancel it.</source>
        <translation>未执行，因为“%1”仍在运行。请等待或将其取消。</translation>
    </message>
    <message>
        <source>%1 Requests that waited for it were dropped: %2.</source>
        <translation>%1 已丢弃等待中的请求：%2。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>已取消，未做任何更改。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was closed without being applied.</source>
        <translation>“%1”已关闭，未被应用。</translation>
    </message>
</context>
<context>
    <name>keyloom::DopeSheet</name>
    <message>
        <source>Dope sheet</source>
        <translation>动画摄影表</translation>
    </message>
</context>
<context>
    <name>keyloom::DrawOrderPanel</name>
    <message>
        <source>As in Studio, this file&apos;s sort keys do not change the order.</source>
        <translation>与 Studio 中一样，此文件的排序关键帧不会改变顺序。</translation>
    </message>
    <message>
        <source>Play Sort Keys</source>
        <translation>播放排序关键帧</translation>
    </message>
    <message>
        <source>Draw Order</source>
        <translation>绘制顺序</translation>
    </message>
    <message>
        <source>The front is at the top. Drag a sprite, or press ] or [; with Auto Key that sets a key.</source>
        <translation>最前面的在顶部。拖动精灵，或按 ] 或 [；开启自动关键帧时会设置关键帧。</translation>
    </message>
</context>
<context>
    <name>keyloom::EditorContext</name>
    <message>
        <source>%1, at %2</source>
        <translation>%1，值为 %2</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <translation>%1，%2 到 %3</translation>
    </message>
</context>
<context>
    <name>keyloom::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>Export report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>Show the &amp;Comparison</source>
        <translation>显示比较(&amp;C)</translation>
    </message>
    <message>
        <source>See the scene beside what the file reads back as</source>
        <translation>并排查看场景与文件读回的结果</translation>
    </message>
    <message>
        <source>What this export keeps</source>
        <translation>此次导出保留的内容</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>Only if all motion is kept within the tolerance</source>
        <translation>仅当所有运动都保持在容差内时</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>格式(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>C&amp;lip</source>
        <translation>片段(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Tolerance, in pixels</source>
        <translation>容差，单位像素(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Tolerance, in mm</source>
        <translation>容差，单位 mm(&amp;T)</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>导出到</translation>
    </message>
    <message>
        <source>choose a file name in a folder that exists</source>
        <translation>请在已存在的文件夹中选择文件名</translation>
    </message>
    <message>
        <source>the tolerance must be a number, at least %1</source>
        <translation>容差必须是不小于 %1 的数字</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>正在测量</translation>
    </message>
    <message>
        <source>Writes %1</source>
        <translation>将写入 %1</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>未导出任何内容。</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>tick at least one clip</source>
        <translation>请至少勾选一个片段</translation>
    </message>
    <message>
        <source>Clips written: %1</source>
        <translation>写入的片段：%1</translation>
    </message>
</context>
<context>
    <name>keyloom::FileCommands</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>The project cannot be saved.</source>
        <translation>无法保存项目。</translation>
    </message>
    <message>
        <source>the project plugin is missing; install Keyloom again</source>
        <translation>缺少项目插件；请重新安装 Keyloom</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
    <message>
        <source>The project was not saved.</source>
        <translation>项目未保存。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Exported %1. %2</source>
        <translation>已导出 %1。%2</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>无法打开 %1。</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 个文件</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Reloading %1</source>
        <translation>正在重新加载 %1</translation>
    </message>
    <message>
        <source>Reloaded %1.</source>
        <translation>已重新加载 %1。</translation>
    </message>
    <message>
        <source>a project&apos;s name must end in .%1; other formats are in File &gt; Export</source>
        <translation>项目名称必须以 .%1 结尾；其他格式请使用“文件 &gt; 导出”</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
</context>
<context>
    <name>keyloom::FileSection</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>None is open.</source>
        <translation>未打开任何文件。</translation>
    </message>
</context>
<context>
    <name>keyloom::FindingDetails</name>
    <message>
        <source>Both curves</source>
        <translation>两条曲线</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Source of A</source>
        <translation>A 的源文本</translation>
    </message>
    <message>
        <source>Source of B</source>
        <translation>B 的源文本</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>This difference does not depend on time or on a control.</source>
        <translation>此差异与时间或控制量无关。</translation>
    </message>
    <message>
        <source>Choose a difference to see both curves.</source>
        <translation>选择一处差异以查看两条曲线。</translation>
    </message>
    <message>
        <source>The playhead is on another input. Click the difference to go back to its own.</source>
        <translation>播放头位于另一个输入上。单击该差异可回到其对应的输入。</translation>
    </message>
</context>
<context>
    <name>keyloom::FindingList</name>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Not listed</source>
        <translation>未列出</translation>
    </message>
    <message>
        <source>Save a report to see the other %1 differences</source>
        <translation>保存报告以查看其余 %1 处差异</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>未比较</translation>
    </message>
    <message>
        <source>in %1, %2</source>
        <translation>在 %1 中，%2</translation>
    </message>
    <message>
        <source>Written differently, to no effect</source>
        <translation>写法不同，但无影响</translation>
    </message>
    <message>
        <source>Warnings from reading</source>
        <translation>读取时的警告</translation>
    </message>
</context>
<context>
    <name>keyloom::FolderList</name>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>%1 off</source>
        <translation>偏差 %1</translation>
    </message>
    <message>
        <source>Comparing. Files done: %1.</source>
        <translation>正在比较。已完成文件数：%1。</translation>
    </message>
</context>
<context>
    <name>keyloom::FolderPanel</name>
    <message>
        <source>Choose Check Folder to check every file in it, with the rules of the Problems panel.</source>
        <translation>选择“检查文件夹”，即可按“问题”面板的规则检查其中的每个文件。</translation>
    </message>
    <message>
        <source>Check &amp;Folder...</source>
        <translation>检查文件夹(&amp;F)...</translation>
    </message>
    <message>
        <source>Check Folder</source>
        <translation>检查文件夹</translation>
    </message>
    <message>
        <source>Check Folder Again</source>
        <translation>重新检查文件夹</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Save Folder Report...</source>
        <translation>保存文件夹报告...</translation>
    </message>
    <message>
        <source>Save Report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Checking...</source>
        <translation>正在检查...</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Checked files</source>
        <translation>已检查的文件</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>骨骼</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>关键帧</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>正在检查 %1</translation>
    </message>
    <message>
        <source>Not checked.</source>
        <translation>未检查。</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Double-click to open %1</source>
        <translation>双击打开 %1</translation>
    </message>
    <message>
        <source>No problems were found in this file.</source>
        <translation>此文件中未发现问题。</translation>
    </message>
    <message>
        <source>Save Folder Report</source>
        <translation>保存文件夹报告</translation>
    </message>
    <message>
        <source>Web page (*.html);;Table (*.csv)</source>
        <translation>网页 (*.html);;表格 (*.csv)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
</context>
<context>
    <name>keyloom::FrameCanvas</name>
    <message>
        <source>Sheet</source>
        <translation>精灵表</translation>
    </message>
</context>
<context>
    <name>keyloom::FramesDialog</name>
    <message>
        <source>Lies &amp;turned clockwise</source>
        <translation>已顺时针旋转放置(&amp;T)</translation>
    </message>
    <message>
        <source>Frames of %1</source>
        <translation>%1 的帧</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>左(&amp;L)</translation>
    </message>
    <message>
        <source>To&amp;p</source>
        <translation>上(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>宽度(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>高度(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Remove Frame</source>
        <translation>移除帧(&amp;R)</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>栅格</translation>
    </message>
    <message>
        <source>&amp;Add These Frames</source>
        <translation>添加这些帧(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>列数(&amp;C)</translation>
    </message>
    <message>
        <source>Row&amp;s</source>
        <translation>行数(&amp;S)</translation>
    </message>
    <message>
        <source>Drag on the sheet to add a frame. Click a frame to change it.</source>
        <translation>在精灵表上拖动可添加帧。单击某一帧可进行修改。</translation>
    </message>
</context>
<context>
    <name>keyloom::GestureSlider</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>keyloom::HistoryScriptView</name>
    <message>
        <source>The history as Python</source>
        <translation>以 Python 显示的历史记录</translation>
    </message>
    <message>
        <source>Copy the History as Python</source>
        <translation>将历史记录复制为 Python</translation>
    </message>
    <message>
        <source>Save the History as a Script...</source>
        <translation>将历史记录保存为脚本...</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save...</source>
        <translation>保存...</translation>
    </message>
    <message>
        <source>Save the History as a Script</source>
        <translation>将历史记录保存为脚本</translation>
    </message>
    <message>
        <source>Python (*.py)</source>
        <translation>Python (*.py)</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
</context>
<context>
    <name>keyloom::KeyCanvas</name>
    <message>
        <source>Open a file, or add something to the scene, to see its keys.</source>
        <translation>打开文件或向场景添加内容，即可查看其关键帧。</translation>
    </message>
    <message>
        <source>These channels are hidden. Click an eye in the list to show one.</source>
        <translation>这些通道已隐藏。单击列表中的眼睛图标可显示通道。</translation>
    </message>
    <message>
        <source>No channel matches the search.</source>
        <translation>没有与搜索匹配的通道。</translation>
    </message>
    <message>
        <source>Select a bone or an object to see its keys.</source>
        <translation>选择骨骼或对象以查看其关键帧。</translation>
    </message>
    <message>
        <source>%1 does not move the selection. Choose Keys &gt; Insert Keys to key it.</source>
        <translation>%1 未驱动选中项。选择“关键帧 &gt; 插入关键帧”可为其设置关键帧。</translation>
    </message>
    <message>
        <source>The selection has no keys in this clip. Choose Keys &gt; Insert Keys to key it.</source>
        <translation>选中项在此片段中没有关键帧。选择“关键帧 &gt; 插入关键帧”可为其设置关键帧。</translation>
    </message>
    <message>
        <source>The selection has no keys on this layer. Choose Keys &gt; Insert Keys to key it.</source>
        <translation>选中项在此层上没有关键帧。选择“关键帧 &gt; 插入关键帧”可为其设置关键帧。</translation>
    </message>
    <message>
        <source>Point at a curve or a row to insert a key on it.</source>
        <translation>将指针指向一条曲线或一行，以在其上插入关键帧。</translation>
    </message>
</context>
<context>
    <name>keyloom::KeyEditors</name>
    <message>
        <source>&amp;Keys</source>
        <translation>关键帧(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Curves</source>
        <translation>曲线(&amp;C)</translation>
    </message>
    <message>
        <source>Search the channels</source>
        <translation>搜索通道</translation>
    </message>
    <message>
        <source>Search channels</source>
        <translation>搜索通道</translation>
    </message>
</context>
<context>
    <name>keyloom::KeySection</name>
    <message>
        <source>Breakdown</source>
        <translation>过渡帧</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>关键帧</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>%1 handle</source>
        <translation>%1控制柄</translation>
    </message>
    <message>
        <source>%1: position</source>
        <translation>%1：位置</translation>
    </message>
    <message>
        <source>%1: value</source>
        <translation>%1：值</translation>
    </message>
    <message>
        <source>%1: type</source>
        <translation>%1：类型</translation>
    </message>
    <message>
        <source>Interpolation to the next key</source>
        <translation>到下一个关键帧的插值</translation>
    </message>
    <message>
        <source>Key of %1</source>
        <translation>%1 的关键帧</translation>
    </message>
    <message>
        <source>First of %L1 keys, on %2</source>
        <translation>%L1 个关键帧中的第一个，位于 %2</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>控制量</translation>
    </message>
</context>
<context>
    <name>keyloom::KeyStrip</name>
    <message>
        <source>By %1. Escape cancels.</source>
        <translation>移动 %1。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Click a key, or Shift+drag over several. Drag to move them; with Ctrl, to copy; with Ctrl+Shift, to ripple. The arrows at the ends scale.</source>
        <translation>单击关键帧，或按住 Shift 拖过多个。拖动可移动；按 Ctrl 复制；按 Ctrl+Shift 波纹移动。两端的箭头用于缩放。</translation>
    </message>
</context>
<context>
    <name>keyloom::KeymapDialog</name>
    <message>
        <source>Keys and Mouse</source>
        <translation>按键与鼠标</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Search the commands</source>
        <translation>搜索命令</translation>
    </message>
    <message>
        <source>Search by command, menu or key</source>
        <translation>按命令、菜单或按键搜索</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>新按键</translation>
    </message>
    <message>
        <source>New mouse button</source>
        <translation>新鼠标按键</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Import...</source>
        <translation>导入...</translation>
    </message>
    <message>
        <source>Export...</source>
        <translation>导出...</translation>
    </message>
    <message>
        <source>Restore All</source>
        <translation>全部恢复</translation>
    </message>
    <message>
        <source>Forget all of your changes to the keys and the mouse?</source>
        <translation>要放弃您对按键和鼠标所做的全部更改吗？</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Mouse, in Curves and Dope Sheet</source>
        <translation>鼠标（曲线和动画摄影表中）</translation>
    </message>
    <message>
        <source>Shift, Ctrl or Alt</source>
        <translation>Shift、Ctrl 或 Alt</translation>
    </message>
    <message>
        <source>Such as Alt+Middle, or K+Left</source>
        <translation>例如 Alt+Middle 或 K+Left</translation>
    </message>
    <message>
        <source>Type the buttons, then press Replace or Add.</source>
        <translation>输入鼠标按键，然后单击“替换”或“添加”。</translation>
    </message>
    <message>
        <source>Pick a command, press its new key, then press Replace or Add. Your changes show in bold.</source>
        <translation>选择命令，按下新按键，然后单击“替换”或“添加”。您的更改以粗体显示。</translation>
    </message>
    <message>
        <source>Nothing was changed: %1.</source>
        <translation>未作任何更改：%1。</translation>
    </message>
    <message>
        <source>Click the field and press the new key first.</source>
        <translation>请先单击输入框并按下新按键。</translation>
    </message>
    <message>
        <source>The key was taken from &quot;%1&quot;.</source>
        <translation>已从“%1”移除该按键。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the key too; the command of the panel under the pointer comes first.</source>
        <translation>“%1”也使用该按键；指针所在面板的命令优先。</translation>
    </message>
    <message>
        <source>Import Keymap</source>
        <translation>导入键位映射</translation>
    </message>
    <message>
        <source>Keymaps (*.json)</source>
        <translation>键位映射 (*.json)</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>已导入 %1。</translation>
    </message>
    <message>
        <source>Export Keymap</source>
        <translation>导出键位映射</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>已导出 %1。</translation>
    </message>
    <message>
        <source>A keymap&apos;s name must end in .json.</source>
        <translation>键位映射的名称必须以 .json 结尾。</translation>
    </message>
</context>
<context>
    <name>keyloom::LayerPanel</name>
    <message>
        <source>La&amp;yers</source>
        <translation>层(&amp;Y)</translation>
    </message>
    <message>
        <source>Weight in percent</source>
        <translation>权重（百分比）</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Key the weight at the playhead</source>
        <translation>在播放头处为权重设置关键帧</translation>
    </message>
    <message>
        <source>Mas&amp;k</source>
        <translation>遮罩(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Select Its Nodes</source>
        <translation>选择其节点(&amp;S)</translation>
    </message>
    <message>
        <source>Re&amp;name Layer</source>
        <translation>重命名层(&amp;N)</translation>
    </message>
    <message>
        <source>Mu&amp;ted</source>
        <translation>已禁用(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Solo</source>
        <translation>独显(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Locked</source>
        <translation>已锁定(&amp;L)</translation>
    </message>
    <message>
        <source>O&amp;verrides What Is Below</source>
        <translation>覆盖下方内容(&amp;V)</translation>
    </message>
    <message>
        <source>Blends &amp;Whole Rotations</source>
        <translation>整体混合旋转(&amp;W)</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基础层</translation>
    </message>
    <message>
        <source>Base, from the strips</source>
        <translation>基础层，来自片段条</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>%1. Nodes in its mask: %2</source>
        <translation>%1。遮罩中的节点：%2</translation>
    </message>
    <message>
        <source>Mute: the layer does not play</source>
        <translation>禁用：此层不播放</translation>
    </message>
    <message>
        <source>Solo: only such layers play, over the base</source>
        <translation>独显：仅这些层在基础层之上播放</translation>
    </message>
    <message>
        <source>Lock: the layer takes no edits</source>
        <translation>锁定：此层不可编辑</translation>
    </message>
</context>
<context>
    <name>keyloom::LibraryList</name>
    <message>
        <source>&amp;Rename</source>
        <translation>重命名(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
</context>
<context>
    <name>keyloom::LightForm</name>
    <message>
        <source>Which of the node&apos;s lights</source>
        <translation>选择该节点的哪个灯光</translation>
    </message>
    <message>
        <source>Kind of light</source>
        <translation>灯光类型</translation>
    </message>
    <message>
        <source>Choose...</source>
        <translation>请选择...</translation>
    </message>
    <message>
        <source>Light, emitter or magnet</source>
        <translation>灯光、发射器或磁吸点</translation>
    </message>
    <message>
        <source>Light %1 of %2</source>
        <translation>灯光 %1，共 %2 个</translation>
    </message>
    <message>
        <source>It is exported as a spill light, unless you choose another kind.</source>
        <translation>除非选择其他类型，否则导出为投射光。</translation>
    </message>
    <message>
        <source>Tools &gt; Cockpit &gt; Complete Names from X-Plane lists and explains its lights.</source>
        <translation>“工具 &gt; 驾驶舱 &gt; 从 X-Plane 补全名称”会列出并说明其灯光。</translation>
    </message>
</context>
<context>
    <name>keyloom::LightPlaceSection</name>
    <message>
        <source>Place in the world, m</source>
        <translation>世界位置，m</translation>
    </message>
    <message>
        <source>Of the light, emitter or magnet, which may stand away from its node</source>
        <translation>灯光、发射器或磁吸点的位置，可能不在其节点处</translation>
    </message>
</context>
<context>
    <name>keyloom::LightSection</name>
    <message>
        <source>Colour of the Light</source>
        <translation>灯光颜色</translation>
    </message>
    <message>
        <source>Reach in metres</source>
        <translation>照射距离（米）</translation>
    </message>
    <message>
        <source>Cone in degrees</source>
        <translation>锥角（度）</translation>
    </message>
    <message>
        <source>Make It a Plain Light</source>
        <translation>转为普通灯光</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>灯光</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Reach, m</source>
        <translation>照射距离（m）</translation>
    </message>
    <message>
        <source>Cone, degrees</source>
        <translation>锥角（度）</translation>
    </message>
    <message>
        <source>Which of the node&apos;s lights</source>
        <translation>选择该节点的哪个灯光</translation>
    </message>
    <message>
        <source>Kind of light</source>
        <translation>灯光类型</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点光</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>聚光</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>日光</translation>
    </message>
    <message>
        <source>Where the light has fallen to 1; its intensity is the square of this.</source>
        <translation>光照衰减到 1 处的距离；灯光强度为此值的平方。</translation>
    </message>
    <message>
        <source>The whole angle, from edge to edge</source>
        <translation>从一侧边缘到另一侧边缘的完整角度</translation>
    </message>
    <message>
        <source>Its file describes this light in its own terms, which an export repeats. A plain light gives them up, and can be edited here.</source>
        <translation>此灯光由其文件以特有的方式描述，导出时会原样写出。转为普通灯光会舍弃这些描述，之后可在此编辑。</translation>
    </message>
    <message>
        <source>Light %1 of %2</source>
        <translation>灯光 %1，共 %2 个</translation>
    </message>
</context>
<context>
    <name>keyloom::LookThrough</name>
    <message>
        <source>Look Through the Ca&amp;mera</source>
        <translation>通过相机观看(&amp;M)</translation>
    </message>
    <message>
        <source>This scene has no camera. Add one where the view is now, with Add.</source>
        <translation>此场景没有相机。可通过“添加”在当前视角处添加一个。</translation>
    </message>
    <message>
        <source>Through &apos;%1&apos;: moving the view steers it</source>
        <translation>通过“%1”观看：移动视图即可操控它</translation>
    </message>
</context>
<context>
    <name>keyloom::MainWindow</name>
    <message>
        <source>Undo history</source>
        <translation>撤销历史</translation>
    </message>
    <message>
        <source>Click a step to go back or forward to it. The disk marks what is saved.</source>
        <translation>单击某一步可后退或前进到该步。磁盘图标标示已保存的状态。</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>打开时的状态</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Undo &amp;History</source>
        <translation>撤销历史(&amp;H)</translation>
    </message>
    <message>
        <source>Find a &amp;Command...</source>
        <translation>查找命令(&amp;C)...</translation>
    </message>
    <message>
        <source>&amp;Keymap</source>
        <translation>键位映射(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse...</source>
        <translation>按键与鼠标(&amp;K)...</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Dope Sheet</source>
        <translation>动画摄影表</translation>
    </message>
    <message>
        <source>&amp;Panel Commands</source>
        <translation>面板命令(&amp;P)</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Folder Check</source>
        <translation>文件夹检查</translation>
    </message>
    <message>
        <source>Check for &amp;Problems</source>
        <translation>检查问题(&amp;P)</translation>
    </message>
    <message>
        <source>Show &amp;Click Areas</source>
        <translation>显示点击区域(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Try Out</source>
        <translation>试操作(&amp;T)</translation>
    </message>
    <message>
        <source>Where Is X-Plane?</source>
        <translation>X-Plane 在哪里？</translation>
    </message>
    <message>
        <source>No names were found.</source>
        <translation>未找到任何名称。</translation>
    </message>
    <message>
        <source>Cockpit</source>
        <translation>驾驶舱</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Coc&amp;kpit</source>
        <translation>驾驶舱(&amp;K)</translation>
    </message>
    <message>
        <source>Complete &amp;Names from X-Plane...</source>
        <translation>从 X-Plane 补全名称(&amp;N)...</translation>
    </message>
    <message>
        <source>Compare: Choose Folder A</source>
        <translation>比较：选择文件夹 A</translation>
    </message>
    <message>
        <source>Compare: Choose Folder B</source>
        <translation>比较：选择文件夹 B</translation>
    </message>
    <message>
        <source>Compare: Choose File A, or Both</source>
        <translation>比较：选择文件 A，或同时选择两个文件</translation>
    </message>
    <message>
        <source>Compare: Choose File B</source>
        <translation>比较：选择文件 B</translation>
    </message>
    <message>
        <source>Compare with &amp;Saved File</source>
        <translation>与已保存的文件比较(&amp;S)</translation>
    </message>
    <message>
        <source>Compare Two &amp;Files...</source>
        <translation>比较两个文件(&amp;F)...</translation>
    </message>
    <message>
        <source>Compare Two Fol&amp;ders...</source>
        <translation>比较两个文件夹(&amp;D)...</translation>
    </message>
    <message>
        <source>C&amp;ompare</source>
        <translation>比较(&amp;O)</translation>
    </message>
    <message>
        <source>The Scene and Its Export</source>
        <translation>场景及其导出结果</translation>
    </message>
    <message>
        <source>Bindings</source>
        <translation>绑定</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>控制量</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>窗口(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Pre&amp;ferences...</source>
        <translation>首选项(&amp;F)...</translation>
    </message>
    <message>
        <source>&amp;New 3D Scene</source>
        <translation>新建 3D 场景(&amp;N)</translation>
    </message>
    <message>
        <source>New &amp;2D Scene</source>
        <translation>新建 2D 场景(&amp;2)</translation>
    </message>
    <message>
        <source>&amp;Open...</source>
        <translation>打开(&amp;O)...</translation>
    </message>
    <message>
        <source>Open &amp;with Options...</source>
        <translation>带选项打开(&amp;W)...</translation>
    </message>
    <message>
        <source>&amp;Reopen with Options...</source>
        <translation>带选项重新打开(&amp;R)...</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>打开示例(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>保存项目(&amp;S)</translation>
    </message>
    <message>
        <source>Save Project &amp;As...</source>
        <translation>项目另存为(&amp;A)...</translation>
    </message>
    <message>
        <source>&amp;Export...</source>
        <translation>导出(&amp;E)...</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Keyloom</source>
        <translation>关于 Keyloom(&amp;A)</translation>
    </message>
    <message>
        <source>About Keyloom</source>
        <translation>关于 Keyloom</translation>
    </message>
    <message>
        <source>Keyloom %1

An animation workstation, under the MIT licence.
Built with Qt %2 and Assimp.</source>
        <translation>Keyloom %1

动画工作站，以 MIT 许可证发布。
使用 Qt %2 和 Assimp 构建。</translation>
    </message>
    <message>
        <source>%1[*] - Keyloom</source>
        <translation>%1[*] - Keyloom</translation>
    </message>
    <message>
        <source>Changed on disk</source>
        <translation>磁盘上已更改</translation>
    </message>
    <message>
        <source>Update, Keeping My Work</source>
        <translation>更新并保留我的工作</translation>
    </message>
    <message>
        <source>Reload, Discarding It</source>
        <translation>重新加载并放弃我的工作</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>磁盘上的 %1 已更改。</translation>
    </message>
    <message>
        <source>Missing. Double-click to locate it.</source>
        <translation>缺失。双击以查找其位置。</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Select the node to export first. All below it goes with it.</source>
        <translation>请先选择要导出的节点。其所有下级会一并导出。</translation>
    </message>
    <message>
        <source>&amp;Update from Source</source>
        <translation>从源文件更新(&amp;U)</translation>
    </message>
    <message>
        <source>Export A&amp;ll</source>
        <translation>全部导出(&amp;L)</translation>
    </message>
    <message>
        <source>Add Saved Export...</source>
        <translation>添加导出配置...</translation>
    </message>
    <message>
        <source>Add Export of Selection...</source>
        <translation>为选中项添加导出配置...</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>正在恢复</translation>
    </message>
    <message>
        <source>The work could not be recovered. Its file has been kept.</source>
        <translation>无法恢复工作内容。其文件已保留。</translation>
    </message>
    <message>
        <source>Keyloom did not close properly. It kept your unsaved work on %1, from %2.</source>
        <translation>Keyloom 未正常关闭。已保留您在 %1 中未保存的工作，时间为 %2。</translation>
    </message>
    <message>
        <source>a new scene</source>
        <translation>新场景</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Autosave failed, so save your work soon. %1</source>
        <translation>自动保存失败，请尽快保存您的工作。%1</translation>
    </message>
    <message>
        <source>Open a file first.</source>
        <translation>请先打开文件。</translation>
    </message>
    <message>
        <source>There is no other file to open in this folder.</source>
        <translation>此文件夹中没有其他可打开的文件。</translation>
    </message>
    <message>
        <source>Open Recen&amp;t</source>
        <translation>打开最近的文件(&amp;T)</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Next File in Folder</source>
        <translation>文件夹中的下一个文件</translation>
    </message>
    <message>
        <source>Previous File in Folder</source>
        <translation>文件夹中的上一个文件</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>The file has changed but cannot be read, so the last good scene stays. %1</source>
        <translation>文件已更改但无法读取，因此保留上一次正常的场景。%1</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Another program has changed this project on disk.</source>
        <translation>其他程序已更改磁盘上的此项目。</translation>
    </message>
    <message>
        <source>Reload, Discarding My Edits</source>
        <translation>重新加载并放弃我的编辑</translation>
    </message>
    <message>
        <source>Import Meshes</source>
        <translation>导入网格</translation>
    </message>
    <message>
        <source>All that Keyloom opens</source>
        <translation>Keyloom 可打开的所有文件</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>正在导入 %1</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>未导入任何内容。</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>大纲视图</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>&amp;Import Meshes...</source>
        <translation>导入网格(&amp;I)...</translation>
    </message>
    <message>
        <source>A playblast needs a clip, and this scene has none.</source>
        <translation>播放预览需要片段，但此场景中没有。</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>From capture to a game loop</source>
        <translation>从动作捕捉到游戏循环动画</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>&amp;Playblast...</source>
        <translation>播放预览(&amp;P)...</translation>
    </message>
    <message>
        <source>This file names files outside its folder, which were not read: %1. Messages lists them.</source>
        <translation>此文件引用了其文件夹之外的文件，未读取的有 %1 个。详见“消息”。</translation>
    </message>
    <message>
        <source>Trust It, and Read Them</source>
        <translation>信任并读取</translation>
    </message>
    <message>
        <source>This file is not Unicode, and was read as %1. Names may look wrong.</source>
        <translation>此文件不是 Unicode，已按 %1 读取。名称可能显示有误。</translation>
    </message>
    <message>
        <source>Choose an Encoding...</source>
        <translation>选择编码...</translation>
    </message>
    <message>
        <source>Cancel the Running Edit</source>
        <translation>取消正在进行的编辑</translation>
    </message>
    <message>
        <source>Poses</source>
        <translation>姿态</translation>
    </message>
    <message>
        <source>%1 datarefs, commands and lights will now complete as you type.</source>
        <translation>现在输入时可补全 %1 个 dataref、命令和灯光。</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>&amp;Maximise or Restore the Panel</source>
        <translation>最大化或还原面板(&amp;M)</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>Python Console</source>
        <translation>Python 控制台</translation>
    </message>
    <message>
        <source>Draw Order</source>
        <translation>绘制顺序</translation>
    </message>
    <message>
        <source>Choose Sound</source>
        <translation>选择声音</translation>
    </message>
    <message>
        <source>Sounds (%1);;All files (*)</source>
        <translation>声音 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>声音(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Choose Sound...</source>
        <translation>选择声音(&amp;C)...</translation>
    </message>
    <message>
        <source>M&amp;ute Sound</source>
        <translation>静音(&amp;U)</translation>
    </message>
    <message>
        <source>Choose Sound...</source>
        <translation>选择声音...</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>序列</translation>
    </message>
</context>
<context>
    <name>keyloom::MapEditor</name>
    <message>
        <source>Humanoid</source>
        <translation>人形</translation>
    </message>
    <message>
        <source>Other Bones</source>
        <translation>其他骨骼</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>No humanoid: pair by name</source>
        <translation>非人形：按名称配对</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>as a chain to</source>
        <translation>作为链，直到</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>取消链接</translation>
    </message>
    <message>
        <source>Chosen: %1. Click its bone in a picture, or choose it here.</source>
        <translation>已选：%1。请在画面中单击其骨骼，或在此选择。</translation>
    </message>
    <message>
        <source>Click a bone of the figure to see or correct it.</source>
        <translation>单击人形图中的骨骼以查看或更正。</translation>
    </message>
</context>
<context>
    <name>keyloom::MaterialSection</name>
    <message>
        <source>Material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>Which of the node&apos;s materials</source>
        <translation>节点的哪个材质</translation>
    </message>
    <message>
        <source>Maps of the material</source>
        <translation>材质的贴图</translation>
    </message>
    <message>
        <source>Material %1</source>
        <translation>材质 %1</translation>
    </message>
    <message>
        <source>from a map</source>
        <translation>来自贴图</translation>
    </message>
    <message>
        <source>Metallic: %1. Roughness: %2.</source>
        <translation>金属度：%1。粗糙度：%2。</translation>
    </message>
</context>
<context>
    <name>keyloom::MessageList</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>in %1, %2</source>
        <translation>在 %1 中，%2</translation>
    </message>
</context>
<context>
    <name>keyloom::NodeMenus</name>
    <message>
        <source>&amp;Rig</source>
        <translation>装配(&amp;R)</translation>
    </message>
    <message>
        <source>P&amp;ose</source>
        <translation>姿态(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>Select A&amp;ll</source>
        <translation>全选(&amp;L)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>全不选(&amp;N)</translation>
    </message>
    <message>
        <source>Select Pa&amp;rent</source>
        <translation>选择父级(&amp;R)</translation>
    </message>
    <message>
        <source>Select All Belo&amp;w</source>
        <translation>选择所有下级(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Auto Key</source>
        <translation>自动关键帧(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Key Only</source>
        <translation>单项关键帧(&amp;K)</translation>
    </message>
    <message>
        <source>Cons&amp;traints</source>
        <translation>约束(&amp;T)</translation>
    </message>
    <message>
        <source>I&amp;K</source>
        <translation>IK(&amp;K)</translation>
    </message>
</context>
<context>
    <name>keyloom::NodeModel</name>
    <message>
        <source>(unnamed)</source>
        <translation>（未命名）</translation>
    </message>
</context>
<context>
    <name>keyloom::NodeSection</name>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>骨骼</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>%1, the last of %2 selected</source>
        <translation>%1，%2 个选中项中的最后一个</translation>
    </message>
    <message>
        <source>Rotation (degrees, counter-clockwise)</source>
        <translation>旋转（度，逆时针）</translation>
    </message>
    <message>
        <source>Rotation (%1)</source>
        <translation>旋转（%1）</translation>
    </message>
    <message>
        <source>In the scene: %1, %2 px</source>
        <translation>场景中：%1, %2 px</translation>
    </message>
    <message>
        <source>In the world: %1, %2, %3 m</source>
        <translation>世界中：%1, %2, %3 m</translation>
    </message>
    <message>
        <source>%1 adds %2%</source>
        <translation>%1 叠加 %2%</translation>
    </message>
    <message>
        <source>%1 overrides %2%</source>
        <translation>%1 覆盖 %2%</translation>
    </message>
    <message>
        <source>%1 replaces, at %2%</source>
        <translation>%1 以 %2% 替换</translation>
    </message>
    <message>
        <source>This rotation is stored as a quaternion. Make Euler Curves, under Tools, gives it curves in degrees.</source>
        <translation>此旋转以四元数存储。“工具”下的“生成欧拉曲线”可为其生成以度为单位的曲线。</translation>
    </message>
    <message>
        <source>Rotation (degrees, XYZ)</source>
        <translation>旋转（度，XYZ）</translation>
    </message>
    <message>
        <source>Layers: %1. These values are the result. A key goes on the active layer, and gives what you see.</source>
        <translation>层：%1。这些值是最终结果。关键帧设置在活动层上，并得到所见的结果。</translation>
    </message>
    <message>
        <source>Show the quaternion</source>
        <translation>显示四元数</translation>
    </message>
</context>
<context>
    <name>keyloom::NodeView</name>
    <message>
        <source>Click selects; double-click renames; drag onto a node to parent, or between two to reorder. Bright names have curves.</source>
        <translation>单击选择；双击重命名；拖到节点上可设置父级，拖到两个节点之间可调整顺序。名称高亮的节点带有曲线。</translation>
    </message>
    <message>
        <source>No node passes the filters.</source>
        <translation>没有符合筛选条件的节点。</translation>
    </message>
    <message>
        <source>Open a file, or use Add in the viewport.</source>
        <translation>请打开文件，或使用视口中的“添加”。</translation>
    </message>
</context>
<context>
    <name>keyloom::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>keyloom::NumberField</name>
    <message>
        <source>Type a number or a sum, such as 2*3 or +=5. Escape keeps the old number.</source>
        <translation>输入数字或算式，如 2*3 或 +=5。按 Esc 保留原值。</translation>
    </message>
</context>
<context>
    <name>keyloom::ObjectForm</name>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>A node with a saved export is an object of its own. It has the scene&apos;s header, but for what you set on it.</source>
        <translation>带有已保存导出的节点是独立对象。除您为其设置的内容外，它使用场景的文件头。</translation>
    </message>
    <message>
        <source>Add to the Header</source>
        <translation>添加到文件头</translation>
    </message>
    <message>
        <source>Raw lines</source>
        <translation>原始行</translation>
    </message>
    <message>
        <source>Directives that Keyloom does not know</source>
        <translation>Keyloom 不认识的指令</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>地景</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>The whole scene</source>
        <translation>整个场景</translation>
    </message>
    <message>
        <source>Show the object as X-Plane loads it with this rendering setting on</source>
        <translation>按 X-Plane 开启此渲染设置时加载的样子显示对象</translation>
    </message>
</context>
<context>
    <name>keyloom::OptionsForm</name>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Optional: %1</source>
        <translation>可选：%1</translation>
    </message>
</context>
<context>
    <name>keyloom::Outliner</name>
    <message>
        <source>&amp;All Kinds</source>
        <translation>所有类型(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Empties</source>
        <translation>空对象(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Bones</source>
        <translation>骨骼(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Meshes</source>
        <translation>网格(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Lights</source>
        <translation>灯光(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Sprites</source>
        <translation>精灵(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Cameras</source>
        <translation>摄像机(&amp;C)</translation>
    </message>
    <message>
        <source>Show only one kind of node</source>
        <translation>仅显示一种类型的节点</translation>
    </message>
    <message>
        <source>Filter the O&amp;utliner</source>
        <translation>筛选大纲视图(&amp;U)</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>按名称搜索</translation>
    </message>
    <message>
        <source>Only A&amp;nimated Nodes</source>
        <translation>仅有动画的节点(&amp;N)</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>骨骼</translation>
    </message>
</context>
<context>
    <name>keyloom::PartForm</name>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>Clicking and dragging</source>
        <translation>点击与拖动</translation>
    </message>
    <message>
        <source>Hiding</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Several</source>
        <translation>多个</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置%1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot follow its motion: %2.</source>
        <translation>“%1”无法跟随其运动：%2。</translation>
    </message>
    <message>
        <source>Select a mesh to make it clickable, hide it by a dataref, or change how it is drawn.</source>
        <translation>选择一个网格，可将其设为可点击、通过 dataref 隐藏，或更改其绘制方式。</translation>
    </message>
    <message>
        <source>%1 meshes, changed together</source>
        <translation>%1 个网格，一并更改</translation>
    </message>
    <message>
        <source>In the simulator</source>
        <translation>在模拟器中</translation>
    </message>
</context>
<context>
    <name>keyloom::PartModel</name>
    <message>
        <source>Part</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Cannot follow the motion: %1</source>
        <translation>无法跟随运动：%1</translation>
    </message>
    <message>
        <source>Follows the motion</source>
        <translation>跟随运动</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置%1</translation>
    </message>
</context>
<context>
    <name>keyloom::PassingSection</name>
    <message>
        <source>Tint</source>
        <translation>染色</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>可见性</translation>
    </message>
    <message>
        <source>Tint and visibility</source>
        <translation>染色与可见性</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Pass to Children</source>
        <translation>传递给子级</translation>
    </message>
    <message>
        <source>Tint: red, green, blue, opacity</source>
        <translation>染色：红、绿、蓝、不透明度</translation>
    </message>
</context>
<context>
    <name>keyloom::PictureModel</name>
    <message>
        <source>%1: the image %2, %3 by %4 pixels</source>
        <translation>%1：图像 %2，%3×%4 像素</translation>
    </message>
    <message>
        <source>%1: a frame of %2, %3 by %4 pixels</source>
        <translation>%1：%2 中的一帧，%3×%4 像素</translation>
    </message>
</context>
<context>
    <name>keyloom::PivotSection</name>
    <message>
        <source>Show all</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>Pivots and offsets</source>
        <translation>轴心与偏移</translation>
    </message>
    <message>
        <source>Also list those that this node does not use</source>
        <translation>同时列出此节点未使用的项</translation>
    </message>
    <message>
        <source>Geometric Location</source>
        <translation>几何位置</translation>
    </message>
    <message>
        <source>Geometric Rotation</source>
        <translation>几何旋转</translation>
    </message>
    <message>
        <source>Geometric Scale</source>
        <translation>几何缩放</translation>
    </message>
    <message>
        <source>It applies to the node&apos;s meshes, and not to its children</source>
        <translation>作用于节点的网格，不作用于其子节点</translation>
    </message>
</context>
<context>
    <name>keyloom::PlayblastDialog</name>
    <message>
        <source>Playblast</source>
        <translation>播放预览</translation>
    </message>
    <message>
        <source>&amp;Write</source>
        <translation>写入(&amp;W)</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4 视频</translation>
    </message>
    <message>
        <source>WebM video</source>
        <translation>WebM 视频</translation>
    </message>
    <message>
        <source>PNG sequence (install ffmpeg for video)</source>
        <translation>PNG 序列（安装 ffmpeg 后可输出视频）</translation>
    </message>
    <message>
        <source>PNG sequence</source>
        <translation>PNG 序列</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>类型(&amp;K)</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>As the viewport, %1 × %2</source>
        <translation>与视口相同，%1 × %2</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>尺寸(&amp;S)</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>起始帧</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>起始值</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>结束帧</translation>
    </message>
    <message>
        <source>Last value</source>
        <translation>结束值</translation>
    </message>
    <message>
        <source>Browse...</source>
        <translation>浏览...</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>是否替换 %1？</translation>
    </message>
    <message>
        <source>Replace %1 and the pictures that follow it?</source>
        <translation>是否替换 %1 及其后续图片？</translation>
    </message>
    <message>
        <source>Not written. %1</source>
        <translation>未写入。%1</translation>
    </message>
    <message>
        <source>The playblast was stopped. The pictures written so far remain.</source>
        <translation>播放预览已停止。已写入的图片仍保留。</translation>
    </message>
    <message>
        <source>Plays &apos;%1&apos; with the viewport&apos;s shading and overlays.</source>
        <translation>以视口的着色和叠加层播放“%1”。</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF 动图</translation>
    </message>
    <message>
        <source>Animated WebP</source>
        <translation>WebP 动图</translation>
    </message>
    <message>
        <source>Transparent, with no grid or bones</source>
        <translation>透明，不含网格和骨骼</translation>
    </message>
    <message>
        <source>The viewport&apos;s</source>
        <translation>视口相机</translation>
    </message>
    <message>
        <source>&amp;Camera</source>
        <translation>相机(&amp;C)</translation>
    </message>
    <message>
        <source>As the camera&apos;s frame, %1 × %2</source>
        <translation>与相机画幅相同，%1 × %2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>With</source>
        <translation>附带</translation>
    </message>
    <message>
        <source>Frame &amp;number</source>
        <translation>帧号(&amp;N)</translation>
    </message>
    <message>
        <source>Na&amp;me</source>
        <translation>名称(&amp;M)</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>声音(&amp;O)</translation>
    </message>
</context>
<context>
    <name>keyloom::PosePanel</name>
    <message>
        <source>&amp;Library</source>
        <translation>库(&amp;L)</translation>
    </message>
    <message>
        <source>Press + to store the pose on show. Double-click one to apply it.</source>
        <translation>按 + 存储当前姿态。双击某个姿态即可应用。</translation>
    </message>
    <message>
        <source>Press + to keep the selection.</source>
        <translation>按 + 保存当前选择。</translation>
    </message>
    <message>
        <source>Selected only</source>
        <translation>仅选中项</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Tween</source>
        <translation>补间</translation>
    </message>
    <message>
        <source>Drag to key a breakdown between the poses before and after the playhead. Ctrl snaps to tens.</source>
        <translation>拖动以在播放头前后的姿态之间设置过渡帧。按 Ctrl 以十为步长吸附。</translation>
    </message>
    <message>
        <source>Relax</source>
        <translation>放松</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>夸张</translation>
    </message>
    <message>
        <source>Drag right to exaggerate the pose at the playhead, or left to relax it towards its neighbours.</source>
        <translation>向右拖动可夸张播放头处的姿态，向左拖动则使其靠近相邻姿态。</translation>
    </message>
    <message>
        <source>Poses</source>
        <translation>姿态</translation>
    </message>
    <message>
        <source>&amp;Store Pose</source>
        <translation>存储姿态(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Apply Pose</source>
        <translation>应用姿态(&amp;A)</translation>
    </message>
    <message>
        <source>Apply &amp;Mirrored</source>
        <translation>镜像应用(&amp;M)</translation>
    </message>
    <message>
        <source>Replace with the &amp;Pose on Show</source>
        <translation>替换为当前姿态(&amp;P)</translation>
    </message>
    <message>
        <source>Store and apply poses for the selected nodes only</source>
        <translation>仅对选中的节点存储和应用姿态</translation>
    </message>
    <message>
        <source>Apply and blend poses with left and right swapped</source>
        <translation>左右互换后应用和混合姿态</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Drag to blend from the pose on show to the chosen one.</source>
        <translation>拖动以从当前姿态混合到所选姿态。</translation>
    </message>
    <message>
        <source>Selection sets</source>
        <translation>选择集</translation>
    </message>
    <message>
        <source>Store Selection S&amp;et</source>
        <translation>存储选择集(&amp;E)</translation>
    </message>
    <message>
        <source>Click a set to select its nodes; with Shift, to add them.</source>
        <translation>单击选择集以选择其节点；按住 Shift 则追加。</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>选择(&amp;S)</translation>
    </message>
    <message>
        <source>Re&amp;place with the Selection</source>
        <translation>替换为当前选择(&amp;P)</translation>
    </message>
    <message>
        <source>Pose libraries (*%1)</source>
        <translation>姿态库 (*%1)</translation>
    </message>
    <message>
        <source>&amp;Import Pose Library...</source>
        <translation>导入姿态库(&amp;I)...</translation>
    </message>
    <message>
        <source>Import Pose Library</source>
        <translation>导入姿态库</translation>
    </message>
    <message>
        <source>E&amp;xport Pose Library...</source>
        <translation>导出姿态库(&amp;X)...</translation>
    </message>
    <message>
        <source>Export Pose Library</source>
        <translation>导出姿态库</translation>
    </message>
</context>
<context>
    <name>keyloom::ProblemList</name>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查项</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Problem (the worst %1 of %2)</source>
        <translation>问题（%2 个中最严重的 %1 个）</translation>
    </message>
</context>
<context>
    <name>keyloom::ProblemPanel</name>
    <message>
        <source>&amp;Will This Survive As</source>
        <translation>能否完好导出为(&amp;W)</translation>
    </message>
    <message>
        <source>The format to survive in</source>
        <translation>要检验的导出格式</translation>
    </message>
    <message>
        <source>Makes a trial export, reads it back, and lists all that it would lose.</source>
        <translation>试导出一次并读回，列出所有会丢失的内容。</translation>
    </message>
    <message>
        <source>Will this survive as...</source>
        <translation>能否完好导出为...</translation>
    </message>
    <message>
        <source>As %1</source>
        <translation>导出为 %1</translation>
    </message>
    <message>
        <source>Use a &amp;Rules File...</source>
        <translation>使用规则文件(&amp;R)...</translation>
    </message>
    <message>
        <source>Use a Rules File</source>
        <translation>使用规则文件</translation>
    </message>
    <message>
        <source>Rules (*.json)</source>
        <translation>规则 (*.json)</translation>
    </message>
    <message>
        <source>Rules...</source>
        <translation>规则...</translation>
    </message>
    <message>
        <source>Stop Using %1</source>
        <translation>停止使用 %1</translation>
    </message>
    <message>
        <source>Checking...</source>
        <translation>正在检查...</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>正在检查</translation>
    </message>
    <message>
        <source>Not checked.</source>
        <translation>未检查。</translation>
    </message>
    <message>
        <source>Open a file to have it checked.</source>
        <translation>打开文件以进行检查。</translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>Hints: %1.</source>
        <translation>提示：%1。</translation>
    </message>
    <message>
        <source>Warnings: %1.</source>
        <translation>警告：%1。</translation>
    </message>
    <message>
        <source>Errors: %1.</source>
        <translation>错误：%1。</translation>
    </message>
    <message>
        <source>Click a problem to go there, and to see why it matters.</source>
        <translation>单击问题可跳到该处，并查看其影响。</translation>
    </message>
    <message>
        <source>The engine whose rules apply</source>
        <translation>要应用其规则的引擎</translation>
    </message>
    <message>
        <source>No engine</source>
        <translation>无引擎</translation>
    </message>
</context>
<context>
    <name>keyloom::ProjectCommands</name>
    <message>
        <source>This scene was not imported from any file.</source>
        <translation>此场景不是从文件导入的。</translation>
    </message>
    <message>
        <source>No source has changed.</source>
        <translation>源文件均未更改。</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>查找 %1</translation>
    </message>
    <message>
        <source>Updating from %1</source>
        <translation>正在从 %1 更新</translation>
    </message>
    <message>
        <source>%1 could not be read, so the project is as it was.</source>
        <translation>无法读取 %1，因此项目保持原样。</translation>
    </message>
    <message>
        <source>The project is as it was.</source>
        <translation>项目保持原样。</translation>
    </message>
    <message>
        <source>Update from %1</source>
        <translation>从 %1 更新</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>已是最新</translation>
    </message>
    <message>
        <source>Updated from %1. %2</source>
        <translation>已从 %1 更新。%2</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>未导出任何内容。</translation>
    </message>
    <message>
        <source>Export, and Keep the Settings</source>
        <translation>导出并保留设置</translation>
    </message>
    <message>
        <source>Exported %1. Export All will repeat it.</source>
        <translation>已导出 %1。“全部导出”会再次执行此导出。</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Left alone: it has no edits</source>
        <translation>未改动：没有任何编辑</translation>
    </message>
    <message>
        <source>Files exported: %1 of %2. The Project panel says how exact each is.</source>
        <translation>已导出 %1 个文件，共 %2 个。“项目”面板会显示各文件的精确程度。</translation>
    </message>
    <message>
        <source>Looking at the sources</source>
        <translation>正在检查来源</translation>
    </message>
    <message>
        <source>The last export is still being written.</source>
        <translation>上一次导出仍在写入。</translation>
    </message>
</context>
<context>
    <name>keyloom::ProjectPanel</name>
    <message>
        <source>Sources and saved exports</source>
        <translation>源文件和导出配置</translation>
    </message>
    <message>
        <source>Double-click a source to update from it, or an export to change it. Right-click for more.</source>
        <translation>双击源文件可从中更新，双击导出配置可进行修改。右键单击可查看更多操作。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>The whole scene</source>
        <translation>整个场景</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>Saved exports</source>
        <translation>导出配置</translation>
    </message>
    <message>
        <source>Its own edits, written back</source>
        <translation>写回对其自身的编辑</translation>
    </message>
    <message>
        <source>None. An imported file is listed here.</source>
        <translation>无。导入的文件会列在此处。</translation>
    </message>
    <message>
        <source>None yet. Add one, and one key repeats it.</source>
        <translation>暂无。添加后即可一键重复导出。</translation>
    </message>
    <message>
        <source>&amp;Update from It</source>
        <translation>从此文件更新(&amp;U)</translation>
    </message>
    <message>
        <source>Update from &amp;Another File...</source>
        <translation>从其他文件更新(&amp;A)...</translation>
    </message>
    <message>
        <source>&amp;Write It Now</source>
        <translation>立即写入(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Change...</source>
        <translation>更改(&amp;C)...</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
</context>
<context>
    <name>keyloom::PropertySection</name>
    <message>
        <source>Shown</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>可见性</translation>
    </message>
    <message>
        <source>All below the node hides with it</source>
        <translation>节点之下的所有内容随之隐藏</translation>
    </message>
</context>
<context>
    <name>keyloom::PythonConsole</name>
    <message>
        <source>What Python printed</source>
        <translation>Python 的输出</translation>
    </message>
    <message>
        <source>&apos;scene&apos; is the open scene, and assigning to it makes one undo step:</source>
        <translation>“scene”是当前打开的场景，对其赋值会产生一个撤销步骤：</translation>
    </message>
    <message>
        <source>Python prompt</source>
        <translation>Python 提示符</translation>
    </message>
    <message>
        <source>Enter runs, Shift+Enter starts a line, Up recalls, and Esc stops a script.</source>
        <translation>Enter 运行，Shift+Enter 换行，上方向键调出历史，Esc 停止脚本。</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>未做任何更改。</translation>
    </message>
</context>
<context>
    <name>keyloom::RetargetDialog</name>
    <message>
        <source>Retarget</source>
        <translation>重定向</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>测量结果</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Take all clips (%1)</source>
        <translation>使用全部片段（%1）</translation>
    </message>
    <message>
        <source>Load Map...</source>
        <translation>加载映射...</translation>
    </message>
    <message>
        <source>Save Map...</source>
        <translation>保存映射...</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Arm spread, °</source>
        <translation>手臂张开，°</translation>
    </message>
    <message>
        <source>Stance, cm</source>
        <translation>站距，cm</translation>
    </message>
    <message>
        <source>Hip height, cm</source>
        <translation>髋部高度，cm</translation>
    </message>
    <message>
        <source>Lock the feet</source>
        <translation>锁定双脚</translation>
    </message>
    <message>
        <source>Retargeting</source>
        <translation>正在重定向</translation>
    </message>
    <message>
        <source>Load Bone Map</source>
        <translation>加载骨骼映射</translation>
    </message>
    <message>
        <source>Bone maps (*.json)</source>
        <translation>骨骼映射 (*.json)</translation>
    </message>
    <message>
        <source>Save Bone Map</source>
        <translation>保存骨骼映射</translation>
    </message>
</context>
<context>
    <name>keyloom::RetargetStage</name>
    <message>
        <source>Time, with the contacts of the left and the right foot</source>
        <translation>时间，以及左右脚的触地区间</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Pictures need OpenGL 3.3, which this system does not offer.</source>
        <translation>显示画面需要 OpenGL 3.3，但此系统不支持。</translation>
    </message>
</context>
<context>
    <name>keyloom::ScriptMenu</name>
    <message>
        <source>Scripts</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Run Script...</source>
        <translation>运行脚本...</translation>
    </message>
    <message>
        <source>Open the Scripts Folder</source>
        <translation>打开脚本文件夹</translation>
    </message>
    <message>
        <source>Run Script</source>
        <translation>运行脚本</translation>
    </message>
    <message>
        <source>Python (*.py)</source>
        <translation>Python (*.py)</translation>
    </message>
</context>
<context>
    <name>keyloom::SequencePanel</name>
    <message>
        <source>Se&amp;quence</source>
        <translation>序列(&amp;Q)</translation>
    </message>
</context>
<context>
    <name>keyloom::ShadingMenu</name>
    <message>
        <source>Base Colour</source>
        <translation>基础色</translation>
    </message>
    <message>
        <source>Metallic</source>
        <translation>金属度</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗糙度</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>遮蔽</translation>
    </message>
    <message>
        <source>Emission</source>
        <translation>自发光</translation>
    </message>
    <message>
        <source>Shading Normals</source>
        <translation>着色法线</translation>
    </message>
    <message>
        <source>Mesh Tangents</source>
        <translation>网格切线</translation>
    </message>
    <message>
        <source>UV Set %1</source>
        <translation>UV 集 %1</translation>
    </message>
    <message>
        <source>Colour Set %1</source>
        <translation>颜色集 %1</translation>
    </message>
    <message>
        <source>Shading &amp;Mode</source>
        <translation>着色模式(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Plain Shading</source>
        <translation>简单着色(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Material Shading</source>
        <translation>材质着色(&amp;M)</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>Use the Scene&apos;s &amp;Lights</source>
        <translation>使用场景的灯光(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Ground Shadow</source>
        <translation>地面阴影(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;UV Sets</source>
        <translation>UV 集(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Colour Sets</source>
        <translation>颜色集(&amp;C)</translation>
    </message>
    <message>
        <source>Showing only: %1</source>
        <translation>仅显示：%1</translation>
    </message>
</context>
<context>
    <name>keyloom::SourcePanel</name>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Find in the source</source>
        <translation>在源文本中查找</translation>
    </message>
    <message>
        <source>Find text, or :LINE</source>
        <translation>查找文本，或输入 :行号</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>A project is not text. Open the file that it was imported from to see its lines.</source>
        <translation>项目不是文本。请打开导入时所用的源文件以查看各行。</translation>
    </message>
    <message>
        <source>Open a text file, such as an X-Plane object, to see its lines.</source>
        <translation>打开文本文件（如 X-Plane 对象）以查看各行。</translation>
    </message>
    <message>
        <source>Reading the source</source>
        <translation>正在读取源文本</translation>
    </message>
    <message>
        <source>This file is not text, so it has no lines to show.</source>
        <translation>此文件不是文本，因此没有可显示的行。</translation>
    </message>
    <message>
        <source>%1 as it was opened, without your edits. Lines: %2.</source>
        <translation>%1 打开时的内容，不含您的编辑。行数：%2。</translation>
    </message>
    <message>
        <source>%1. Lines: %2. Its importer does not say which line holds which part.</source>
        <translation>%1。行数：%2。其导入器不提供行与部件的对应关系。</translation>
    </message>
    <message>
        <source>%1. Lines: %2. Click a line to select its part.</source>
        <translation>%1。行数：%2。单击某行可选择其部件。</translation>
    </message>
    <message>
        <source>No line has &apos;%1&apos;.</source>
        <translation>没有包含“%1”的行。</translation>
    </message>
</context>
<context>
    <name>keyloom::SourceView</name>
    <message>
        <source>Copy Lines</source>
        <translation>复制行</translation>
    </message>
</context>
<context>
    <name>keyloom::SpriteSection</name>
    <message>
        <source>Shown</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>染色</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Pivot, 0 to 1</source>
        <translation>轴心（0 到 1）</translation>
    </message>
    <message>
        <source>Source: left, top, right, bottom</source>
        <translation>源区域：左、上、右、下</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>可见性</translation>
    </message>
    <message>
        <source>Tint: red, green, blue, opacity</source>
        <translation>染色：红、绿、蓝、不透明度</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>无图片</translation>
    </message>
    <message>
        <source>Image: %1</source>
        <translation>图像：%1</translation>
    </message>
    <message>
        <source>Frame: %1</source>
        <translation>帧：%1</translation>
    </message>
    <message>
        <source>Higher is in front</source>
        <translation>数值大的在前</translation>
    </message>
</context>
<context>
    <name>keyloom::StartPage</name>
    <message>
        <source>Begin</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>FBX, glTF, OBJ8, .ani, Studio JSON and more</source>
        <translation>FBX、glTF、OBJ8、.ani、Studio JSON 等</translation>
    </message>
    <message>
        <source>New 3D scene</source>
        <translation>新建 3D 场景</translation>
    </message>
    <message>
        <source>Add meshes, bones and lights</source>
        <translation>添加网格、骨骼和灯光</translation>
    </message>
    <message>
        <source>New 2D scene</source>
        <translation>新建 2D 场景</translation>
    </message>
    <message>
        <source>Rig cut-out pictures</source>
        <translation>装配剪纸动画图片</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>试用示例</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>练习场</translation>
    </message>
    <message>
        <source>A 3D loop with Bezier curves to reshape</source>
        <translation>一段 3D 循环动画，可调整其贝塞尔曲线</translation>
    </message>
    <message>
        <source>Landing gear</source>
        <translation>起落架</translation>
    </message>
    <message>
        <source>An X-Plane object that follows a dataref</source>
        <translation>跟随 dataref 运动的 X-Plane 对象</translation>
    </message>
    <message>
        <source>Pip the robot</source>
        <translation>机器人 Pip</translation>
    </message>
    <message>
        <source>A 2D walk</source>
        <translation>2D 行走动画</translation>
    </message>
    <message>
        <source>Two gears to compare</source>
        <translation>比较两个起落架</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>The files that you open will be listed here.</source>
        <translation>您打开的文件会列在此处。</translation>
    </message>
    <message>
        <source>Edit, inspect and compare animation. Drop a file here to open it, or two to compare them.</source>
        <translation>编辑、检查和比较动画。将一个文件拖放到此处可打开，拖放两个文件可进行比较。</translation>
    </message>
    <message>
        <source>In one, a door does not shut</source>
        <translation>其中一个的舱门关不上</translation>
    </message>
    <message>
        <source>Walk into a run</source>
        <translation>由走到跑</translation>
    </message>
    <message>
        <source>A sequence with a layer, a camera and a sound</source>
        <translation>带有层、相机和声音的序列</translation>
    </message>
    <message>
        <source>Porter</source>
        <translation>搬运工</translation>
    </message>
    <message>
        <source>IK controls, and a crate that is picked up</source>
        <translation>IK 控制器，以及被搬起的箱子</translation>
    </message>
</context>
<context>
    <name>keyloom::StripTrack</name>
    <message>
        <source>Strips</source>
        <translation>片段条</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 at %2%</source>
        <translation>%1，速度 %2%</translation>
    </message>
    <message>
        <source>A sequence plays clips one after another. Add a strip to start one.</source>
        <translation>序列会依次播放片段。添加片段条即可开始。</translation>
    </message>
    <message>
        <source>Drag a strip to move it, or an end to trim or repeat it. With Shift, the later strips stay.</source>
        <translation>拖动片段条可移动，拖动端点可修剪或重复。按住 Shift 时后面的片段条保持不动。</translation>
    </message>
</context>
<context>
    <name>keyloom::Task</name>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
</context>
<context>
    <name>keyloom::TaskIndicator</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>keyloom::TextureSection</name>
    <message>
        <source>Day texture</source>
        <translation>日间纹理</translation>
    </message>
    <message>
        <source>Lit texture</source>
        <translation>发光纹理</translation>
    </message>
    <message>
        <source>Normal map</source>
        <translation>法线贴图</translation>
    </message>
    <message>
        <source>Choose an image. It is exported under its own name.</source>
        <translation>选择图像。导出时会沿用其原名。</translation>
    </message>
    <message>
        <source>Remove the texture</source>
        <translation>移除纹理</translation>
    </message>
    <message>
        <source>Remove Texture</source>
        <translation>移除纹理</translation>
    </message>
    <message>
        <source>Choose a Texture</source>
        <translation>选择纹理</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>图像 (%1)</translation>
    </message>
    <message>
        <source>Textures of all meshes</source>
        <translation>所有网格的纹理</translation>
    </message>
    <message>
        <source>Textures of this material</source>
        <translation>此材质的纹理</translation>
    </message>
    <message>
        <source>Several</source>
        <translation>多个</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>缺失：%1</translation>
    </message>
</context>
<context>
    <name>keyloom::TimeSlider</name>
    <message>
        <source>Time slider</source>
        <translation>时间滑块</translation>
    </message>
    <message>
        <source>Drag to scrub; with Ctrl, between frames too. Shift+drag sets a preview range, and its brackets can be dragged.</source>
        <translation>拖动可浏览动画；按住 Ctrl 还可停在帧与帧之间。Shift+拖动可设置预览范围，其两端的括号可以拖动。</translation>
    </message>
</context>
<context>
    <name>keyloom::ToolPanel</name>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>keyloom::ToolSession</name>
    <message>
        <source>These settings change nothing.</source>
        <translation>这些设置不会带来任何更改。</translation>
    </message>
</context>
<context>
    <name>keyloom::Toolbox</name>
    <message>
        <source>&amp;Tool</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>选择(&amp;S)</translation>
    </message>
    <message>
        <source>Bo&amp;x Select</source>
        <translation>框选(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>移动(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <translation>旋转(&amp;R)</translation>
    </message>
    <message>
        <source>S&amp;cale</source>
        <translation>缩放(&amp;C)</translation>
    </message>
    <message>
        <source>Pose a Limb by I&amp;K</source>
        <translation>用 IK 调整肢体姿态(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Pivot and Hinge</source>
        <translation>轴心与铰链(&amp;P)</translation>
    </message>
    <message>
        <source>Draw &amp;Bones</source>
        <translation>绘制骨骼(&amp;B)</translation>
    </message>
    <message>
        <source>R&amp;uler</source>
        <translation>标尺(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Aim a Light</source>
        <translation>调整灯光朝向(&amp;A)</translation>
    </message>
    <message>
        <source>Move with the Pointer</source>
        <translation>随指针移动</translation>
    </message>
    <message>
        <source>Rotate with the Pointer</source>
        <translation>随指针旋转</translation>
    </message>
    <message>
        <source>Scale with the Pointer</source>
        <translation>随指针缩放</translation>
    </message>
    <message>
        <source>&amp;Local Axes</source>
        <translation>局部坐标轴(&amp;L)</translation>
    </message>
    <message>
        <source>S&amp;nap to the Grid, 15 Degrees or Tenths</source>
        <translation>按栅格、15 度或 0.1 吸附(&amp;N)</translation>
    </message>
</context>
<context>
    <name>keyloom::Tr</name>
    <message>
        <source>--fail-on is &apos;%1&apos;; it must be hint, warning or error</source>
        <translation>--fail-on 为“%1”；它必须是 hint、warning 或 error</translation>
    </message>
    <message>
        <source>--time-limit is &apos;%1&apos;; it must be a number of seconds above zero</source>
        <translation>--time-limit 为“%1”；它必须是大于零的秒数</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>正在检查</translation>
    </message>
    <message>
        <source>List likely mistakes in files, or in all the files of folders</source>
        <translation>列出文件或文件夹内所有文件中可能存在的错误</translation>
    </message>
    <message>
        <source>A JSON file of budgets, a reference skeleton and suppressions</source>
        <translation>包含预算、参考骨架和忽略规则的 JSON 文件</translation>
    </message>
    <message>
        <source>Also say whether each file would survive an export to this format</source>
        <translation>同时说明每个文件能否完好导出为此格式</translation>
    </message>
    <message>
        <source>The least that exits 1: hint, warning (the default) or error</source>
        <translation>导致以 1 退出的最低级别：hint、warning（默认）或 error</translation>
    </message>
    <message>
        <source>For each file; the default is 60</source>
        <translation>针对每个文件；默认为 60</translation>
    </message>
    <message>
        <source>Also write a table, as .csv or .html</source>
        <translation>同时写出表格，格式为 .csv 或 .html</translation>
    </message>
    <message>
        <source>Say why each problem matters</source>
        <translation>说明每个问题的影响</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>输出 JSON</translation>
    </message>
    <message>
        <source>Print CSV</source>
        <translation>输出 CSV</translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation>文件和文件夹</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>The file to read</source>
        <translation>要读取的文件</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>正在写入 %1</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>要写入的文件</translation>
    </message>
    <message>
        <source>The clip to play; the default is the file&apos;s first</source>
        <translation>要播放的片段；默认为文件中的第一个</translation>
    </message>
    <message>
        <source>The value of a control; others read 0</source>
        <translation>某个控制量的值；其他控制量取 0</translation>
    </message>
    <message>
        <source>%1 Give %2.</source>
        <translation>%1 请指定%2。</translation>
    </message>
    <message>
        <source>Keyloom&apos;s command line: inspect, compare, convert and draw animated files.</source>
        <translation>Keyloom 命令行：检查、比较、转换和绘制动画文件。</translation>
    </message>
    <message>
        <source>%1; see --help</source>
        <translation>%1；请参阅 --help</translation>
    </message>
    <message>
        <source>there is not enough memory for this file</source>
        <translation>内存不足，无法处理此文件</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>正在读取</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在比较</translation>
    </message>
    <message>
        <source>--tolerance is &apos;%1&apos;; it must be a number, at least %2</source>
        <translation>--tolerance 为“%1”；它必须是不小于 %2 的数字</translation>
    </message>
    <message>
        <source>Say how two files, or two folders, differ in what is seen</source>
        <translation>说明两个文件或两个文件夹在视觉上的差异</translation>
    </message>
    <message>
        <source>The first file or folder</source>
        <translation>第一个文件或文件夹</translation>
    </message>
    <message>
        <source>The second</source>
        <translation>第二个文件或文件夹</translation>
    </message>
    <message>
        <source>The largest distance that counts as the same: 0.001 metres by default, or in 2D 0.1 pixels</source>
        <translation>视为相同的最大距离：默认为 0.001 米，2D 中为 0.1 像素</translation>
    </message>
    <message>
        <source>Pair a clip of one file with a control of the other: CONTROL:FROM:TO[,node=NAME][,clip=NAME][,frames=A:B][,ends=hold|extend|loop]</source>
        <translation>将一个文件的片段与另一个文件的控制量配对：CONTROL:FROM:TO[,node=NAME][,clip=NAME][,frames=A:B][,ends=hold|extend|loop]</translation>
    </message>
    <message>
        <source>Compare only where vertices and lights are, and whether they show</source>
        <translation>仅比较顶点和灯光的位置及其是否显示</translation>
    </message>
    <message>
        <source>Also write one page with pictures and plots</source>
        <translation>同时写入一个带图片和图表的页面</translation>
    </message>
    <message>
        <source>Print a file in a stable text form, for git diff</source>
        <translation>以稳定的文本形式输出文件，供 git diff 使用</translation>
    </message>
    <message>
        <source>Converting</source>
        <translation>正在转换</translation>
    </message>
    <message>
        <source>nothing was written: motion would change, and --strict forbids that</source>
        <translation>未写入任何内容：运动会发生变化，而 --strict 不允许这样做</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>注意：%1</translation>
    </message>
    <message>
        <source>The format to write; the default goes by OUT&apos;s extension</source>
        <translation>要写入的格式；默认由 OUT 的扩展名决定</translation>
    </message>
    <message>
        <source>The largest error allowed: 0.001 metres by default, or 0.1 pixels in a 2D scene</source>
        <translation>允许的最大误差：默认为 0.001 米，2D 场景中为 0.1 像素</translation>
    </message>
    <message>
        <source>The clip to write, where the format holds only one</source>
        <translation>要写入的片段（当格式只能容纳一个片段时）</translation>
    </message>
    <message>
        <source>Let a control drive a clip: CONTROL:FROM:TO[,node=NAME][,clip=NAME][,frames=A:B][,ends=hold|extend|loop]</source>
        <translation>让控制量驱动片段：CONTROL:FROM:TO[,node=NAME][,clip=NAME][,frames=A:B][,ends=hold|extend|loop]</translation>
    </message>
    <message>
        <source>Write nothing and exit 1 if motion is lost or the error passes the tolerance</source>
        <translation>若运动丢失或误差超出容差，则不写入任何内容并以 1 退出</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>控制量</translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1：%2 到 %3</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注意</translation>
    </message>
    <message>
        <source>Say what a file holds, and what its import lost</source>
        <translation>说明文件包含的内容，以及导入时丢失的内容</translation>
    </message>
    <message>
        <source>List the format plugins, and what each can hold</source>
        <translation>列出格式插件及各自能容纳的内容</translation>
    </message>
    <message>
        <source>--set is &apos;%1&apos;; it must be NAME=NUMBER</source>
        <translation>--set 为“%1”；它必须是 NAME=NUMBER</translation>
    </message>
    <message>
        <source>nothing follows the control &apos;%1&apos;; &apos;info&apos; lists the controls</source>
        <translation>没有任何内容跟随控制量“%1”；&apos;info&apos; 可列出控制量</translation>
    </message>
    <message>
        <source>cannot write to standard output</source>
        <translation>无法写入标准输出</translation>
    </message>
    <message>
        <source>this is not a project; make one with &apos;convert FILE PROJECT.keyloom&apos;</source>
        <translation>这不是项目；请使用 &apos;convert FILE PROJECT.keyloom&apos; 创建项目</translation>
    </message>
    <message>
        <source>--%1 is &apos;%2&apos;; it must be %3 or %4</source>
        <translation>--%1 为“%2”；它必须是 %3 或 %4</translation>
    </message>
    <message>
        <source>this project was not imported from any file</source>
        <translation>此项目不是从文件导入的</translation>
    </message>
    <message>
        <source>--source is for a project with one source, and this has several</source>
        <translation>--source 仅适用于只有一个源文件的项目，而此项目有多个</translation>
    </message>
    <message>
        <source>Updating</source>
        <translation>正在更新</translation>
    </message>
    <message>
        <source>%1; the project is unchanged. If the file has moved, give --source</source>
        <translation>%1；项目未更改。如果文件已移动，请指定 --source</translation>
    </message>
    <message>
        <source>nothing was written: this source has changed, and conflicts with the project; run &apos;update&apos; first</source>
        <translation>未写入任何内容：此源文件已更改，且与项目冲突；请先运行 &apos;update&apos;</translation>
    </message>
    <message>
        <source>this source has changed since the project was updated from it; &apos;update&apos; brings that in</source>
        <translation>自项目上次从此源文件更新后，它已发生更改；&apos;update&apos; 可引入这些更改</translation>
    </message>
    <message>
        <source>there is no node named &apos;%1&apos;</source>
        <translation>没有名为“%1”的节点</translation>
    </message>
    <message>
        <source>this project has no saved exports; add one with --add OUT, or in the window</source>
        <translation>此项目没有导出配置；请使用 --add OUT 或在窗口中添加</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Wrote %1. %2</source>
        <translation>已写入 %1。%2</translation>
    </message>
    <message>
        <source>Left %1 alone: it has no edits.</source>
        <translation>未改动 %1：没有任何编辑。</translation>
    </message>
    <message>
        <source>Import a project&apos;s sources again, and keep what was added in Keyloom</source>
        <translation>重新导入项目的源文件，并保留在 Keyloom 中添加的内容</translation>
    </message>
    <message>
        <source>Which side wins where both changed the same thing</source>
        <translation>双方更改了同一内容时以哪一方为准</translation>
    </message>
    <message>
        <source>What to do with parts that the source no longer has</source>
        <translation>如何处理源文件中已不存在的部件</translation>
    </message>
    <message>
        <source>What to do with new parts; the default is to add them</source>
        <translation>如何处理新部件；默认为添加</translation>
    </message>
    <message>
        <source>Where the source is now</source>
        <translation>源文件现在的位置</translation>
    </message>
    <message>
        <source>Only report</source>
        <translation>仅报告</translation>
    </message>
    <message>
        <source>Write all of a project&apos;s saved exports</source>
        <translation>写出项目的所有导出配置</translation>
    </message>
    <message>
        <source>First save a further export, to this file, with the options given here</source>
        <translation>先用此处给定的选项再保存一项导出到此文件的配置</translation>
    </message>
    <message>
        <source>With --add: write only this node and those below it</source>
        <translation>与 --add 一起使用：仅写入此节点及其下级</translation>
    </message>
    <message>
        <source>With --add: the format; the default goes by OUT&apos;s extension</source>
        <translation>与 --add 一起使用：格式；默认由 OUT 的扩展名决定</translation>
    </message>
    <message>
        <source>With --add: the largest error allowed</source>
        <translation>与 --add 一起使用：允许的最大误差</translation>
    </message>
    <message>
        <source>With --add: the clip, where the format holds only one</source>
        <translation>与 --add 一起使用：片段（当格式只能容纳一个片段时）</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>正在写入</translation>
    </message>
    <message>
        <source>Reducing</source>
        <translation>正在精简</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>there is nothing to reduce: it has no curves, or they are all locked</source>
        <translation>没有可精简的内容：没有曲线，或曲线已全部锁定</translation>
    </message>
    <message>
        <source>Fit fewer Bezier keys, within a distance in the world</source>
        <translation>在给定的世界空间距离内，用更少的贝塞尔关键帧拟合</translation>
    </message>
    <message>
        <source>How far a joint or vertex may move: metres, 0.001 by default; in a 2D scene pixels, 0.1</source>
        <translation>关节或顶点允许偏移的距离：单位为米，默认为 0.001；2D 场景中单位为像素，默认为 0.1</translation>
    </message>
    <message>
        <source>The one clip to reduce; the default is all of them</source>
        <translation>要精简的单个片段；默认为全部片段</translation>
    </message>
    <message>
        <source>Do not turn quaternion tracks into Euler curves</source>
        <translation>不将四元数轨道转为欧拉曲线</translation>
    </message>
    <message>
        <source>--view is &apos;%1&apos;; it must be %2, or YAW:PITCH</source>
        <translation>--view 为“%1”；它必须是 %2 或 YAW:PITCH</translation>
    </message>
    <message>
        <source>--columns is &apos;%1&apos;; it must be a whole number above 0</source>
        <translation>--columns 为“%1”；它必须是大于 0 的整数</translation>
    </message>
    <message>
        <source>--level is &apos;%1&apos;; it must be from 1 to %2</source>
        <translation>--level 为“%1”；它必须在 1 到 %2 之间</translation>
    </message>
    <message>
        <source>--size is &apos;%1&apos;; it must be WIDTHxHEIGHT, such as 960x540</source>
        <translation>--size 为“%1”；它必须是 WIDTHxHEIGHT，例如 960x540</translation>
    </message>
    <message>
        <source>--scale is for 2D scenes, and takes the place of --size and --view</source>
        <translation>--scale 用于 2D 场景，并取代 --size 和 --view</translation>
    </message>
    <message>
        <source>--scale is &apos;%1&apos;; it must be a number above 0</source>
        <translation>--scale 为“%1”；它必须是大于 0 的数字</translation>
    </message>
    <message>
        <source>give --frame or --frames, not both</source>
        <translation>请指定 --frame 或 --frames，不能同时指定</translation>
    </message>
    <message>
        <source>Each frame is %1x%2 pixels, with the origin at %3,%4. Columns: %5</source>
        <translation>每帧为 %1x%2 像素，原点位于 %3,%4。列数：%5</translation>
    </message>
    <message>
        <source>The frame to draw; the default is the clip&apos;s first</source>
        <translation>要绘制的帧；默认为片段的第一帧</translation>
    </message>
    <message>
        <source>Several frames, as for sample</source>
        <translation>多个帧，写法与 sample 相同</translation>
    </message>
    <message>
        <source>Pixels for each frame; the default is 960x540</source>
        <translation>每帧的像素尺寸；默认为 960x540</translation>
    </message>
    <message>
        <source>For a 2D scene, the pixels drawn for each of its own; the default is 1</source>
        <translation>对于 2D 场景，其每个像素绘制成的像素数；默认为 1</translation>
    </message>
    <message>
        <source>Draw every frame of the clip, side by side in one picture</source>
        <translation>将片段的每一帧并排绘制在一张图片中</translation>
    </message>
    <message>
        <source>The columns of a sheet</source>
        <translation>精灵表的列数</translation>
    </message>
    <message>
        <source>front, back, left, right, top, or YAW:PITCH in degrees</source>
        <translation>front、back、left、right、top，或以度为单位的 YAW:PITCH</translation>
    </message>
    <message>
        <source>Leave out the background and the grid, as is done for a 2D scene</source>
        <translation>不绘制背景和栅格，与 2D 场景的做法相同</translation>
    </message>
    <message>
        <source>Dim the light, and show the textures that glow at night</source>
        <translation>调暗光照，并显示夜间发光的纹理</translation>
    </message>
    <message>
        <source>The level of detail, from 1</source>
        <translation>细节级别，从 1 开始</translation>
    </message>
    <message>
        <source>Draw bones, lights and empty nodes, as is done for a file with no mesh</source>
        <translation>绘制骨骼、灯光和空节点，与无网格文件的做法相同</translation>
    </message>
    <message>
        <source>give --show one of %1</source>
        <translation>请为 --show 指定 %1 之一</translation>
    </message>
    <message>
        <source>give --frames or --seconds, not both</source>
        <translation>请指定 --frames 或 --seconds，不能同时指定</translation>
    </message>
    <message>
        <source>Evaluate a file&apos;s motion</source>
        <translation>对文件的运动求值</translation>
    </message>
    <message>
        <source>Numbers and FIRST:LAST[:STEP] ranges; the default is every whole frame</source>
        <translation>数字和 FIRST:LAST[:STEP] 范围；默认为每个整数帧</translation>
    </message>
    <message>
        <source>The same, in seconds</source>
        <translation>同上，以秒为单位</translation>
    </message>
    <message>
        <source>Do not guard names that a spreadsheet would run as a formula</source>
        <translation>不对会被电子表格当作公式执行的名称进行防护</translation>
    </message>
    <message>
        <source>An animation workstation.</source>
        <translation>动画工作站。</translation>
    </message>
    <message>
        <source>A project, or animated files to import as one scene.</source>
        <translation>一个项目，或要作为一个场景导入的多个动画文件。</translation>
    </message>
    <message>
        <source>Compare the two files or folders that follow.</source>
        <translation>比较随后的两个文件或文件夹。</translation>
    </message>
    <message>
        <source>the files have nothing in common</source>
        <translation>这两个文件没有共同之处</translation>
    </message>
    <message>
        <source>the meshes and lights of A, since B has none; nodes of the same name stood in</source>
        <translation>A 的网格和灯光，因为 B 中没有；已用同名节点代替</translation>
    </message>
    <message>
        <source>the meshes and lights of B, since A has none; nodes of the same name stood in</source>
        <translation>B 的网格和灯光，因为 A 中没有；已用同名节点代替</translation>
    </message>
    <message>
        <source>the nodes %1, which only %2 has</source>
        <translation>仅 %2 中才有的节点 %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; plays at %2 frames a second in A, and at %3 in B</source>
        <translation>“%1”在 A 中以每秒 %2 帧播放，在 B 中为每秒 %3 帧</translation>
    </message>
    <message>
        <source>%1; the rest is compared frame for frame</source>
        <translation>%1；其余内容逐帧比较</translation>
    </message>
    <message>
        <source>unbound motion was played on &apos;%1&apos;, in seconds</source>
        <translation>未绑定的运动已在“%1”上播放，以秒为单位</translation>
    </message>
    <message>
        <source>the clip &apos;%1&apos; was paired with &apos;%2&apos; from %3 to %4; a binding can pair them otherwise</source>
        <translation>片段“%1”已与“%2”从 %3 到 %4 配对；可通过绑定改用其他配对方式</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>&apos;%1&apos; counts %2 frames a second in A and %3 in B</source>
        <translation>“%1”在 A 中按每秒 %2 帧计，在 B 中按每秒 %3 帧计</translation>
    </message>
    <message>
        <source>&apos;%1&apos; plays from %2 s to %3 s in A, and from %4 s to %5 s in B</source>
        <translation>“%1”在 A 中从 %2 秒播放到 %3 秒，在 B 中从 %4 秒播放到 %5 秒</translation>
    </message>
    <message>
        <source>the clip &apos;%1&apos; is called &apos;%2&apos; in B</source>
        <translation>片段“%1”在 B 中名为“%2”</translation>
    </message>
    <message>
        <source>the clip &apos;%1&apos; is only in A</source>
        <translation>片段“%1”仅存在于 A 中</translation>
    </message>
    <message>
        <source>the clip &apos;%1&apos; is only in B</source>
        <translation>片段“%1”仅存在于 B 中</translation>
    </message>
    <message>
        <source>the bindings differ, which shows only in an export to a format with no time</source>
        <translation>绑定不同，这仅在导出为不含时间的格式时才会显现</translation>
    </message>
    <message>
        <source>the tint of &apos;%1&apos; differs by up to %2 of 255, worst at %3</source>
        <translation>“%1”的染色最多相差 %2（满值 255），在 %3 处最严重</translation>
    </message>
    <message>
        <source>the sprites come in another order, and are too many to tell whether that shows</source>
        <translation>精灵的顺序不同，且数量过多，无法判断是否有可见影响</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is behind &apos;%2&apos; in A, and in front of it in B</source>
        <translation>“%1”在 A 中位于“%2”之后，在 B 中位于其前</translation>
    </message>
    <message>
        <source>moves %1 further along %2 in B</source>
        <translation>在 B 中沿 %2 推后 %1 运动</translation>
    </message>
    <message>
        <source>moves %1 sooner along %2 in B</source>
        <translation>在 B 中沿 %2 提前 %1 运动</translation>
    </message>
    <message>
        <source>runs one frame late in &apos;%1&apos; of B</source>
        <translation>在 B 的“%1”中滞后一帧</translation>
    </message>
    <message>
        <source>runs one frame early in &apos;%1&apos; of B</source>
        <translation>在 B 的“%1”中提前一帧</translation>
    </message>
    <message>
        <source>runs %1 frames late in &apos;%2&apos; of B</source>
        <translation>在 B 的“%2”中滞后 %1 帧</translation>
    </message>
    <message>
        <source>runs %1 frames early in &apos;%2&apos; of B</source>
        <translation>在 B 的“%2”中提前 %1 帧</translation>
    </message>
    <message>
        <source>up to %1 further off</source>
        <translation>最多额外偏差 %1</translation>
    </message>
    <message>
        <source>up to %1 off</source>
        <translation>最多偏差 %1</translation>
    </message>
    <message>
        <source>%1 (%2°)</source>
        <translation>%1（%2°）</translation>
    </message>
    <message>
        <source>%1, but only beyond its keys, at %2</source>
        <translation>%1，但仅出现在其关键帧范围之外，位于 %2</translation>
    </message>
    <message>
        <source>%1, worst at %2</source>
        <translation>%1，在 %2 处最严重</translation>
    </message>
    <message>
        <source>follows %1 in A, but %2 in B</source>
        <translation>在 A 中跟随 %1，而在 B 中跟随 %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; %2: %3</source>
        <translation>“%1”%2：%3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has another size: %2</source>
        <translation>“%1”的尺寸不同：%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; aims elsewhere: 10 cm along its beam it is %2</source>
        <translation>“%1”的朝向不同：沿光束 10 cm 处%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; deforms differently: %2</source>
        <translation>“%1”的形变不同：%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2</source>
        <translation>“%1”%2</translation>
    </message>
    <message>
        <source>beyond the ends of &apos;%1&apos;, the two run on differently</source>
        <translation>超出“%1”的两端后，两者的延续方式不同</translation>
    </message>
    <message>
        <source>parts with another name in B: %1</source>
        <translation>在 B 中名称不同的部件：%1</translation>
    </message>
    <message>
        <source>the parts come in another order</source>
        <translation>部件的顺序不同</translation>
    </message>
    <message>
        <source>meshes: %1 in A, %2 in B</source>
        <translation>网格：A 中 %1 个，B 中 %2 个</translation>
    </message>
    <message>
        <source>nodes: %1 in A, %2 in B</source>
        <translation>节点：A 中 %1 个，B 中 %2 个</translation>
    </message>
    <message>
        <source>keys: %1 in A, %2 in B</source>
        <translation>关键帧：A 中 %1 个，B 中 %2 个</translation>
    </message>
    <message>
        <source>triangles: %1 in A, %2 in B</source>
        <translation>三角形：A 中 %1 个，B 中 %2 个</translation>
    </message>
    <message>
        <source>vertices: %1 in A, %2 in B</source>
        <translation>顶点：A 中 %1 个，B 中 %2 个</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is drawn twice in one place in %2</source>
        <translation>“%1”在 %2 中的同一位置绘制了两次</translation>
    </message>
    <message>
        <source>some of &apos;%1&apos; is only in %2</source>
        <translation>“%1”的一部分仅存在于 %2 中</translation>
    </message>
    <message>
        <source>the light &apos;%1&apos; is only in %2</source>
        <translation>灯光“%1”仅存在于 %2 中</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is only in %2</source>
        <translation>“%1”仅存在于 %2 中</translation>
    </message>
    <message>
        <source>the shape of &apos;%1&apos; differs by up to %2</source>
        <translation>“%1”的形状最多相差 %2</translation>
    </message>
    <message>
        <source>on %1, %2</source>
        <translation>在 %1 上，%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; shows in A but is hidden in B</source>
        <translation>“%1”在 A 中显示，但在 B 中隐藏</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is hidden in A but shows in B</source>
        <translation>“%1”在 A 中隐藏，但在 B 中显示</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 is %2 in A and %3 in B</source>
        <translation>%1 在 A 中为 %2，在 B 中为 %3</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>opaque</source>
        <translation>不透明</translation>
    </message>
    <message>
        <source>blended</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>cut out below %1</source>
        <translation>低于 %1 时镂空</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1，从 %2 到 %3</translation>
    </message>
    <message>
        <source>a point</source>
        <translation>点光</translation>
    </message>
    <message>
        <source>a spot</source>
        <translation>聚光</translation>
    </message>
    <message>
        <source>directional</source>
        <translation>平行光</translation>
    </message>
    <message>
        <source>a marker</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>its kind</source>
        <translation>其类型</translation>
    </message>
    <message>
        <source>its colour</source>
        <translation>其颜色</translation>
    </message>
    <message>
        <source>its intensity</source>
        <translation>其强度</translation>
    </message>
    <message>
        <source>its cone, in degrees,</source>
        <translation>其锥角（度）</translation>
    </message>
    <message>
        <source>alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>drawing</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>drawing of back faces</source>
        <translation>背面绘制</translation>
    </message>
    <message>
        <source>the depth test</source>
        <translation>深度测试</translation>
    </message>
    <message>
        <source>the polygon offset</source>
        <translation>多边形偏移</translation>
    </message>
    <message>
        <source>its shadow</source>
        <translation>其阴影</translation>
    </message>
    <message>
        <source>blocking of the camera</source>
        <translation>阻挡摄像机</translation>
    </message>
    <message>
        <source>gloss</source>
        <translation>光泽度</translation>
    </message>
    <message>
        <source>the light level</source>
        <translation>发光级别</translation>
    </message>
    <message>
        <source>the manipulator</source>
        <translation>操纵器</translation>
    </message>
    <message>
        <source>the tooltip</source>
        <translation>工具提示</translation>
    </message>
    <message>
        <source>the colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>the glow</source>
        <translation>发光</translation>
    </message>
    <message>
        <source>lighting</source>
        <translation>光照</translation>
    </message>
    <message>
        <source>the texture &apos;%1&apos; is only in A</source>
        <translation>纹理“%1”仅存在于 A 中</translation>
    </message>
    <message>
        <source>the texture &apos;%1&apos; is only in B</source>
        <translation>纹理“%1”仅存在于 B 中</translation>
    </message>
    <message>
        <source>the texture is &apos;%1&apos; in A and &apos;%2&apos; in B</source>
        <translation>纹理在 A 中为“%1”，在 B 中为“%2”</translation>
    </message>
    <message>
        <source>the texture &apos;%1&apos; has other bytes, and its pixels cannot be read</source>
        <translation>纹理“%1”的字节不同，且无法读取其像素</translation>
    </message>
    <message>
        <source>the texture &apos;%1&apos; is %2 by %3 pixels in A, and %4 by %5 in B</source>
        <translation>纹理“%1”在 A 中为 %2×%3 像素，在 B 中为 %4×%5 像素</translation>
    </message>
    <message>
        <source>the texture &apos;%1&apos; differs in %2 of its %3 pixels</source>
        <translation>纹理“%1”的 %3 个像素中有 %2 个不同</translation>
    </message>
    <message>
        <source>%1 to %2 m</source>
        <translation>%1 到 %2 m</translation>
    </message>
    <message>
        <source>the reach of the levels of detail</source>
        <translation>细节级别的距离范围</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the same vertices, but other faces between them</source>
        <translation>“%1”的顶点相同，但顶点间的面不同</translation>
    </message>
    <message>
        <source>some surfaces are cut into other triangles</source>
        <translation>部分表面的三角形划分不同</translation>
    </message>
    <message>
        <source>the UVs differ</source>
        <translation>UV 不同</translation>
    </message>
    <message>
        <source>the vertex colours differ</source>
        <translation>顶点颜色不同</translation>
    </message>
    <message>
        <source>the normals differ, and so does the shading</source>
        <translation>法线不同，因此着色也不同</translation>
    </message>
    <message>
        <source>faces are turned inside out</source>
        <translation>面的内外朝向相反</translation>
    </message>
    <message>
        <source>some parts have too many hide and show rules to try every combination</source>
        <translation>部分部件的隐藏和显示规则过多，无法尝试所有组合</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has too many keys to try each one</source>
        <translation>“%1”的关键帧过多，无法逐一尝试</translation>
    </message>
    <message>
        <source>has Z up where A has Y</source>
        <translation>以 Z 轴向上，而 A 以 Y 轴向上</translation>
    </message>
    <message>
        <source>has Y up where A has Z</source>
        <translation>以 Y 轴向上，而 A 以 Z 轴向上</translation>
    </message>
    <message>
        <source>is mirrored along X</source>
        <translation>沿 X 轴镜像</translation>
    </message>
    <message>
        <source>is mirrored along Z</source>
        <translation>沿 Z 轴镜像</translation>
    </message>
    <message>
        <source>is mirrored along Y</source>
        <translation>沿 Y 轴镜像</translation>
    </message>
    <message>
        <source>has Y and Z swapped, which also mirrors it</source>
        <translation>互换了 Y 轴和 Z 轴，因而也被镜像</translation>
    </message>
    <message>
        <source>faces the other way</source>
        <translation>朝向相反</translation>
    </message>
    <message>
        <source>has Z up where A has Y, and faces the other way</source>
        <translation>以 Z 轴向上，而 A 以 Y 轴向上，且朝向相反</translation>
    </message>
    <message>
        <source>has X up where A has Y</source>
        <translation>以 X 轴向上，而 A 以 Y 轴向上</translation>
    </message>
    <message>
        <source>has Y up where A has X</source>
        <translation>以 Y 轴向上，而 A 以 X 轴向上</translation>
    </message>
    <message>
        <source>centimetres and metres</source>
        <translation>厘米和米</translation>
    </message>
    <message>
        <source>millimetres and metres</source>
        <translation>毫米和米</translation>
    </message>
    <message>
        <source>inches and metres</source>
        <translation>英寸和米</translation>
    </message>
    <message>
        <source>feet and metres</source>
        <translation>英尺和米</translation>
    </message>
    <message>
        <source>inches and centimetres</source>
        <translation>英寸和厘米</translation>
    </message>
    <message>
        <source>is %1 times the size of A</source>
        <translation>尺寸是 A 的 %1 倍</translation>
    </message>
    <message>
        <source>%1, as if %2 were mixed up</source>
        <translation>%1，像是混淆了%2</translation>
    </message>
    <message>
        <source>all of B %1; the rest is compared with that undone</source>
        <translation>B 整体%1；其余内容在消除此差异后比较</translation>
    </message>
    <message>
        <source>, and </source>
        <translation>，并且</translation>
    </message>
    <message>
        <source>Unrelated</source>
        <translation>不相关</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>坐标轴</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>时序</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>可见性</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Manipulator</source>
        <translation>操纵器</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>灯光</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>UVs</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>frame %1 of &apos;%2&apos;</source>
        <translation>“%2”的第 %1 帧</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; has more than the limit of %2 frames; bind a shorter range</source>
        <translation>片段“%1”超出了 %2 帧的上限；请绑定更短的范围</translation>
    </message>
    <message>
        <source>a cycle of &apos;%1&apos; is longer than the limit of %2 frames</source>
        <translation>“%1”的一个循环超出了 %2 帧的上限</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>an unmeasurable distance</source>
        <translation>无法测量的距离</translation>
    </message>
    <message>
        <source>0 mm</source>
        <translation>0 mm</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Clips can be shared only between skeletons with the same bones in the same places.</source>
        <translation>只有骨骼相同且位置一致的骨架之间才能共用片段。</translation>
    </message>
    <message>
        <source>bones of the reference skeleton are missing: %1</source>
        <translation>缺少参考骨架中的骨骼：%1</translation>
    </message>
    <message>
        <source>bones have other parents than in the reference skeleton: %1</source>
        <translation>骨骼的父级与参考骨架中的不同：%1</translation>
    </message>
    <message>
        <source>bones are not in the reference skeleton: %1</source>
        <translation>骨骼不在参考骨架中：%1</translation>
    </message>
    <message>
        <source>The rules file sets this budget.</source>
        <translation>此预算由规则文件设定。</translation>
    </message>
    <message>
        <source>there are %1 bones, and the budget is %2</source>
        <translation>共有 %1 根骨骼，而预算为 %2</translation>
    </message>
    <message>
        <source>there are %1 triangles, and the budget is %2</source>
        <translation>共有 %1 个三角形，而预算为 %2</translation>
    </message>
    <message>
        <source>the texture &apos;%4&apos; is %1 by %2 pixels, and the budget is %3</source>
        <translation>纹理“%4”为 %1 × %2 像素，而预算为 %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is unknown here; use %2</source>
        <translation>此处无法识别“%1”；请使用 %2</translation>
    </message>
    <message>
        <source>a severity must be &quot;hint&quot;, &quot;warning&quot; or &quot;error&quot;</source>
        <translation>严重程度必须是 &quot;hint&quot;、&quot;warning&quot; 或 &quot;error&quot;</translation>
    </message>
    <message>
        <source>the budget &apos;%1&apos; must be a whole number, from 0 up</source>
        <translation>预算“%1”必须是不小于 0 的整数</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be text</source>
        <translation>“%1”必须是文本</translation>
    </message>
    <message>
        <source>a suppression must be a check&apos;s id, or an object with any of id, file and node</source>
        <translation>忽略规则必须是检查项的 id，或含有 id、file、node 中任意项的对象</translation>
    </message>
    <message>
        <source>the reference skeleton &apos;%1&apos; cannot be read: %2</source>
        <translation>无法读取参考骨架“%1”：%2</translation>
    </message>
    <message>
        <source>the reference skeleton &apos;%1&apos; has no bones</source>
        <translation>参考骨架“%1”没有骨骼</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a number above zero</source>
        <translation>“%1”必须是大于零的数字</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be an object in { }</source>
        <translation>“%1”必须是用 { } 括起的对象</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a list in [ ]</source>
        <translation>“%1”必须是用 [ ] 括起的列表</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no format that can be written; &apos;keyloom-cli formats&apos; lists them</source>
        <translation>“%1”不是可写入的格式；“keyloom-cli formats”可列出这些格式</translation>
    </message>
    <message>
        <source>a rules file must be a JSON object</source>
        <translation>规则文件必须是 JSON 对象</translation>
    </message>
    <message>
        <source>curves of %1 have keys but never change (%2 in all)</source>
        <translation>%1 的曲线有关键帧但从不变化（共 %2 条）</translation>
    </message>
    <message>
        <source>They cost memory and time, and hide the curves that matter.</source>
        <translation>它们耗费内存和时间，还会掩盖重要的曲线。</translation>
    </message>
    <message>
        <source>Keep One Key of Each</source>
        <translation>各保留一个关键帧</translation>
    </message>
    <message>
        <source>curves of %1 drive a property that the node does not have (%2 in all)</source>
        <translation>%1 的曲线驱动了节点没有的属性（共 %2 条）</translation>
    </message>
    <message>
        <source>Whatever was animated there does not play.</source>
        <translation>该处的动画不会播放。</translation>
    </message>
    <message>
        <source>Delete the Curves</source>
        <translation>删除这些曲线</translation>
    </message>
    <message>
        <source>on frame %1</source>
        <translation>在第 %1 帧</translation>
    </message>
    <message>
        <source>on frame %1 and %2 more</source>
        <translation>在第 %1 帧及另外 %2 帧</translation>
    </message>
    <message>
        <source>the rotation of &apos;%1&apos; flips %2 of &apos;%3&apos;</source>
        <translation>“%1”的旋转%2（“%3”中）发生翻转</translation>
    </message>
    <message>
        <source>Between the two keys it whips the long way round, which shows in slow motion, motion blur and at other frame rates.</source>
        <translation>它会在两个关键帧之间绕远路急转，在慢动作、运动模糊和其他帧率下会显现出来。</translation>
    </message>
    <message>
        <source>the quaternion of &apos;%1&apos; changes sign %2 of &apos;%3&apos;</source>
        <translation>“%1”的四元数%2（“%3”中）改变符号</translation>
    </message>
    <message>
        <source>Whatever blends its four numbers one by one turns the long way round there.</source>
        <translation>凡是对其四个分量逐个混合的程序，都会在该处绕远路旋转。</translation>
    </message>
    <message>
        <source>Repair the Flips</source>
        <translation>修复翻转</translation>
    </message>
    <message>
        <source>%1 of &apos;%2&apos; jumps out and back %3 of &apos;%4&apos;</source>
        <translation>“%2”的 %1 %3（“%4”中）突跳后又返回</translation>
    </message>
    <message>
        <source>A single stray frame shows as a flicker, and usually comes from bad capture.</source>
        <translation>单个异常帧会表现为闪烁，通常源于不良的捕捉数据。</translation>
    </message>
    <message>
        <source>Flatten the Spikes</source>
        <translation>压平尖峰</translation>
    </message>
    <message>
        <source>%1 of &apos;%2&apos; jumps where &apos;%3&apos; starts again</source>
        <translation>“%2”的 %1 在“%3”重新开始处发生跳变</translation>
    </message>
    <message>
        <source>The jump shows on every lap; Blend Loop Seam in the Tools menu closes it.</source>
        <translation>每次循环都会出现该跳变；可用“工具”菜单中的“混合循环接缝”消除。</translation>
    </message>
    <message>
        <source>vertices of &apos;%1&apos; have no weight on any bone (%2 in all)</source>
        <translation>“%1”的顶点在任何骨骼上都没有权重（共 %2 个）</translation>
    </message>
    <message>
        <source>They stay behind as the skeleton moves, or collapse to the origin in an engine.</source>
        <translation>骨架运动时它们会留在原处，或在引擎中塌缩到原点。</translation>
    </message>
    <message>
        <source>vertices of &apos;%1&apos; have weights that do not add up to 1 (%2 in all)</source>
        <translation>“%1”的顶点权重之和不为 1（共 %2 个）</translation>
    </message>
    <message>
        <source>Keyloom divides by the sum, but an engine that does not will pull them out of shape.</source>
        <translation>Keyloom 会除以权重之和，但不这样做的引擎会将它们拉扯变形。</translation>
    </message>
    <message>
        <source>Normalise the Weights</source>
        <translation>归一化权重</translation>
    </message>
    <message>
        <source>triangles of %1 have no area (%2 in all)</source>
        <translation>%1 的三角形面积为零（共 %2 个）</translation>
    </message>
    <message>
        <source>They draw nothing, and can upset normals, collision and baking.</source>
        <translation>它们不绘制任何内容，还可能干扰法线、碰撞和烘焙。</translation>
    </message>
    <message>
        <source>Remove the Triangles</source>
        <translation>移除这些三角形</translation>
    </message>
    <message>
        <source>the texture &apos;%1&apos; is missing</source>
        <translation>纹理“%1”缺失</translation>
    </message>
    <message>
        <source>What uses it is drawn grey, or not at all.</source>
        <translation>使用它的对象会绘制为灰色，或完全不绘制。</translation>
    </message>
    <message>
        <source>the skeleton measures %1, so the file&apos;s unit may be wrong</source>
        <translation>骨架尺寸为 %1，因此文件的单位可能有误</translation>
    </message>
    <message>
        <source>the scene measures %1, so the file&apos;s unit may be wrong</source>
        <translation>场景尺寸为 %1，因此文件的单位可能有误</translation>
    </message>
    <message>
        <source>It will arrive at the wrong size elsewhere, and every tolerance in metres will be off by as much.</source>
        <translation>导入别处时尺寸会出错，所有以米为单位的容差也会有同等比例的偏差。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a negative scale, and the joint &apos;%2&apos; lies below it</source>
        <translation>“%1”的缩放为负，且关节“%2”位于其下级</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is scaled unevenly, and the joint &apos;%2&apos; lies below it</source>
        <translation>“%1”为非均匀缩放，且关节“%2”位于其下级</translation>
    </message>
    <message>
        <source>Engines that keep only a move, a turn and a scale for each joint will shear or flip the skin.</source>
        <translation>只为每个关节保留移动、旋转和缩放的引擎会使蒙皮切变或翻转。</translation>
    </message>
    <message>
        <source>%2 nodes are named &apos;%1&apos;</source>
        <translation>有 %2 个节点名为“%1”</translation>
    </message>
    <message>
        <source>Programs that match tracks and bones by name will move the wrong one.</source>
        <translation>按名称匹配轨道和骨骼的程序会移动错误的节点。</translation>
    </message>
    <message>
        <source>Number the Others</source>
        <translation>为其余节点编号</translation>
    </message>
    <message>
        <source>no dataref moves this part; key its motion and bind it first</source>
        <translation>没有 dataref 驱动此部件；请先为其运动设置关键帧并绑定</translation>
    </message>
    <message>
        <source>its motion loops on &apos;%1&apos;, so a drag has no ends; bind it to a dataref, with ends that hold</source>
        <translation>其运动在“%1”上循环，因此拖动没有端点；请将其绑定到 dataref，并将两端设为保持</translation>
    </message>
    <message>
        <source>it slides and does not turn; use a drag along an axis</source>
        <translation>它只滑动而不旋转；请使用沿轴拖动</translation>
    </message>
    <message>
        <source>it turns and does not slide; use a drag round a hinge</source>
        <translation>它只旋转而不滑动；请使用绕铰链拖动</translation>
    </message>
    <message>
        <source>&apos;%1&apos; moves it in more than one way, and a drag follows one slide or one hinge</source>
        <translation>“%1”使其以多种方式运动，而拖动只能跟随一个滑动或一个铰链</translation>
    </message>
    <message>
        <source>its path under &apos;%1&apos; bends or turns back, so a place on it does not give one value</source>
        <translation>它在“%1”驱动下的路径会弯曲或折返，因此路径上的位置不对应唯一的值</translation>
    </message>
    <message>
        <source>time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>there is no DataRefs.txt or Commands.txt here; choose X-Plane&apos;s folder, or its Resources/plugins</source>
        <translation>此处没有 DataRefs.txt 或 Commands.txt；请选择 X-Plane 的文件夹或其中的 Resources/plugins</translation>
    </message>
    <message>
        <source>nothing was removed, because it is in use by %1</source>
        <translation>未移除任何内容，因为 %1 正在使用它</translation>
    </message>
    <message>
        <source>the atlas&apos;s sheet, &apos;%1&apos;, is not beside it</source>
        <translation>图集的精灵表“%1”不在图集所在的文件夹中</translation>
    </message>
    <message>
        <source>the pictures do not fit on a sheet of %1 by %1 pixels</source>
        <translation>这些图片无法放入 %1×%1 像素的精灵表</translation>
    </message>
    <message>
        <source>packing needs two or more loose images</source>
        <translation>打包需要至少两张零散图像</translation>
    </message>
    <message>
        <source>&apos;%1&apos; drives this channel already</source>
        <translation>“%1”已在驱动此通道</translation>
    </message>
    <message>
        <source>There are no keys to paste. Select some and copy them first.</source>
        <translation>没有可粘贴的关键帧。请先选择并复制一些关键帧。</translation>
    </message>
    <message>
        <source>Nothing was pasted, because the keys on the clipboard are damaged.</source>
        <translation>未粘贴任何内容，因为剪贴板中的关键帧已损坏。</translation>
    </message>
    <message>
        <source>Nothing was pasted: %1 curves were copied, but the channel list has %2 chosen.</source>
        <translation>未粘贴任何内容：复制了 %1 条曲线，但通道列表中选择了 %2 条。</translation>
    </message>
    <message>
        <source>Nothing was pasted: %1 is part of a spherical rotation, which takes only a whole one.</source>
        <translation>未粘贴任何内容：%1 是球面旋转的一部分，而球面旋转只能整体粘贴。</translation>
    </message>
    <message>
        <source>no node is named &apos;%1&apos;</source>
        <translation>没有名为“%1”的节点</translation>
    </message>
    <message>
        <source>the copied rotation is &quot;%1&quot;, but that of &apos;%2&apos; is &quot;%3&quot;</source>
        <translation>复制的旋转为“%1”，而“%2”的旋转为“%3”</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no channel %2</source>
        <translation>“%1”没有通道 %2</translation>
    </message>
    <message>
        <source>Nothing was pasted: %1.</source>
        <translation>未粘贴任何内容：%1。</translation>
    </message>
    <message>
        <source>Nothing was pasted: the copied keys are on frames, but this clip&apos;s are on a control.</source>
        <translation>未粘贴任何内容：复制的关键帧基于帧，而此片段的关键帧基于控制量。</translation>
    </message>
    <message>
        <source>Nothing was pasted: the copied keys are on a control, but this clip&apos;s are on frames.</source>
        <translation>未粘贴任何内容：复制的关键帧基于控制量，而此片段的关键帧基于帧。</translation>
    </message>
    <message>
        <source>Some keys were left out: %1.</source>
        <translation>部分关键帧已略去：%1。</translation>
    </message>
    <message>
        <source>The keys keep their frames, so they play at %1 fps instead of %2.</source>
        <translation>关键帧保留了原有帧号，因此会以 %1 fps 而非 %2 fps 播放。</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Nothing was changed, because the numbers would grow too large.</source>
        <translation>未作任何更改，因为数值会变得过大。</translation>
    </message>
    <message>
        <source>One key was replaced by another.</source>
        <translation>有一个关键帧被另一个替换。</translation>
    </message>
    <message>
        <source>%1 keys were replaced by others.</source>
        <translation>有 %1 个关键帧被其他关键帧替换。</translation>
    </message>
    <message>
        <source>The keys cannot take less than no time.</source>
        <translation>关键帧所占的时长不能小于零。</translation>
    </message>
    <message>
        <source>Pan (drag)</source>
        <translation>平移（拖动）</translation>
    </message>
    <message>
        <source>Zoom Time and Value (drag)</source>
        <translation>缩放时间和值（拖动）</translation>
    </message>
    <message>
        <source>Zoom to a Box (drag)</source>
        <translation>框选缩放（拖动）</translation>
    </message>
    <message>
        <source>Scrub (drag)</source>
        <translation>浏览动画（拖动）</translation>
    </message>
    <message>
        <source>Use the Move or Scale Tool (drag)</source>
        <translation>使用移动或缩放工具（拖动）</translation>
    </message>
    <message>
        <source>Add a Box to the Selection (drag)</source>
        <translation>框选加选（拖动）</translation>
    </message>
    <message>
        <source>Take a Box from the Selection (drag)</source>
        <translation>框选减选（拖动）</translation>
    </message>
    <message>
        <source>Lasso (drag)</source>
        <translation>套索（拖动）</translation>
    </message>
    <message>
        <source>Select or Deselect a Key (click)</source>
        <translation>选择或取消选择关键帧（单击）</translation>
    </message>
    <message>
        <source>Select a Frame&apos;s Keys (click)</source>
        <translation>选择某一帧的关键帧（单击）</translation>
    </message>
    <message>
        <source>Insert a Key at the Pointer (click)</source>
        <translation>在指针处插入关键帧（单击）</translation>
    </message>
    <message>
        <source>Fine Motion (hold)</source>
        <translation>微调（按住）</translation>
    </message>
    <message>
        <source>Invert Snapping (hold)</source>
        <translation>反转吸附（按住）</translation>
    </message>
    <message>
        <source>Hold to One Axis (hold)</source>
        <translation>约束到单轴（按住）</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a key</source>
        <translation>“%1”不是按键</translation>
    </message>
    <message>
        <source>the keymap is not valid JSON: %1</source>
        <translation>键位映射不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>this is not a Keyloom keymap</source>
        <translation>这不是 Keyloom 键位映射</translation>
    </message>
    <message>
        <source>the keymap has version %1, and this Keyloom reads up to version %2</source>
        <translation>键位映射的版本为 %1，而此 Keyloom 最高可读取版本 %2</translation>
    </message>
    <message>
        <source>the binding of &apos;%1&apos; is not a list</source>
        <translation>“%1”的绑定不是列表</translation>
    </message>
    <message>
        <source>in the binding of &apos;%1&apos;: %2</source>
        <translation>在“%1”的绑定中：%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not Shift, Ctrl, Alt or Meta</source>
        <translation>“%1”不是 Shift、Ctrl、Alt 或 Meta</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a mouse button with keys to hold, such as Alt+Middle or K+Left</source>
        <translation>“%1”不是鼠标按键与需按住的键的组合，例如 Alt+Middle 或 K+Left</translation>
    </message>
    <message>
        <source>nothing moves it yet; key its motion first</source>
        <translation>尚无任何内容驱动它；请先为其运动设置关键帧</translation>
    </message>
    <message>
        <source>Any of these, with semicolons between them: %1</source>
        <translation>以下任意几项，用半角分号分隔：%1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was not understood. %2</source>
        <translation>无法识别“%1”。%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a range of distances, such as 0:500</source>
        <translation>“%1”不是距离范围，例如 0:500</translation>
    </message>
    <message>
        <source>each attached file has its own levels of detail; open it alone to change them</source>
        <translation>每个附加文件都有自己的细节级别；请单独打开该文件进行更改</translation>
    </message>
    <message>
        <source>this number follows the part&apos;s motion; turn that off to type one</source>
        <translation>此数值跟随部件的运动；请关闭该选项后再输入</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Follow the motion</source>
        <translation>跟随运动</translation>
    </message>
    <message>
        <source>Tooltip</source>
        <translation>工具提示</translation>
    </message>
    <message>
        <source>Wheel and detents</source>
        <translation>滚轮与卡位</translation>
    </message>
    <message>
        <source>Shown again by</source>
        <translation>重新显示控制量</translation>
    </message>
    <message>
        <source>Hidden by</source>
        <translation>隐藏控制量</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Light level</source>
        <translation>发光级别</translation>
    </message>
    <message>
        <source>A dataref that sets how brightly the lit texture glows</source>
        <translation>用于设置发光纹理亮度的 dataref</translation>
    </message>
    <message>
        <source>Dark at</source>
        <translation>最暗值</translation>
    </message>
    <message>
        <source>Bright at</source>
        <translation>最亮值</translation>
    </message>
    <message>
        <source>Level of detail</source>
        <translation>细节级别</translation>
    </message>
    <message>
        <source>The distances in metres at which it is drawn, such as 0:500. Empty means always.</source>
        <translation>绘制它的距离范围（米），例如 0:500。留空表示始终绘制。</translation>
    </message>
    <message>
        <source>Transparency</source>
        <translation>透明度</translation>
    </message>
    <message>
        <source>Opaque</source>
        <translation>不透明</translation>
    </message>
    <message>
        <source>Cut out</source>
        <translation>镂空</translation>
    </message>
    <message>
        <source>Blended</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Cut below</source>
        <translation>镂空阈值</translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation>光泽度</translation>
    </message>
    <message>
        <source>Polygon offset</source>
        <translation>多边形偏移</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Two-sided</source>
        <translation>双面</translation>
    </message>
    <message>
        <source>Casts a shadow</source>
        <translation>投射阴影</translation>
    </message>
    <message>
        <source>Stops the camera</source>
        <translation>阻挡摄像机</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number</source>
        <translation>“%1”不是数字</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not among the choices</source>
        <translation>“%1”不在可选项中</translation>
    </message>
    <message>
        <source>Moved by</source>
        <translation>运动控制量</translation>
    </message>
    <message>
        <source>The dataref that drives this part&apos;s keys</source>
        <translation>驱动此部件关键帧的 dataref</translation>
    </message>
    <message>
        <source>on &apos;%1&apos;, %2</source>
        <translation>在“%1”上，%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not apply here; choose a manipulator that has it</source>
        <translation>“%1”在此不适用；请选择具有该项的操纵器</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is scaled to nothing here, so its pivot cannot be changed</source>
        <translation>“%1”在此处被缩放为零，因此无法更改其轴心</translation>
    </message>
    <message>
        <source>there is no pose on the clipboard</source>
        <translation>剪贴板中没有姿态</translation>
    </message>
    <message>
        <source>nothing was pasted, because this scene has no node named %1</source>
        <translation>未粘贴任何内容，因为此场景中没有名为 %1 的节点</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>关节</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空对象</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>立方体</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球体</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>圆柱体</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>骨骼</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is scaled to nothing here, so nothing can keep its place below it</source>
        <translation>“%1”在此处被缩放为零，因此任何对象在其下都无法保持原位</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot hang below itself or one of its own children</source>
        <translation>“%1”不能置于自身或其子级之下</translation>
    </message>
    <message>
        <source>nodes would be nested more than %1 deep</source>
        <translation>节点的嵌套将超过 %1 层</translation>
    </message>
    <message>
        <source>select a sprite first</source>
        <translation>请先选择一个精灵</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Apply to</source>
        <translation>应用于</translation>
    </message>
    <message>
        <source>Selected keys</source>
        <translation>所选关键帧</translation>
    </message>
    <message>
        <source>Selected nodes</source>
        <translation>所选节点</translation>
    </message>
    <message>
        <source>Whole clip</source>
        <translation>整个片段</translation>
    </message>
    <message>
        <source>there are no curves to work on; open an animated file, or set some keys</source>
        <translation>没有可处理的曲线；请打开动画文件，或设置一些关键帧</translation>
    </message>
    <message>
        <source>no keys are selected</source>
        <translation>未选择任何关键帧</translation>
    </message>
    <message>
        <source>no selected node has a curve in this clip</source>
        <translation>所选节点在此片段中都没有曲线</translation>
    </message>
    <message>
        <source>Move what is left to frame 0</source>
        <translation>将剩余部分移到第 0 帧</translation>
    </message>
    <message>
        <source>Trim Clip</source>
        <translation>修剪片段</translation>
    </message>
    <message>
        <source>Cuts off all keys outside a range. The motion inside it stays.</source>
        <translation>剪掉范围之外的所有关键帧。范围内的运动保持不变。</translation>
    </message>
    <message>
        <source>fps</source>
        <translation>fps</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Put dense keys on the new frames</source>
        <translation>将密集关键帧对齐到新的帧</translation>
    </message>
    <message>
        <source>Retime Clip</source>
        <translation>重定时片段</translation>
    </message>
    <message>
        <source>Gives a clip another frame rate or speed, or a control&apos;s motion another range of values.</source>
        <translation>更改片段的帧率或速度，或更改控制量运动的取值范围。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>Turn quaternions into Euler curves</source>
        <translation>将四元数转为欧拉曲线</translation>
    </message>
    <message>
        <source>Reduce Keys</source>
        <translation>精简关键帧</translation>
    </message>
    <message>
        <source>Turns dense keys into few Bezier keys. On no frame does a joint or vertex move further than the tolerance.</source>
        <translation>将密集关键帧转为少量贝塞尔关键帧。在任何一帧上，关节或顶点的偏移都不会超出容差。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Smooth (Gaussian)</source>
        <translation>平滑（高斯）</translation>
    </message>
    <message>
        <source>Averages each key with those around it. It never overshoots, and it softens peaks.</source>
        <translation>将每个关键帧与其周围的关键帧取平均。不会过冲，但会削弱峰值。</translation>
    </message>
    <message>
        <source>Cutoff</source>
        <translation>截止频率</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>waves</source>
        <translation>个波</translation>
    </message>
    <message>
        <source>Smooth (Butterworth)</source>
        <translation>平滑（巴特沃斯）</translation>
    </message>
    <message>
        <source>Removes jitter that is faster than the cutoff, and keeps slower motion at its full size.</source>
        <translation>去除快于截止频率的抖动，并完整保留较慢运动的幅度。</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>程度</translation>
    </message>
    <message>
        <source>Blend to Neighbours</source>
        <translation>混合到相邻关键帧</translation>
    </message>
    <message>
        <source>Slides the selected keys towards the value of the key before them (left) or after them (right).</source>
        <translation>使所选关键帧向其前一个（左）或后一个（右）关键帧的值靠拢。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Bake Keys</source>
        <translation>烘焙关键帧</translation>
    </message>
    <message>
        <source>Replaces curves with evenly spaced linear keys.</source>
        <translation>用等间距的线性关键帧替换曲线。</translation>
    </message>
    <message>
        <source>Keep spins between distant keys</source>
        <translation>保留相距较远的关键帧之间的整圈旋转</translation>
    </message>
    <message>
        <source>Repair Euler Flips</source>
        <translation>修复欧拉翻转</translation>
    </message>
    <message>
        <source>Makes rotations take the short way between keys. The pose on every key stays the same.</source>
        <translation>使旋转在关键帧之间走最短路径。每个关键帧上的姿态保持不变。</translation>
    </message>
    <message>
        <source>a 2D node turns by one angle, which has no other form</source>
        <translation>2D 节点只按一个角度旋转，没有其他形式</translation>
    </message>
    <message>
        <source>no node is selected</source>
        <translation>未选择任何节点</translation>
    </message>
    <message>
        <source>this clip moves no node</source>
        <translation>此片段未驱动任何节点</translation>
    </message>
    <message>
        <source>the rotation has that form already</source>
        <translation>旋转已是该形式</translation>
    </message>
    <message>
        <source>Rewrote the rotation of %1, in every clip. %2 keys became %3.</source>
        <translation>已在所有片段中改写 %1 的旋转。%2 个关键帧变为 %3 个。</translation>
    </message>
    <message>
        <source>Euler, in the safest order</source>
        <translation>欧拉，采用最安全的顺序</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Change Rotation Form</source>
        <translation>更改旋转形式</translation>
    </message>
    <message>
        <source>Rewrites a rotation in another Euler order, as a quaternion, or as an axis and angle. The motion stays.</source>
        <translation>将旋转改写为另一种欧拉顺序、四元数或轴角。运动保持不变。</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>衰减</translation>
    </message>
    <message>
        <source>The best cycle runs from %1 to %2. Its two ends are %3 apart on average.</source>
        <translation>最佳循环为 %1 到 %2。其两端平均相差 %3。</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>最短</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最长</translation>
    </message>
    <message>
        <source>Trim the clip to it</source>
        <translation>将片段修剪到该范围</translation>
    </message>
    <message>
        <source>Find Best Cycle</source>
        <translation>查找最佳循环</translation>
    </message>
    <message>
        <source>Finds the stretch whose two ends are most alike in pose and velocity. Play to judge it.</source>
        <translation>查找两端的姿态和速度最接近的区段。可播放以判断效果。</translation>
    </message>
    <message>
        <source>Blend over</source>
        <translation>混合范围</translation>
    </message>
    <message>
        <source>Keep the root&apos;s travel</source>
        <translation>保留根节点位移</translation>
    </message>
    <message>
        <source>Blend Loop Seam</source>
        <translation>混合循环接缝</translation>
    </message>
    <message>
        <source>Bends the end of the clip so that it meets the start in pose and in velocity.</source>
        <translation>调整片段末尾，使其姿态和速度与开头衔接。</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>根节点</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>去除</translation>
    </message>
    <message>
        <source>The steady advance</source>
        <translation>匀速前进</translation>
    </message>
    <message>
        <source>All ground motion</source>
        <translation>所有地面运动</translation>
    </message>
    <message>
        <source>Move it to a Root Motion node</source>
        <translation>将其移到 Root Motion 节点</translation>
    </message>
    <message>
        <source>Remove or Extract Root Travel</source>
        <translation>移除或提取根节点位移</translation>
    </message>
    <message>
        <source>Makes the clip play in place, or moves its travel to a node of its own for a game engine.</source>
        <translation>使片段原地播放，或将其位移移到单独的节点上供游戏引擎使用。</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动 %1</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>旋转 %1</translation>
    </message>
    <message>
        <source>Offset a Range</source>
        <translation>偏移一段范围</translation>
    </message>
    <message>
        <source>Moves or turns the selected nodes over a range, along the world&apos;s axes, and fades that out on each side.</source>
        <translation>在一段范围内沿世界坐标轴移动或旋转所选节点，并在两侧逐渐淡出。</translation>
    </message>
    <message>
        <source>Hold it as at</source>
        <translation>固定位置取自</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>开头</translation>
    </message>
    <message>
        <source>The middle</source>
        <translation>中间</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>末尾</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>骨骼</translation>
    </message>
    <message>
        <source>Hold its rotation too</source>
        <translation>同时固定其旋转</translation>
    </message>
    <message>
        <source>Pin a Foot</source>
        <translation>固定脚部</translation>
    </message>
    <message>
        <source>Holds the selected foot or hand still over a range, by turning the bones above it.</source>
        <translation>通过旋转上级骨骼，使所选的脚或手在一段范围内保持不动。</translation>
    </message>
    <message>
        <source>%1 is locked, so it was not changed. Click its padlock to unlock it.</source>
        <translation>%1 已锁定，因此未更改。单击其锁形图标可解锁。</translation>
    </message>
    <message>
        <source>%1 channels, from %2 on, are locked, so they were not changed. Click a padlock to unlock one.</source>
        <translation>从 %2 起的 %1 个通道已锁定，因此未更改。单击锁形图标可解锁相应通道。</translation>
    </message>
    <message>
        <source>%1 of &apos;%2&apos;</source>
        <translation>“%2”的%1</translation>
    </message>
    <message>
        <source>the attachment&apos;s place</source>
        <translation>附加对象的位置</translation>
    </message>
    <message>
        <source>an aircraft must start with the lines I, 1100 Version and ACF; save an older one again in Plane Maker</source>
        <translation>飞机文件必须以 I、1100 Version 和 ACF 这几行开头；较旧的文件请在 Plane Maker 中重新保存</translation>
    </message>
    <message>
        <source>there are more than %1 attachments</source>
        <translation>附加对象超过 %1 个</translation>
    </message>
    <message>
        <source>the attached object &apos;%1&apos; is absent</source>
        <translation>附加对象“%1”不存在</translation>
    </message>
    <message>
        <source>this attached object was left out: %1</source>
        <translation>此附加对象已略去：%1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; rides on a wing, body or gear of the flight model, which is not followed here; it is shown at its offset alone</source>
        <translation>“%1”附着在飞行模型的机翼、机身或起落架上，此处不会跟随它们；仅按其偏移量显示</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is turned by heading, then pitch, then roll; that order has not been checked in the simulator</source>
        <translation>“%1”依次按航向、俯仰、滚转旋转；此顺序尚未在模拟器中验证</translation>
    </message>
    <message>
        <source>X-Plane aircraft</source>
        <translation>X-Plane 飞机</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be baked, and its %2 frames are more than the limit of %3; shorten the clip</source>
        <translation>“%1”必须烘焙，但其 %2 帧超出了 %3 帧的上限；请缩短片段</translation>
    </message>
    <message>
        <source>repeated or unwritable names became %1</source>
        <translation>重复或无法写入的名称已改为 %1</translation>
    </message>
    <message>
        <source>the cycles or extrapolation of %1 were baked from frame %2 to %3, and stop beyond them</source>
        <translation>%1 的循环或外插已从第 %2 帧烘焙到第 %3 帧，超出此范围即停止</translation>
    </message>
    <message>
        <source>%1 shear as they move, which the format cannot follow</source>
        <translation>%1 在运动时会产生切变，该格式无法表现</translation>
    </message>
    <message>
        <source>%1 keys that end a Bezier segment were written as BEZIER, to keep their handles; the motion is the same</source>
        <translation>%1 个位于贝塞尔段末端的关键帧已写为 BEZIER，以保留其控制柄；运动不变</translation>
    </message>
    <message>
        <source>the meshes were left out, as asked</source>
        <translation>已按要求略去网格</translation>
    </message>
    <message>
        <source>the skin of %1 became rigid pieces, each on its strongest bone</source>
        <translation>%1 的蒙皮已变为刚性分块，各自跟随其权重最大的骨骼</translation>
    </message>
    <message>
        <source>there is no mesh file to undo a pose in</source>
        <translation>没有可用于还原姿态的网格文件</translation>
    </message>
    <message>
        <source>the meshes were left out: %1</source>
        <translation>网格已略去：%1</translation>
    </message>
    <message>
        <source>this is not keyframe text: it has no &apos;o&apos;, &apos;fps&apos;, &apos;start&apos; or &apos;end&apos; line</source>
        <translation>这不是关键帧文本：其中没有 &apos;o&apos;、&apos;fps&apos;、&apos;start&apos; 或 &apos;end&apos; 行</translation>
    </message>
    <message>
        <source>Keyframe text (.ani)</source>
        <translation>关键帧文本 (.ani)</translation>
    </message>
    <message>
        <source>the first frame</source>
        <translation>起始帧</translation>
    </message>
    <message>
        <source>the last frame</source>
        <translation>结束帧</translation>
    </message>
    <message>
        <source>the frame rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>the frame rate must be above 0</source>
        <translation>帧率必须大于 0</translation>
    </message>
    <message>
        <source>unknown statement &apos;%1&apos; was skipped</source>
        <translation>已跳过未知语句“%1”</translation>
    </message>
    <message>
        <source>&apos;o&apos; has no name; write the object&apos;s name after it</source>
        <translation>&apos;o&apos; 缺少名称；请在其后写上对象名称</translation>
    </message>
    <message>
        <source>there are more than %1 objects</source>
        <translation>对象超过 %1 个</translation>
    </message>
    <message>
        <source>&apos;fc&apos; stands before any object; put an &apos;o NAME&apos; line above it</source>
        <translation>&apos;fc&apos; 出现在所有对象之前；请在其上方添加一行 &apos;o NAME&apos;</translation>
    </message>
    <message>
        <source>the track &apos;%1&apos; and its keys were skipped; the kinds are location, rotation and scaling</source>
        <translation>已跳过轨道“%1”及其关键帧；可用的类型为 location、rotation 和 scaling</translation>
    </message>
    <message>
        <source>the track&apos;s axis is &apos;%1&apos;; it must be 0, 1 or 2</source>
        <translation>轨道的轴为“%1”；它必须是 0、1 或 2</translation>
    </message>
    <message>
        <source>this track repeats the one on line %1, and replaces it</source>
        <translation>此轨道与第 %1 行的轨道重复，并将其替换</translation>
    </message>
    <message>
        <source>&apos;mod&apos; stands outside a track; put an &apos;fc&apos; line above it</source>
        <translation>&apos;mod&apos; 位于轨道之外；请在其上方添加一行 &apos;fc&apos;</translation>
    </message>
    <message>
        <source>unknown modifier &apos;%1&apos; was skipped</source>
        <translation>已跳过未知修改器“%1”</translation>
    </message>
    <message>
        <source>&apos;kf&apos; stands outside a track; put an &apos;fc&apos; line above it</source>
        <translation>&apos;kf&apos; 位于轨道之外；请在其上方添加一行 &apos;fc&apos;</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 keys</source>
        <translation>关键帧超出了 %1 个的上限</translation>
    </message>
    <message>
        <source>the key&apos;s frame</source>
        <translation>关键帧的帧号</translation>
    </message>
    <message>
        <source>the key&apos;s value</source>
        <translation>关键帧的值</translation>
    </message>
    <message>
        <source>unknown mode &apos;%1&apos; was read as LINEAR</source>
        <translation>未知模式“%1”已按 LINEAR 读取</translation>
    </message>
    <message>
        <source>a handle&apos;s frame</source>
        <translation>控制柄的帧号</translation>
    </message>
    <message>
        <source>a handle&apos;s value</source>
        <translation>控制柄的值</translation>
    </message>
    <message>
        <source>this key is out of order; the track&apos;s keys were sorted</source>
        <translation>此关键帧顺序有误；已对该轨道的关键帧排序</translation>
    </message>
    <message>
        <source>frame %1 has a key already; this one replaces it</source>
        <translation>第 %1 帧已有关键帧；此关键帧会将其替换</translation>
    </message>
    <message>
        <source>this track has no keys, and was skipped</source>
        <translation>此轨道没有关键帧，已跳过</translation>
    </message>
    <message>
        <source>&apos;end&apos; lies before &apos;start&apos;; they were swapped</source>
        <translation>&apos;end&apos; 早于 &apos;start&apos;；已将两者互换</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is scaled to nothing on frame %2, so that pose cannot be undone; export the mesh on another frame</source>
        <translation>“%1”在第 %2 帧被缩放为零，因此无法还原该姿态；请在其他帧导出网格</translation>
    </message>
    <message>
        <source>no mesh is named for %1, and no object for the meshes %2; check that the names agree</source>
        <translation>%1 没有同名的网格，网格 %2 也没有同名的对象；请检查名称是否一致</translation>
    </message>
    <message>
        <source>no mesh is named for %1</source>
        <translation>%1 没有同名的网格</translation>
    </message>
    <message>
        <source>the meshes %1 have no tracks, and stand still</source>
        <translation>网格 %1 没有轨道，保持静止</translation>
    </message>
    <message>
        <source>Assimp did not finish within %1 s, so the file is probably damaged; set KEYLOOM_IMPORT_SECONDS to allow it longer</source>
        <translation>Assimp 未在 %1 秒内完成，文件可能已损坏；可设置 KEYLOOM_IMPORT_SECONDS 以延长时限</translation>
    </message>
    <message>
        <source>cannot start %1; install Keyloom again</source>
        <translation>无法启动 %1；请重新安装 Keyloom</translation>
    </message>
    <message>
        <source>Assimp crashed on this file, so it is probably damaged; export it again</source>
        <translation>Assimp 处理此文件时崩溃，文件可能已损坏；请重新导出</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; has fewer keys than frames on %2. Assimp drops steps and tangents, so the motion between keys is linear and may differ from the original; export with a key on every frame to be sure</source>
        <translation>片段“%1”在 %2 上的关键帧数少于帧数。Assimp 会丢弃阶梯和切线，因此关键帧之间的运动是线性的，可能与原始运动不同；为确保准确，请在导出时为每一帧设置关键帧</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; does not say how fast it plays; 25 frames a second was assumed</source>
        <translation>片段“%1”未说明播放速度；已假定为每秒 25 帧</translation>
    </message>
    <message>
        <source>the vertex animation of clip &apos;%1&apos; was dropped</source>
        <translation>片段“%1”的顶点动画已丢弃</translation>
    </message>
    <message>
        <source>there are more than %1 nodes</source>
        <translation>节点超过 %1 个</translation>
    </message>
    <message>
        <source>the ambient light &apos;%1&apos; was dropped</source>
        <translation>环境光“%1”已丢弃</translation>
    </message>
    <message>
        <source>the lenses of the cameras %1 were dropped; their nodes were kept</source>
        <translation>摄像机 %1 的镜头已丢弃；其节点已保留</translation>
    </message>
    <message>
        <source>no node is named %1, so the motion, weights or lights meant for them were dropped</source>
        <translation>没有名为 %1 的节点，因此用于它们的运动、权重或灯光已丢弃</translation>
    </message>
    <message>
        <source>several nodes are named %1, and Assimp does not say which one a track or skin means; they were taken in order, so check them, or give them different names</source>
        <translation>有多个节点名为 %1，而 Assimp 未说明轨道或蒙皮指的是哪一个；已按顺序对应，请检查，或为它们指定不同的名称</translation>
    </message>
    <message>
        <source>Assimp found nothing in this file: it is empty, damaged, or of another kind</source>
        <translation>Assimp 在此文件中未找到任何内容：文件为空、已损坏或属于其他类型</translation>
    </message>
    <message>
        <source>of the textures of %1, only the colour, emission and normal maps were kept</source>
        <translation>%1 的纹理中仅保留了颜色、自发光和法线贴图</translation>
    </message>
    <message>
        <source>a face of mesh &apos;%1&apos; uses a vertex that does not exist</source>
        <translation>网格“%1”的某个面使用了不存在的顶点</translation>
    </message>
    <message>
        <source>only one set of UVs and colours was kept for %1</source>
        <translation>仅为 %1 保留了一组 UV 和颜色</translation>
    </message>
    <message>
        <source>Assimp says: %1</source>
        <translation>Assimp 报告：%1</translation>
    </message>
    <message>
        <source>this is not a kind of file that Keyloom opens; &apos;keyloom-cli formats&apos; lists those</source>
        <translation>Keyloom 无法打开此类文件；&apos;keyloom-cli formats&apos; 可列出支持的类型</translation>
    </message>
    <message>
        <source>the file asks for far more memory than its size explains, so it is probably damaged</source>
        <translation>文件请求的内存远超其大小所需，因此可能已损坏</translation>
    </message>
    <message>
        <source>Assimp cannot read this file: %1</source>
        <translation>Assimp 无法读取此文件：%1</translation>
    </message>
    <message>
        <source>this kind of file names no unit, so its numbers were taken as metres; set the units if they are not</source>
        <translation>此类文件不注明单位，因此其数值已按米处理；若非如此，请设置单位</translation>
    </message>
    <message>
        <source>%1 is out of range: its %2 elements do not fit in the %3 bytes of its buffer view</source>
        <translation>%1 超出范围：其缓冲区视图的 %3 字节容纳不下它的 %2 个元素</translation>
    </message>
    <message>
        <source>%1 has no valid component type</source>
        <translation>%1 没有有效的分量类型</translation>
    </message>
    <message>
        <source>a sparse index of %1 is out of range</source>
        <translation>%1 的某个稀疏索引超出范围</translation>
    </message>
    <message>
        <source>%1 has the wrong type for its use, or no count</source>
        <translation>%1 的类型与其用途不符，或缺少数量</translation>
    </message>
    <message>
        <source>this is version %1 of binary glTF; Keyloom reads version 2</source>
        <translation>这是版本 %1 的二进制 glTF；Keyloom 可读取版本 2</translation>
    </message>
    <message>
        <source>the file is shorter than its header says, so it was probably cut short</source>
        <translation>文件比其文件头声明的短，可能已被截断</translation>
    </message>
    <message>
        <source>the chunk at byte %1 runs past the end of the file</source>
        <translation>位于字节 %1 处的数据块超出了文件末尾</translation>
    </message>
    <message>
        <source>the file does not start with a JSON chunk, so it is damaged</source>
        <translation>文件不是以 JSON 数据块开头，因此已损坏</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be an array</source>
        <translation>“%1”必须是数组</translation>
    </message>
    <message>
        <source>there is no %1[%2]: the file has %3 of them</source>
        <translation>不存在 %1[%2]：文件中只有 %3 个</translation>
    </message>
    <message>
        <source>%1 has no data</source>
        <translation>%1 没有数据</translation>
    </message>
    <message>
        <source>buffer &apos;%1&apos; is not a local file, and Keyloom fetches nothing from a network</source>
        <translation>缓冲区“%1”不是本地文件，而 Keyloom 不会从网络获取任何内容</translation>
    </message>
    <message>
        <source>buffer &apos;%1&apos; was not found; put it beside the file</source>
        <translation>未找到缓冲区“%1”；请将其放在文件所在的文件夹中</translation>
    </message>
    <message>
        <source>buffer &apos;%1&apos;: %2</source>
        <translation>缓冲区“%1”：%2</translation>
    </message>
    <message>
        <source>%1 runs past the end of its buffer, which has %2 bytes and may have been cut short</source>
        <translation>%1 超出了其缓冲区的末尾，该缓冲区有 %2 字节，可能已被截断</translation>
    </message>
    <message>
        <source>the %1 of &apos;%2&apos; in %3 has no valid sampler: it needs a known interpolation, and a value for each time</source>
        <translation>%3 中“%2”的 %1 没有有效的采样器：需要已知的插值方式，且每个时间点都要有值</translation>
    </message>
    <message>
        <source>the %1 of &apos;%2&apos; in clip &apos;%3&apos;: %4</source>
        <translation>片段“%3”中“%2”的 %1：%4</translation>
    </message>
    <message>
        <source>its turns would take more than the limit of %1 keys</source>
        <translation>其旋转所需的关键帧将超出 %1 个的上限</translation>
    </message>
    <message>
        <source>its %1 frames are more than the limit of %2; shorten the clip</source>
        <translation>其 %1 帧超出了 %2 帧的上限；请缩短片段</translation>
    </message>
    <message>
        <source>the curves of %1 have no exact form in glTF, and were fitted within the tolerance</source>
        <translation>%1 的曲线在 glTF 中没有精确的表示形式，已在容差内拟合</translation>
    </message>
    <message>
        <source>steps among the other keys of %1 became ramps of 1/256 of a frame</source>
        <translation>%1 中夹在其他关键帧之间的阶梯已变为时长 1/256 帧的斜坡</translation>
    </message>
    <message>
        <source>the cycles or extrapolation of %1 were baked over their clips, and stop beyond them</source>
        <translation>%1 的循环或外插已在各自的片段范围内烘焙，超出范围即停止</translation>
    </message>
    <message>
        <source>a mesh&apos;s Draco data is damaged: %1</source>
        <translation>某个网格的 Draco 数据已损坏：%1</translation>
    </message>
    <message>
        <source>a mesh&apos;s Draco data lacks one of its attributes</source>
        <translation>某个网格的 Draco 数据缺少一项属性</translation>
    </message>
    <message>
        <source>this is JSON of another kind: glTF has an &apos;asset&apos; with a &apos;version&apos;</source>
        <translation>这是其他类型的 JSON：glTF 应有包含 &apos;version&apos; 的 &apos;asset&apos;</translation>
    </message>
    <message>
        <source>this is glTF %1; Keyloom reads version 2</source>
        <translation>这是 glTF %1；Keyloom 可读取版本 2</translation>
    </message>
    <message>
        <source>the file requires the extensions %1, which Keyloom lacks; export it without them</source>
        <translation>文件需要扩展 %1，而 Keyloom 不支持；请在导出时不使用这些扩展</translation>
    </message>
    <message>
        <source>%1 has two parents, or is in a cycle of nodes</source>
        <translation>%1 有两个父级，或处于节点环路中</translation>
    </message>
    <message>
        <source>%1 is its own ancestor, in a cycle of nodes</source>
        <translation>%1 处于节点环路中，是其自身的祖先</translation>
    </message>
    <message>
        <source>the node &apos;Scene axes&apos; was added, to turn the scene&apos;s own axes and units into Y up and metres</source>
        <translation>已添加节点“Scene axes”，用于将场景自身的坐标轴和单位转换为 Y 轴向上和米</translation>
    </message>
    <message>
        <source>the textures of %1 that need a second set of UVs were dropped</source>
        <translation>%1 中需要第二组 UV 的纹理已丢弃</translation>
    </message>
    <message>
        <source>texture &apos;%1&apos; is not a local file, and Keyloom fetches nothing from a network</source>
        <translation>纹理“%1”不是本地文件，而 Keyloom 不会从网络获取任何内容</translation>
    </message>
    <message>
        <source>the missing or damaged textures %1 were left out</source>
        <translation>缺失或损坏的纹理 %1 已略去</translation>
    </message>
    <message>
        <source>the night textures %1 were left out, since they would glow by day too</source>
        <translation>夜间纹理 %1 已略去，因为它们在白天也会发光</translation>
    </message>
    <message>
        <source>the attributes of %1 have different counts</source>
        <translation>%1 各属性的数量不一致</translation>
    </message>
    <message>
        <source>a primitive of %1 has no valid mode</source>
        <translation>%1 的某个图元没有有效的模式</translation>
    </message>
    <message>
        <source>an index of %1 is out of range: it names a vertex that does not exist</source>
        <translation>%1 的某个索引超出范围：它指向不存在的顶点</translation>
    </message>
    <message>
        <source>%1 has more morph targets than the limit of 65,471</source>
        <translation>%1 的变形目标超出了 65,471 个的上限</translation>
    </message>
    <message>
        <source>%1 has fewer inverse bind matrices than joints</source>
        <translation>%1 的逆绑定矩阵数少于关节数</translation>
    </message>
    <message>
        <source>a vertex of %1 names a joint that its skin does not have</source>
        <translation>%1 的某个顶点引用了其蒙皮中没有的关节</translation>
    </message>
    <message>
        <source>a number is too large for glTF&apos;s single precision</source>
        <translation>某个数值过大，超出 glTF 的单精度范围</translation>
    </message>
    <message>
        <source>the file would be larger than the limit of %1 GB</source>
        <translation>文件将超出 %1 GB 的上限</translation>
    </message>
    <message>
        <source>it would take more than the limit of %1 keys; allow a larger tolerance</source>
        <translation>所需关键帧将超出 %1 个的上限；请放宽容差</translation>
    </message>
    <message>
        <source>the control &apos;%1&apos; loops too many times within its range to be baked</source>
        <translation>控制量“%1”在其范围内循环次数过多，无法烘焙</translation>
    </message>
    <message>
        <source>the undrawn surfaces of %1 were left out</source>
        <translation>%1 中不绘制的表面已略去</translation>
    </message>
    <message>
        <source>%1 markers, such as emitters, were left out</source>
        <translation>已略去 %1 个标记（如发射器）</translation>
    </message>
    <message>
        <source>the bindings of clips to controls were left out</source>
        <translation>片段与控制量的绑定已略去</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; now starts at frame 0 instead of %2</source>
        <translation>片段“%1”现在从第 0 帧而非第 %2 帧开始</translation>
    </message>
    <message>
        <source>the controls %1 became clips that go through their ranges in two seconds; at rest each is 0</source>
        <translation>控制量 %1 已变为在两秒内走完各自范围的片段；静置时均为 0</translation>
    </message>
    <message>
        <source>the shear of the animated node &apos;%1&apos; was dropped</source>
        <translation>动画节点“%1”的切变已丢弃</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; moves %2 more than once; only the last motion was kept</source>
        <translation>片段“%1”多次驱动 %2；仅保留了最后一个运动</translation>
    </message>
    <message>
        <source>a key of &apos;%1&apos; has a time that is not a number</source>
        <translation>“%1”的某个关键帧的时间不是数字</translation>
    </message>
    <message>
        <source>the file gives no frame rate; %1 fits its keys best</source>
        <translation>文件未给出帧率；%1 与其关键帧最吻合</translation>
    </message>
    <message>
        <source>this is not a Keyloom project: it does not start like one</source>
        <translation>这不是 Keyloom 项目：文件开头不符</translation>
    </message>
    <message>
        <source>the project is cut short; restore it from a backup</source>
        <translation>项目已被截断；请从备份恢复</translation>
    </message>
    <message>
        <source>the project is damaged: it has no format version; restore it from a backup</source>
        <translation>项目已损坏：缺少格式版本；请从备份恢复</translation>
    </message>
    <message>
        <source>the project has format version %1, and this Keyloom reads up to %2; update Keyloom</source>
        <translation>项目的格式版本为 %1，而此 Keyloom 最高可读取版本 %2；请更新 Keyloom</translation>
    </message>
    <message>
        <source>the project is damaged: its checksum does not match; restore it from a backup</source>
        <translation>项目已损坏：校验和不匹配；请从备份恢复</translation>
    </message>
    <message>
        <source>the project is damaged at byte %1; restore it from a backup</source>
        <translation>项目在字节 %1 处损坏；请从备份恢复</translation>
    </message>
    <message>
        <source>a number of the animation</source>
        <translation>动画中的某个数值</translation>
    </message>
    <message>
        <source>a number of the animation is too large</source>
        <translation>动画中的某个数值过大</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>%1 (slide)</source>
        <translation>%1（滑动）</translation>
    </message>
    <message>
        <source>Fixed turn</source>
        <translation>固定旋转</translation>
    </message>
    <message>
        <source>%1 (turn)</source>
        <translation>%1（旋转）</translation>
    </message>
    <message>
        <source>%1 (hide)</source>
        <translation>%1（隐藏）</translation>
    </message>
    <message>
        <source>%1 (show)</source>
        <translation>%1（显示）</translation>
    </message>
    <message>
        <source>two keys of &apos;%1&apos; stand at %2 with different values</source>
        <translation>“%1”有两个关键帧同在 %2 处，但值不同</translation>
    </message>
    <message>
        <source>At the end of a table they give the mean of the two values, which nobody keyed.</source>
        <translation>在表的末端，它们会得出两个值的平均值，而没有人设置过这个值。</translation>
    </message>
    <message>
        <source>The part jumps there, and readers disagree on which value holds.</source>
        <translation>部件会在该处跳变，且各读取程序对取哪个值并不一致。</translation>
    </message>
    <message>
        <source>a table of &apos;%1&apos; stops at %2 and runs on from there, while others go to %3</source>
        <translation>“%1”的一个表止于 %2 并从该处继续延伸，而其他表到 %3 为止</translation>
    </message>
    <message>
        <source>X-Plane never clamps, so the part keeps moving past its last key.</source>
        <translation>X-Plane 从不钳制数值，因此部件在最后一个关键帧之后仍会继续运动。</translation>
    </message>
    <message>
        <source>Add a Holding Key</source>
        <translation>添加保持关键帧</translation>
    </message>
    <message>
        <source>a command of &apos;%1&apos; loops, but never moves</source>
        <translation>“%1”的一条命令设有循环，但从不运动</translation>
    </message>
    <message>
        <source>A loop binds to the command just before it, so the one that was meant does not loop.</source>
        <translation>循环绑定到紧邻其前的命令，因此原本想要循环的命令不会循环。</translation>
    </message>
    <message>
        <source>the show on &apos;%1&apos; does nothing, since nothing has hidden the part</source>
        <translation>“%1”上的显示规则不起作用，因为该部件未被隐藏过</translation>
    </message>
    <message>
        <source>A show does not mean &quot;only in this range&quot;: the part is always drawn.</source>
        <translation>显示规则并不表示“仅在此范围内”：该部件始终会被绘制。</translation>
    </message>
    <message>
        <source>the keys of &apos;%1&apos; are out of order</source>
        <translation>“%1”的关键帧顺序有误</translation>
    </message>
    <message>
        <source>The simulator sorts them and its scenery editor does not; it is often a typing mistake. An export writes them in order.</source>
        <translation>模拟器会对其排序，而其地景编辑器不会；这往往是输入错误。导出时会按顺序写入。</translation>
    </message>
    <message>
        <source>this loop has no effect: the command before it has no dataref</source>
        <translation>此循环不起作用：其前面的命令没有 dataref</translation>
    </message>
    <message>
        <source>animation blocks draw nothing (%1 in all)</source>
        <translation>动画块未绘制任何内容（共 %1 个）</translation>
    </message>
    <message>
        <source>The simulator runs them on every frame, and a mesh may have gone missing from one. An optimised export drops them.</source>
        <translation>模拟器每帧都会运行它们，且其中可能有网格丢失。优化导出会将其丢弃。</translation>
    </message>
    <message>
        <source>an optimised export would need %1 animation commands instead of %2</source>
        <translation>优化导出只需 %1 条动画命令，而非 %2 条</translation>
    </message>
    <message>
        <source>The simulator runs every command on every frame; convert --optimize changes no motion.</source>
        <translation>模拟器每帧都会运行每条命令；convert --optimize 不会改变任何运动。</translation>
    </message>
    <message>
        <source>Animation commands</source>
        <translation>动画命令</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>绘制调用</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>关键帧</translation>
    </message>
    <message>
        <source>the manipulator of &apos;%1&apos; keeps its old numbers, since %2</source>
        <translation>“%1”的操纵器保留了原有数值，因为%2</translation>
    </message>
    <message>
        <source>%1 draws kept their order, since they are translucent or have a polygon offset</source>
        <translation>%1 个绘制调用保持了原有顺序，因为它们是半透明的或带有多边形偏移</translation>
    </message>
    <message>
        <source>%1 draws kept their order, since the texture is missing and may be translucent</source>
        <translation>%1 个绘制调用保持了原有顺序，因为纹理缺失且可能是半透明的</translation>
    </message>
    <message>
        <source>the file was rebuilt without its comments, since its parts no longer share one texture</source>
        <translation>文件已重建且未保留注释，因为其部件不再共用一张纹理</translation>
    </message>
    <message>
        <source>lights became spill lights; check their sizes in the simulator</source>
        <translation>灯光已变为溢光灯（spill light）；请在模拟器中检查其大小</translation>
    </message>
    <message>
        <source>the comments at the ends of %1 vertex and index lines were dropped, since those are numbered afresh</source>
        <translation>%1 个顶点行和索引行末尾的注释已丢弃，因为这些行已重新编号</translation>
    </message>
    <message>
        <source>it was not optimised, since nothing may be moved across its IF lines</source>
        <translation>未进行优化，因为任何内容都不能跨越其 IF 行移动</translation>
    </message>
    <message>
        <source>the file&apos;s own structure was kept, since it needs fewer commands</source>
        <translation>已保留文件自身的结构，因为它所需的命令更少</translation>
    </message>
    <message>
        <source>the file was rebuilt, since its edits no longer fit its own structure</source>
        <translation>文件已重建，因为所做的编辑不再适合其自身的结构</translation>
    </message>
    <message>
        <source>%1 comments among the commands were dropped</source>
        <translation>命令之间的 %1 条注释已丢弃</translation>
    </message>
    <message>
        <source>unknown directives were moved to the top of the file</source>
        <translation>未知指令已移到文件顶部</translation>
    </message>
    <message>
        <source>the textures %1 cannot be found from the output&apos;s folder; copy them there</source>
        <translation>从输出文件夹找不到纹理 %1；请将其复制到该处</translation>
    </message>
    <message>
        <source>the changing scale of %1 was fixed at its start</source>
        <translation>%1 的缩放变化已固定为起始值</translation>
    </message>
    <message>
        <source>%1 shear as they turn, which the format cannot follow</source>
        <translation>%1 在旋转时会产生切变，该格式无法表现</translation>
    </message>
    <message>
        <source>the cycles of %1 cannot be a loop, and stop at their keys</source>
        <translation>%1 的循环无法写为循环命令，会在其关键帧处停止</translation>
    </message>
    <message>
        <source>the loose points of %1 were left out</source>
        <translation>%1 的孤立点已略去</translation>
    </message>
    <message>
        <source>the drag manipulators of %1 are stale: they still describe the motion from before it was edited</source>
        <translation>%1 的拖动操纵器已过时：它们描述的仍是编辑之前的运动</translation>
    </message>
    <message>
        <source>the unbound motion of %1 loops on %2</source>
        <translation>%1 未绑定的运动在 %2 上循环</translation>
    </message>
    <message>
        <source>the clips %1 were left out, since another moves the same parts; bind each to a dataref to keep it</source>
        <translation>片段 %1 已略去，因为另一个片段驱动了相同的部件；如需保留，请将各片段绑定到 dataref</translation>
    </message>
    <message>
        <source>this is an X-Plane object of version %1; Keyloom reads version 800, so convert it first</source>
        <translation>这是版本 %1 的 X-Plane 对象；Keyloom 可读取版本 800，请先转换</translation>
    </message>
    <message>
        <source>an X-Plane object must start with the lines I, 800 and OBJ</source>
        <translation>X-Plane 对象必须以 I、800 和 OBJ 这几行开头</translation>
    </message>
    <message>
        <source>what depends on this condition is shown as if it held</source>
        <translation>依赖此条件的内容按条件成立时显示</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is unknown; it is kept, but has no effect here</source>
        <translation>“%1”无法识别；已保留，但在此不起作用</translation>
    </message>
    <message>
        <source>the draw&apos;s count is not a multiple of %1; what is left over was dropped</source>
        <translation>绘制调用的数量值不是 %1 的倍数；多余部分已丢弃</translation>
    </message>
    <message>
        <source>Mesh, line %1</source>
        <translation>网格，第 %1 行</translation>
    </message>
    <message>
        <source>the level&apos;s near distance</source>
        <translation>级别的近距离</translation>
    </message>
    <message>
        <source>the level&apos;s far distance</source>
        <translation>级别的远距离</translation>
    </message>
    <message>
        <source>this key stands outside its table; put the table&apos;s _begin line above it</source>
        <translation>此关键帧位于其表之外；请在其上方添加该表的 _begin 行</translation>
    </message>
    <message>
        <source>this line ends a table that is not open, and was dropped</source>
        <translation>此行结束的是未打开的表，已丢弃</translation>
    </message>
    <message>
        <source>blocks are nested more than %1 deep</source>
        <translation>块的嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>this ANIM_end has no ANIM_begin, and was dropped</source>
        <translation>此 ANIM_end 没有对应的 ANIM_begin，已丢弃</translation>
    </message>
    <message>
        <source>this ANIM_begin is never closed; an ANIM_end was added</source>
        <translation>此 ANIM_begin 未闭合；已添加 ANIM_end</translation>
    </message>
    <message>
        <source>the loop&apos;s period</source>
        <translation>循环周期</translation>
    </message>
    <message>
        <source>this table is never closed; its end was added</source>
        <translation>此表未闭合；已添加其结束行</translation>
    </message>
    <message>
        <source>POINT_COUNTS should be %1; the tables were read as they are</source>
        <translation>POINT_COUNTS 应为 %1；各表已按原样读取</translation>
    </message>
    <message>
        <source>X-Plane object (OBJ8)</source>
        <translation>X-Plane 对象 (OBJ8)</translation>
    </message>
    <message>
        <source>a coordinate of the position</source>
        <translation>位置的某个坐标</translation>
    </message>
    <message>
        <source>the light&apos;s direction must be three finite numbers</source>
        <translation>灯光的方向必须是三个有限数值</translation>
    </message>
    <message>
        <source>each texture has an object of its own, as asked</source>
        <translation>已按要求为每张纹理生成单独的对象</translation>
    </message>
    <message>
        <source>%1 is %2; it must be a whole number, 0 or more</source>
        <translation>%1为 %2；它必须是不小于 0 的整数</translation>
    </message>
    <message>
        <source>the draw asks for %1 entries from %2 on, and its table has only %3</source>
        <translation>绘制调用请求从 %2 起的 %1 个条目，而其表中只有 %3 个</translation>
    </message>
    <message>
        <source>an index</source>
        <translation>某个索引</translation>
    </message>
    <message>
        <source>a number of the vertex</source>
        <translation>顶点的某个数值</translation>
    </message>
    <message>
        <source>a number of the vertex is too large</source>
        <translation>顶点的某个数值过大</translation>
    </message>
    <message>
        <source>the draw&apos;s offset</source>
        <translation>绘制调用的偏移量</translation>
    </message>
    <message>
        <source>the draw&apos;s count</source>
        <translation>绘制调用的数量值</translation>
    </message>
    <message>
        <source>the draw uses vertex %1, and its table has only %2</source>
        <translation>绘制调用使用了顶点 %1，而其表中只有 %2 个</translation>
    </message>
    <message>
        <source>the %1 of clip &apos;%2&apos; is not a whole number above 0; %3 was taken</source>
        <translation>片段“%2”的 %1 不是大于 0 的整数；已采用 %3</translation>
    </message>
    <message>
        <source>the track &apos;%1&apos; of clip &apos;%2&apos; has nothing to drive; it is kept, but does not play</source>
        <translation>片段“%2”的轨道“%1”没有可驱动的对象；已保留，但不会播放</translation>
    </message>
    <message>
        <source>the track &apos;%1&apos; of &apos;%2&apos; is kept, but has no effect</source>
        <translation>“%2”的轨道“%1”已保留，但不起作用</translation>
    </message>
    <message>
        <source>a key with no data, or no index from 0 up, was dropped</source>
        <translation>已丢弃一个没有数据或没有非负索引的关键帧</translation>
    </message>
    <message>
        <source>an animation must be an object</source>
        <translation>动画必须是对象</translation>
    </message>
    <message>
        <source>the tracks %1 of clip &apos;%2&apos; were left out: they drive nothing, and Studio cannot open them</source>
        <translation>片段“%2”的轨道 %1 已略去：它们不驱动任何内容，且 Studio 无法打开</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; has more frames than Studio can count; shorten it</source>
        <translation>片段“%1”的帧数超出 Studio 的计数范围；请将其缩短</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; now plays at %2 frames a second instead of %3, since rates are whole</source>
        <translation>片段“%1”现在以每秒 %2 帧而非 %3 帧播放，因为帧率必须是整数</translation>
    </message>
    <message>
        <source>%1 move or turn out of the XY plane; only what is seen from the front was kept</source>
        <translation>%1 的移动或旋转超出了 XY 平面；仅保留了从正面看到的效果</translation>
    </message>
    <message>
        <source>the shear of %1 was left out</source>
        <translation>%1 的切变已略去</translation>
    </message>
    <message>
        <source>the depth of %1 was left out</source>
        <translation>%1 的深度已略去</translation>
    </message>
    <message>
        <source>a number is too large for Studio&apos;s single precision</source>
        <translation>某个数值过大，超出 Studio 的单精度范围</translation>
    </message>
    <message>
        <source>&apos;%1&apos; turns %2 degrees between frames %3 and %4 of &apos;%5&apos;</source>
        <translation>“%1”在“%5”的第 %3 帧与第 %4 帧之间旋转了 %2 度</translation>
    </message>
    <message>
        <source>Studio wraps each angle that it keys and never takes the short way, so a small turn was probably meant.</source>
        <translation>Studio 会回绕每个设为关键帧的角度，且从不走最短路径，因此本意可能是小幅旋转。</translation>
    </message>
    <message>
        <source>Take the Short Way</source>
        <translation>走最短路径</translation>
    </message>
    <message>
        <source>the sort keys of &apos;%1&apos; in &apos;%2&apos; do not change the drawing order</source>
        <translation>“%2”中“%1”的排序关键帧不会改变绘制顺序</translation>
    </message>
    <message>
        <source>Studio saves a sort track, but always draws by the sprite&apos;s own sort.</source>
        <translation>Studio 会保存排序轨道，但始终按精灵自身的排序值绘制。</translation>
    </message>
    <message>
        <source>the keys of &apos;%1&apos; in &apos;%2&apos; cannot show it, since the sprite itself is hidden</source>
        <translation>“%2”中“%1”的关键帧无法使其显示，因为精灵本身已隐藏</translation>
    </message>
    <message>
        <source>In Studio a track can hide a sprite but never reveal one; make the sprite visible, and key it hidden.</source>
        <translation>在 Studio 中，轨道只能隐藏精灵，不能使其显示；请将精灵设为可见，再用关键帧将其隐藏。</translation>
    </message>
    <message>
        <source>keys of &apos;%1&apos; lie past the end of &apos;%2&apos;</source>
        <translation>“%1”有关键帧位于“%2”的末尾之后</translation>
    </message>
    <message>
        <source>Studio stops at the clip&apos;s frame count, so the motion between them is never seen.</source>
        <translation>Studio 播放到片段的帧数即停止，因此它们之间的运动永远不会显示。</translation>
    </message>
    <message>
        <source>Its node was deleted, and Studio crashes when it next saves such a track.</source>
        <translation>其节点已被删除，Studio 下次保存此类轨道时会崩溃。</translation>
    </message>
    <message>
        <source>this is a sprite atlas, not a project; import it into a 2D scene, in the Assets panel</source>
        <translation>这是精灵图集，不是项目；请在“资源”面板中将其导入 2D 场景</translation>
    </message>
    <message>
        <source>JSON of another kind</source>
        <translation>其他类型的 JSON</translation>
    </message>
    <message>
        <source>a Spine skeleton</source>
        <translation>Spine 骨架</translation>
    </message>
    <message>
        <source>a DragonBones skeleton</source>
        <translation>DragonBones 骨架</translation>
    </message>
    <message>
        <source>a Lottie animation</source>
        <translation>Lottie 动画</translation>
    </message>
    <message>
        <source>this is glTF, not a Keyframe Studio project; name it .gltf to open it</source>
        <translation>这是 glTF，不是 Keyframe Studio 项目；请将扩展名改为 .gltf 后打开</translation>
    </message>
    <message>
        <source>this is %1, not a Keyframe Studio project</source>
        <translation>这是 %1，不是 Keyframe Studio 项目</translation>
    </message>
    <message>
        <source>this is %1, with the keys %2; a Keyframe Studio project has &apos;hierarchy&apos;</source>
        <translation>这是 %1，含有键 %2；Keyframe Studio 项目应含有 &apos;hierarchy&apos;</translation>
    </message>
    <message>
        <source>image &apos;%1&apos; is damaged; it is kept, and a placeholder is shown</source>
        <translation>图像“%1”已损坏；已保留，并显示占位图</translation>
    </message>
    <message>
        <source>the image of sprite &apos;%1&apos; is not in the file; a placeholder is shown</source>
        <translation>精灵“%1”的图像不在文件中；显示为占位图</translation>
    </message>
    <message>
        <source>the height of atlas &apos;%1&apos; was taken from its image</source>
        <translation>图集“%1”的高度取自其图像</translation>
    </message>
    <message>
        <source>the frame of sprite &apos;%1&apos; is in no atlas; the sprite&apos;s own rectangle is shown</source>
        <translation>精灵“%1”的帧不在任何图集中；显示为精灵自身的矩形区域</translation>
    </message>
    <message>
        <source>node &apos;%1&apos; is of the unknown kind &apos;%2&apos;; it was read as a transform</source>
        <translation>节点“%1”属于未知类型“%2”；已作为变换读取</translation>
    </message>
    <message>
        <source>sprite &apos;%1&apos; has children, which Studio would drop; they were kept</source>
        <translation>精灵“%1”有子级，Studio 会将其丢弃；此处已保留</translation>
    </message>
    <message>
        <source>node &apos;%1&apos; has the guid of an earlier one, which gets their tracks</source>
        <translation>节点“%1”的 guid 与之前的某个节点相同，两者的轨道都归之前的节点</translation>
    </message>
    <message>
        <source>a node must be an object</source>
        <translation>节点必须是对象</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a number in quotes, which Studio would not read</source>
        <translation>“%1”是带引号的数字，Studio 无法读取</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a finite number, and was left out</source>
        <translation>“%1”不是有限数值，已略去</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a pair of numbers, and was left out</source>
        <translation>“%1”不是一对数值，已略去</translation>
    </message>
    <message>
        <source>this is a binary project of Keyframe Studio V1; Keyloom reads only the JSON of V2</source>
        <translation>这是 Keyframe Studio V1 的二进制项目；Keyloom 只能读取 V2 的 JSON</translation>
    </message>
    <message>
        <source>the images %1 are missing, so Studio will not draw their sprites</source>
        <translation>图像 %1 缺失，因此 Studio 不会绘制其精灵</translation>
    </message>
    <message>
        <source>image &apos;%1&apos; was stored as a PNG</source>
        <translation>图像“%1”已存储为 PNG</translation>
    </message>
    <message>
        <source>equal sort values were made distinct, since Studio does not keep many ties in order</source>
        <translation>相同的排序值已改为互不相同，因为并列值较多时 Studio 无法保持其顺序</translation>
    </message>
    <message>
        <source>the pictures of %1 became nodes of their own, since Studio drops a sprite&apos;s children</source>
        <translation>%1 的图片已变为单独的节点，因为 Studio 会丢弃精灵的子级</translation>
    </message>
    <message>
        <source>tracks that were fitted with linear keys on whole frames: %1</source>
        <translation>已用整数帧上的线性关键帧拟合的轨道：%1</translation>
    </message>
    <message>
        <source>empty names became &apos;unnamed&apos;, since Studio cannot open them</source>
        <translation>空名称已改为“unnamed”，因为 Studio 无法打开空名称</translation>
    </message>
    <message>
        <source>unknown keys with empty text were left out, since Studio cannot open them</source>
        <translation>文本为空的未知键已略去，因为 Studio 无法打开它们</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; must be baked, and its %2 frames are more than the limit of %3; shorten the clip</source>
        <translation>片段“%1”必须烘焙，但其 %2 帧超出了 %3 帧的上限；请缩短片段</translation>
    </message>
    <message>
        <source>the DDS image is cut short</source>
        <translation>DDS 图像已被截断</translation>
    </message>
    <message>
        <source>the DDS image is not compressed as BC1, BC2 or BC3</source>
        <translation>DDS 图像不是以 BC1、BC2 或 BC3 压缩的</translation>
    </message>
    <message>
        <source>the DDS image has no pixels, or more than the limit</source>
        <translation>DDS 图像没有像素，或像素数超出上限</translation>
    </message>
    <message>
        <source>there is not enough memory for the image</source>
        <translation>内存不足，无法处理该图像</translation>
    </message>
    <message>
        <source>not an image that Keyloom can read (%1)</source>
        <translation>不是 Keyloom 可读取的图像（%1）</translation>
    </message>
    <message>
        <source>frame &apos;%1&apos; needs a &quot;frame&quot; with x, y, w and h in pixels, from 0 to %2</source>
        <translation>帧“%1”需要一个 &quot;frame&quot;，其中 x、y、w 和 h 以像素为单位，范围为 0 到 %2</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1 at column %2</source>
        <translation>这不是有效的 JSON：%1，位于第 %2 列</translation>
    </message>
    <message>
        <source>this JSON lists no &quot;frames&quot;, so it is not an atlas; export it from the packer as JSON (Hash) or JSON (Array)</source>
        <translation>此 JSON 未列出 &quot;frames&quot;，因此不是图集；请从打包工具中导出为 JSON (Hash) 或 JSON (Array)</translation>
    </message>
    <message>
        <source>the atlas has more than %1 frames</source>
        <translation>图集的帧数超过 %1</translation>
    </message>
    <message>
        <source>there is no such file; check the path</source>
        <translation>文件不存在；请检查路径</translation>
    </message>
    <message>
        <source>this is a folder or a device; name a file</source>
        <translation>这是文件夹或设备；请指定一个文件</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 GB</source>
        <translation>文件超出了 %1 GB 的上限</translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>cannot write the file: %1</source>
        <translation>无法写入文件：%1</translation>
    </message>
    <message>
        <source>this format cannot be read</source>
        <translation>无法读取此格式</translation>
    </message>
    <message>
        <source>this format cannot be written</source>
        <translation>无法写入此格式</translation>
    </message>
    <message>
        <source>the file has more than the limit of %1 keys</source>
        <translation>文件的关键帧超出了 %1 个的上限</translation>
    </message>
    <message>
        <source>the file has more than the limit of %1 vertices or triangles</source>
        <translation>文件的顶点或三角形超出了 %1 个的上限</translation>
    </message>
    <message>
        <source>the plugin for &apos;%1&apos; cannot be loaded: %2</source>
        <translation>无法加载“%1”的插件：%2</translation>
    </message>
    <message>
        <source>the plugin for &apos;%1&apos; failed: %2</source>
        <translation>“%1”的插件出错：%2</translation>
    </message>
    <message>
        <source>skipped, since it is not a format plugin for this Keyloom</source>
        <translation>已跳过，因为它不是适用于此 Keyloom 的格式插件</translation>
    </message>
    <message>
        <source>skipped, since %1</source>
        <translation>已跳过，因为%1</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>no format plugin reads this file; &apos;keyloom-cli formats&apos; lists those that were found</source>
        <translation>没有可读取此文件的格式插件；&apos;keyloom-cli formats&apos; 可列出已找到的插件</translation>
    </message>
    <message>
        <source>Keyloom cannot write &apos;%1&apos;; it writes %2</source>
        <translation>Keyloom 无法写入“%1”；可写入的格式有 %2</translation>
    </message>
    <message>
        <source>files refer to one another in a circle</source>
        <translation>文件之间存在循环引用</translation>
    </message>
    <message>
        <source>muted channels were left out: %1</source>
        <translation>已略去禁用的通道：%1</translation>
    </message>
    <message>
        <source>texture &apos;%1&apos; was not found; put it beside the file to see it</source>
        <translation>未找到纹理“%1”；将其放在文件所在的文件夹中即可显示</translation>
    </message>
    <message>
        <source>texture &apos;%1&apos;: %2</source>
        <translation>纹理“%1”：%2</translation>
    </message>
    <message>
        <source>the project&apos;s record of this import is damaged; import the file again</source>
        <translation>项目中此次导入的记录已损坏；请重新导入该文件</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>文件末尾</translation>
    </message>
    <message>
        <source>the JSON is broken at column %1: %2</source>
        <translation>JSON 在第 %1 列出错：%2</translation>
    </message>
    <message>
        <source>the file ends where %1 should be, so it was probably cut short</source>
        <translation>文件在应为%1的位置结束，可能已被截断</translation>
    </message>
    <message>
        <source>this number has a decimal comma; write numbers with a point</source>
        <translation>此数字使用逗号作为小数点；请改用点号</translation>
    </message>
    <message>
        <source>&apos;%1&apos; stands where %2 should be</source>
        <translation>应为%2的位置出现了“%1”</translation>
    </message>
    <message>
        <source>a backslash in a string must be doubled</source>
        <translation>字符串中的反斜杠必须写两次</translation>
    </message>
    <message>
        <source>a string is not closed</source>
        <translation>字符串未闭合</translation>
    </message>
    <message>
        <source>a quote</source>
        <translation>引号</translation>
    </message>
    <message>
        <source>a key in quotes</source>
        <translation>带引号的键</translation>
    </message>
    <message>
        <source>a JSON object has more than the limit of %1 members</source>
        <translation>某个 JSON 对象的成员超出了 %1 个的上限</translation>
    </message>
    <message>
        <source>a colon</source>
        <translation>冒号</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>the JSON has more than the limit of %1 values</source>
        <translation>JSON 中的值超出了 %1 个的上限</translation>
    </message>
    <message>
        <source>the JSON is nested more than the limit of %1 deep</source>
        <translation>JSON 的嵌套超出了 %1 层的上限</translation>
    </message>
    <message>
        <source>a comma or &apos;%1&apos;</source>
        <translation>逗号或“%1”</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>空值</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a number above 0</source>
        <translation>大于 0 的数字</translation>
    </message>
    <message>
        <source>%1, or a number above 0</source>
        <translation>%1 或大于 0 的数字</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>FIRST:LAST</source>
        <translation>FIRST:LAST</translation>
    </message>
    <message>
        <source>a file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>the option --%1 does not apply to the format &apos;%2&apos;; leave it out</source>
        <translation>选项 --%1 不适用于格式“%2”；请将其去掉</translation>
    </message>
    <message>
        <source>%1 (--%2) is &apos;%3&apos;; it must be %4</source>
        <translation>%1（--%2）为“%3”；它必须是%4</translation>
    </message>
    <message>
        <source>the stored scene is damaged, in the field &apos;%1&apos;</source>
        <translation>存储的场景已损坏，位于字段“%1”</translation>
    </message>
    <message>
        <source>%1 is missing; add it to the end of the line</source>
        <translation>缺少%1；请将其添加到行尾</translation>
    </message>
    <message>
        <source>%1 is &apos;%2&apos;, with a decimal comma; write numbers with a point</source>
        <translation>%1为“%2”，使用了逗号作为小数点；请改用点号</translation>
    </message>
    <message>
        <source>%1 is &apos;%2&apos;; it must be a finite number</source>
        <translation>%1为“%2”；它必须是有限数值</translation>
    </message>
    <message>
        <source>%1 more warnings are not listed</source>
        <translation>另有 %1 条警告未列出</translation>
    </message>
    <message>
        <source>this scene has no clip</source>
        <translation>此场景没有片段</translation>
    </message>
    <message>
        <source>the control &apos;%1&apos; has a clip already</source>
        <translation>控制量“%1”已有片段</translation>
    </message>
    <message>
        <source>a control has only one clip, and all controls act at once, so a copy would fight it</source>
        <translation>一个控制量只能有一个片段，且所有控制量同时生效，因此副本会与其冲突</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 副本</translation>
    </message>
    <message>
        <source>a clip needs a name</source>
        <translation>片段需要名称</translation>
    </message>
    <message>
        <source>there is a clip called &apos;%1&apos; already</source>
        <translation>已存在名为“%1”的片段</translation>
    </message>
    <message>
        <source>a control&apos;s curves loop by their own period</source>
        <translation>控制量的曲线按其自身的周期循环</translation>
    </message>
    <message>
        <source>the end of the range must come after its start</source>
        <translation>范围的终点必须在起点之后</translation>
    </message>
    <message>
        <source>Cycling curves that were baked first: %1.</source>
        <translation>已先行烘焙的循环曲线：%1。</translation>
    </message>
    <message>
        <source>%1 keys became %2.</source>
        <translation>%1 个关键帧变为 %2 个。</translation>
    </message>
    <message>
        <source>the rate and the speed must be above zero, and give at most %1 frames</source>
        <translation>帧率和速度必须大于零，且所得帧数不得超过 %1</translation>
    </message>
    <message>
        <source>It now runs from frame %1 to %2, in %3 s.</source>
        <translation>现在从第 %1 帧播放到第 %2 帧，时长 %3 秒。</translation>
    </message>
    <message>
        <source>Curves sampled anew: %1.</source>
        <translation>已重新采样的曲线：%1。</translation>
    </message>
    <message>
        <source>a curve of this control loops from 0, so its values can be scaled but not shifted</source>
        <translation>此控制量的某条曲线从 0 开始循环，因此其值可以缩放，但不能平移</translation>
    </message>
    <message>
        <source>The motion of %1 to %2 now runs from %3 to %4.</source>
        <translation>原先 %1 到 %2 的运动现在从 %3 运行到 %4。</translation>
    </message>
    <message>
        <source>a curve is longer than %1 frames</source>
        <translation>某条曲线的长度超过 %1 帧</translation>
    </message>
    <message>
        <source>there is nothing to smooth: that takes a curve that changes, with three keys or more</source>
        <translation>没有可平滑的内容：需要一条有变化且至少含三个关键帧的曲线</translation>
    </message>
    <message>
        <source>Curves smoothed: %1.</source>
        <translation>已平滑的曲线：%1。</translation>
    </message>
    <message>
        <source>no keys are selected; select some in the curve editor or the dope sheet</source>
        <translation>未选择任何关键帧；请在曲线编辑器或动画摄影表中选择</translation>
    </message>
    <message>
        <source>Keys blended: %1.</source>
        <translation>已混合的关键帧：%1。</translation>
    </message>
    <message>
        <source>the cutoff must be above zero, and below half of the frame rate</source>
        <translation>截止频率必须大于零，且小于帧率的一半</translation>
    </message>
    <message>
        <source>that would make more than %1 keys; use a longer step</source>
        <translation>这会生成超过 %1 个关键帧；请使用更大的步长</translation>
    </message>
    <message>
        <source>these rotations have no flips</source>
        <translation>这些旋转没有翻转</translation>
    </message>
    <message>
        <source>no flips were found, and the rotation of %1 is locked</source>
        <translation>未发现翻转，且 %1 的旋转已锁定</translation>
    </message>
    <message>
        <source>Flips repaired: %1, on %2.</source>
        <translation>已修复 %1 处翻转，位于 %2。</translation>
    </message>
    <message>
        <source>The rotation of %1 is locked.</source>
        <translation>%1 的旋转已锁定。</translation>
    </message>
    <message>
        <source>there are no curves to work on</source>
        <translation>没有可处理的曲线</translation>
    </message>
    <message>
        <source>no cycle of that length fits in the range</source>
        <translation>该范围内容纳不下此长度的循环</translation>
    </message>
    <message>
        <source>nothing moves in that range</source>
        <translation>该范围内没有任何运动</translation>
    </message>
    <message>
        <source>the blend must be at least two frames long, and shorter than the clip</source>
        <translation>混合长度必须至少为两帧，且短于片段</translation>
    </message>
    <message>
        <source>the clip already ends as it starts</source>
        <translation>片段的结尾已与开头一致</translation>
    </message>
    <message>
        <source>The last pose moved by up to %1 to meet the first.</source>
        <translation>为与第一个姿态衔接，最后一个姿态最多移动了 %1。</translation>
    </message>
    <message>
        <source>the range must run forwards, and lie within the clip</source>
        <translation>范围必须由前向后，且位于片段之内</translation>
    </message>
    <message>
        <source>select the nodes to offset, in a scene that has a clip</source>
        <translation>请在含有片段的场景中选择要偏移的节点</translation>
    </message>
    <message>
        <source>give a distance or an angle to offset by</source>
        <translation>请指定要偏移的距离或角度</translation>
    </message>
    <message>
        <source>Offset %1 from %2 to %3.</source>
        <translation>已在 %2 到 %3 的范围内偏移 %1。</translation>
    </message>
    <message>
        <source>select the foot, in a scene that has a clip</source>
        <translation>请在含有片段的场景中选择脚部</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no bones above it to turn; select a foot or a hand</source>
        <translation>“%1”没有可旋转的上级骨骼；请选择脚或手</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not slide in that range</source>
        <translation>“%1”在该范围内没有滑动</translation>
    </message>
    <message>
        <source>&apos;%1&apos; slid by up to %2, and now stays put.</source>
        <translation>“%1”原先最多滑动 %2，现已固定不动。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; slid by up to %2. It still slides %3 where the limb cannot reach.</source>
        <translation>“%1”原先最多滑动 %2。在肢体够不到的位置仍会滑动 %3。</translation>
    </message>
    <message>
        <source>the tolerance must be a number above zero</source>
        <translation>容差必须是大于零的数字</translation>
    </message>
    <message>
        <source>No key can go at this tolerance.</source>
        <translation>在此容差下无法去除任何关键帧。</translation>
    </message>
    <message>
        <source>%1 keys became %2 (%3%).</source>
        <translation>%1 个关键帧变为 %2 个（%3%）。</translation>
    </message>
    <message>
        <source>Nothing moved.</source>
        <translation>没有任何偏移。</translation>
    </message>
    <message>
        <source>Nothing moved more than %1, at &apos;%2&apos; with the control at %3.</source>
        <translation>最大偏移为 %1，位于控制量为 %3 时的“%2”。</translation>
    </message>
    <message>
        <source>Rotations given a new form: %1.</source>
        <translation>已更改形式的旋转：%1。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; follows the control &apos;%2&apos;, which would undo this</source>
        <translation>“%1”跟随控制量“%2”，这会抵消此操作</translation>
    </message>
    <message>
        <source>a curve of &apos;%1&apos; is muted; unmute it in the channel list</source>
        <translation>“%1”的某条曲线已禁用；请在通道列表中将其启用</translation>
    </message>
    <message>
        <source>that file has no clip that plays over time</source>
        <translation>该文件没有随时间播放的片段</translation>
    </message>
    <message>
        <source>no node here is named as one that the clip moves: %1</source>
        <translation>此处没有与该片段所驱动节点同名的节点：%1</translation>
    </message>
    <message>
        <source>Travel was scaled by %1 to suit this skeleton.</source>
        <translation>位移已缩放为 %1 倍，以适应此骨架。</translation>
    </message>
    <message>
        <source>Only in the clip, so left out (%1): %2.</source>
        <translation>仅存在于片段中，因此已略去（%1）：%2。</translation>
    </message>
    <message>
        <source>Only here, so not animated (%1): %2.</source>
        <translation>仅存在于此处，因此没有动画（%1）：%2。</translation>
    </message>
    <message>
        <source>nothing travels in this clip</source>
        <translation>此片段中没有任何位移</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not travel along the ground</source>
        <translation>“%1”没有沿地面的位移</translation>
    </message>
    <message>
        <source>The travel of &apos;%1&apos; is now on &apos;Root Motion&apos;: %2 from start to end.</source>
        <translation>“%1”的位移现已移到“Root Motion”上：从开始到结束共 %2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; now stays in place. It travelled %2 from start to end.</source>
        <translation>“%1”现在保持在原地。它原先从开始到结束共移动 %2。</translation>
    </message>
    <message>
        <source>That is %1 a second.</source>
        <translation>即每秒 %1。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is turned by a control and by another clip at once, which only its present form can hold</source>
        <translation>“%1”同时被控制量和另一个片段旋转，只有其当前形式才能表示</translation>
    </message>
    <message>
        <source>these curves are all locked; unlock them in the channel list</source>
        <translation>这些曲线已全部锁定；请在通道列表中解锁</translation>
    </message>
    <message>
        <source>a curve of &apos;%1&apos; in &apos;%2&apos; is locked; unlock it in the channel list</source>
        <translation>“%2”中“%1”的某条曲线已锁定；请在通道列表中解锁</translation>
    </message>
    <message>
        <source>Locked curves left alone: %1.</source>
        <translation>未改动的已锁定曲线：%1。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is longer than %2 frames</source>
        <translation>“%1”的长度超过 %2 帧</translation>
    </message>
    <message>
        <source>in %1, %2</source>
        <translation>在 %1 中，%2</translation>
    </message>
    <message>
        <source>Something here had to be skipped or repaired, which other programs may do differently.</source>
        <translation>此处有内容不得不跳过或修复，其他程序的处理方式可能不同。</translation>
    </message>
    <message>
        <source>What was not read was not checked either.</source>
        <translation>未读取的内容也未经检查。</translation>
    </message>
    <message>
        <source>Nothing in it was checked.</source>
        <translation>其中的内容均未检查。</translation>
    </message>
    <message>
        <source>it took longer than the limit of %1 s</source>
        <translation>耗时超出了 %1 秒的上限</translation>
    </message>
    <message>
        <source>this folder holds no file that Keyloom reads</source>
        <translation>此文件夹中没有 Keyloom 可读取的文件</translation>
    </message>
    <message>
        <source>Files: %1, of which %2 failed. Errors: %3. Warnings: %4. Hints: %5.</source>
        <translation>文件：%1 个，其中 %2 个未通过。错误：%3。警告：%4。提示：%5。</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Keyloom check</source>
        <translation>Keyloom 检查</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查项</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>a report&apos;s name must end in .csv or .html</source>
        <translation>报告名称必须以 .csv 或 .html 结尾</translation>
    </message>
    <message>
        <source>it cannot be written as %1: %2</source>
        <translation>无法写为 %1：%2</translation>
    </message>
    <message>
        <source>The export would fail.</source>
        <translation>导出将会失败。</translation>
    </message>
    <message>
        <source>as %1, %2</source>
        <translation>导出为 %1 时，%2</translation>
    </message>
    <message>
        <source>The exported file would not move as this one does.</source>
        <translation>导出文件的运动将与此文件不同。</translation>
    </message>
    <message>
        <source>The motion is kept, but this is not.</source>
        <translation>运动会保留，但此项不会。</translation>
    </message>
    <message>
        <source>as %1, it would be off. %2</source>
        <translation>导出为 %1 时会有偏差。%2</translation>
    </message>
    <message>
        <source>No: it cannot be written as %1.</source>
        <translation>不能：无法写为 %1。</translation>
    </message>
    <message>
        <source>No: its motion would change as %1.</source>
        <translation>不能：导出为 %1 时其运动会改变。</translation>
    </message>
    <message>
        <source>Its motion survives as %1, but other things do not.</source>
        <translation>导出为 %1 时运动可完好保留，但其他一些内容不能。</translation>
    </message>
    <message>
        <source>Yes: it survives as %1.</source>
        <translation>能：可完好导出为 %1。</translation>
    </message>
    <message>
        <source>the bindings were not used: they pair a file that has clips with one that has none</source>
        <translation>未使用绑定：绑定用于将有片段的文件与没有片段的文件配对</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>不同</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>已重命名</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>未比较</translation>
    </message>
    <message>
        <source>this is not a folder that can be read; give two files, or two folders</source>
        <translation>这不是可读取的文件夹；请指定两个文件或两个文件夹</translation>
    </message>
    <message>
        <source>the same pixels, stored in another way</source>
        <translation>像素相同，存储方式不同</translation>
    </message>
    <message>
        <source>its bytes differ</source>
        <translation>其字节不同</translation>
    </message>
    <message>
        <source>written in another way</source>
        <translation>写法不同</translation>
    </message>
    <message>
        <source>the file cannot be read</source>
        <translation>无法读取文件</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对比 %2</translation>
    </message>
    <message>
        <source>Compared by Keyloom %1.</source>
        <translation>由 Keyloom %1 比较。</translation>
    </message>
    <message>
        <source>frames of &apos;%1&apos;</source>
        <translation>“%1”的帧</translation>
    </message>
    <message>
        <source>Distance along %1</source>
        <translation>沿 %1 的距离</translation>
    </message>
    <message>
        <source>No pictures: %1</source>
        <translation>无图片：%1</translation>
    </message>
    <message>
        <source>Those parts alone, with B see-through</source>
        <translation>仅这些部件，B 为半透明</translation>
    </message>
    <message>
        <source>Both, with B see-through</source>
        <translation>两者叠加，B 为半透明</translation>
    </message>
    <message>
        <source>The largest distance over all parts</source>
        <translation>所有部件中的最大距离</translation>
    </message>
    <message>
        <source>Differences, the worst first</source>
        <translation>差异，最严重的在前</translation>
    </message>
    <message>
        <source>Written differently, to no effect</source>
        <translation>写法不同，但无影响</translation>
    </message>
    <message>
        <source>Not compared: %1</source>
        <translation>未比较：%1</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>%1 parts</source>
        <translation>%1 个部件</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The same, to within %1.</source>
        <translation>相同，误差在 %1 以内。</translation>
    </message>
    <message>
        <source>The same, to within %1, in all that could be compared.</source>
        <translation>所有可比较的内容均相同，误差在 %1 以内。</translation>
    </message>
    <message>
        <source>The files have nothing in common.</source>
        <translation>这两个文件没有共同之处。</translation>
    </message>
    <message>
        <source>One difference.</source>
        <translation>1 处差异。</translation>
    </message>
    <message>
        <source>%1 differences.</source>
        <translation>%1 处差异。</translation>
    </message>
    <message>
        <source>The largest distance is %1, where %2 is allowed.</source>
        <translation>最大距离为 %1，允许值为 %2。</translation>
    </message>
    <message>
        <source>All that both have moves alike, to within %1.</source>
        <translation>两者共有的部分运动一致，误差在 %1 以内。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Incomplete: the comparison was cancelled.</source>
        <translation>未完成：比较已取消。</translation>
    </message>
    <message>
        <source>The folders are the same.</source>
        <translation>两个文件夹相同。</translation>
    </message>
    <message>
        <source>The folders differ.</source>
        <translation>两个文件夹不同。</translation>
    </message>
    <message>
        <source>line %1 in A</source>
        <translation>A 中第 %1 行</translation>
    </message>
    <message>
        <source>line %1 in B</source>
        <translation>B 中第 %1 行</translation>
    </message>
    <message>
        <source>Worst point, %1 in pixels</source>
        <translation>偏差最大点，%1 坐标（像素）</translation>
    </message>
    <message>
        <source>Worst point, world %1 in metres</source>
        <translation>偏差最大点，世界 %1 坐标（米）</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>%1 entries</source>
        <translation>%1 项</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 字节</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Rotation, XYZ</source>
        <translation>旋转，XYZ</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Shear</source>
        <translation>切变</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Cone, from the axis</source>
        <translation>锥角，自轴线起</translation>
    </message>
    <message>
        <source>Drawing state</source>
        <translation>绘制状态</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Cut out below</source>
        <translation>镂空阈值</translation>
    </message>
    <message>
        <source>Depth test</source>
        <translation>深度测试</translation>
    </message>
    <message>
        <source>Glow follows</source>
        <translation>发光跟随</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>The file&apos;s own data</source>
        <translation>文件自有数据</translation>
    </message>
    <message>
        <source>Largest error: %1. Read back, it is identical.</source>
        <translation>最大误差：%1。读回后完全一致。</translation>
    </message>
    <message>
        <source>Largest error: %1, measured on the file read back.</source>
        <translation>最大误差：%1，根据读回的文件测得。</translation>
    </message>
    <message>
        <source>Largest error: %1, %2; within the tolerance of %3.</source>
        <translation>最大误差：%1，%2；在 %3 的容差之内。</translation>
    </message>
    <message>
        <source>Largest error: %1, %2; past the tolerance of %3.</source>
        <translation>最大误差：%1，%2；超出 %3 的容差。</translation>
    </message>
    <message>
        <source>That is in the mesh only: every bone and object is within %1.</source>
        <translation>该误差仅存在于网格中：所有骨骼和对象的误差都在 %1 以内。</translation>
    </message>
    <message>
        <source>Triangles: %1.</source>
        <translation>三角形：%1。</translation>
    </message>
    <message>
        <source>Nodes: %1. Keys: %2. Triangles: %3.</source>
        <translation>节点：%1。关键帧：%2。三角形：%3。</translation>
    </message>
    <message>
        <source>the motion is up to %1 off, %2</source>
        <translation>运动最多偏差 %1，%2</translation>
    </message>
    <message>
        <source>the clips %1 were left out, since the format holds only one</source>
        <translation>片段 %1 已略去，因为该格式只能容纳一个片段</translation>
    </message>
    <message>
        <source>the motion driven by the controls %1 was left out; they were taken at 0</source>
        <translation>由控制量 %1 驱动的运动已略去；这些控制量按 0 取值</translation>
    </message>
    <message>
        <source>the hide and show rules of %1 were left out</source>
        <translation>%1 的隐藏和显示规则已略去</translation>
    </message>
    <message>
        <source>the bindings to %1 were left out</source>
        <translation>与 %1 的绑定已略去</translation>
    </message>
    <message>
        <source>%1 belong to a further level of detail, and now always show</source>
        <translation>%1 属于更远的细节级别，现在始终显示</translation>
    </message>
    <message>
        <source>the drawing state and manipulators of %1 were left out</source>
        <translation>%1 的绘制状态和操纵器已略去</translation>
    </message>
    <message>
        <source>%1 no longer have parents</source>
        <translation>%1 不再有父级</translation>
    </message>
    <message>
        <source>the bones %1 are no longer marked as bones</source>
        <translation>骨骼 %1 不再标记为骨骼</translation>
    </message>
    <message>
        <source>the lights on %1 were left out</source>
        <translation>%1 上的灯光已略去</translation>
    </message>
    <message>
        <source>the meshes of %1 were left out</source>
        <translation>%1 的网格已略去</translation>
    </message>
    <message>
        <source>the morph targets of %1 were left out</source>
        <translation>%1 的变形目标已略去</translation>
    </message>
    <message>
        <source>the cameras on %1 were left out</source>
        <translation>%1 上的摄像机已略去</translation>
    </message>
    <message>
        <source>the vertex colours of %1 were left out</source>
        <translation>%1 的顶点颜色已略去</translation>
    </message>
    <message>
        <source>All that Keyloom opens</source>
        <translation>Keyloom 可打开的所有文件</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>texture &apos;%1&apos; is damaged or of an unknown kind; it is kept, but not shown</source>
        <translation>纹理“%1”已损坏或类型未知；已保留，但不显示</translation>
    </message>
    <message>
        <source>there is no clip &apos;%1&apos;: the file has none</source>
        <translation>不存在片段“%1”：文件中没有任何片段</translation>
    </message>
    <message>
        <source>there is no clip &apos;%1&apos;; choose from &apos;%2&apos;</source>
        <translation>不存在片段“%1”；请从“%2”中选择</translation>
    </message>
    <message>
        <source>the binding &apos;%1&apos; must be CONTROL:FROM:TO, then any of node=, clip=, frames= and ends=</source>
        <translation>绑定“%1”必须是 CONTROL:FROM:TO，其后可跟 node=、clip=、frames= 和 ends= 中的任意几项</translation>
    </message>
    <message>
        <source>there is no clip to bind &apos;%1&apos; to</source>
        <translation>没有可供“%1”绑定的片段</translation>
    </message>
    <message>
        <source>the binding &apos;%1&apos; names a node that does not exist</source>
        <translation>绑定“%1”指定的节点不存在</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be frames=FIRST:LAST, or ends=hold, extend or loop</source>
        <translation>“%1”必须是 frames=FIRST:LAST，或 ends=hold、extend 或 loop</translation>
    </message>
    <message>
        <source>the picture would take more than %1 MB; use fewer frames, a smaller size, or &apos;#&apos; in its name</source>
        <translation>图片将占用超过 %1 MB；请减少帧数、缩小尺寸，或在名称中使用“#”</translation>
    </message>
    <message>
        <source>ffmpeg could not make the video: %1</source>
        <translation>ffmpeg 无法生成视频：%1</translation>
    </message>
    <message>
        <source>this scene has no clip to play</source>
        <translation>此场景没有可播放的片段</translation>
    </message>
    <message>
        <source>the range must run forwards, over at most %1 frames</source>
        <translation>范围必须是正向的，且最多 %1 帧</translation>
    </message>
    <message>
        <source>a video needs the program ffmpeg; install it, or write a PNG sequence</source>
        <translation>生成视频需要 ffmpeg 程序；请安装它，或改为写入 PNG 序列</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>其所在文件夹不存在</translation>
    </message>
    <message>
        <source>no temporary folder could be made: %1</source>
        <translation>无法创建临时文件夹：%1</translation>
    </message>
    <message>
        <source>Wrote %1 pictures, from %2 on.</source>
        <translation>已写入 %1 张图片，从 %2 开始。</translation>
    </message>
    <message>
        <source>Wrote %1 frames to %2.</source>
        <translation>已将 %1 帧写入 %2。</translation>
    </message>
    <message>
        <source>that is more than the limit of %1 samples; name fewer frames</source>
        <translation>这超出了 %1 个采样的上限；请指定更少的帧</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a number nor FIRST:LAST[:STEP]</source>
        <translation>“%1”既不是数字，也不是 FIRST:LAST[:STEP]</translation>
    </message>
    <message>
        <source>the step of &apos;%1&apos; never reaches its end</source>
        <translation>“%1”的步长永远无法到达终点</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>轴</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Quaternion, XYZW</source>
        <translation>四元数，XYZW</translation>
    </message>
    <message>
        <source>Number %1</source>
        <translation>编号 %1</translation>
    </message>
    <message>
        <source>All clips</source>
        <translation>所有片段</translation>
    </message>
    <message>
        <source>All controls with keys</source>
        <translation>所有含关键帧的控制量</translation>
    </message>
    <message>
        <source>All meshes</source>
        <translation>所有网格</translation>
    </message>
    <message>
        <source>All materials</source>
        <translation>所有材质</translation>
    </message>
    <message>
        <source>All images</source>
        <translation>所有图像</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>First and last frame</source>
        <translation>首帧和末帧</translation>
    </message>
    <message>
        <source>First and last key</source>
        <translation>首尾关键帧</translation>
    </message>
    <message>
        <source>Lowest and highest</source>
        <translation>最小值和最大值</translation>
    </message>
    <message>
        <source>Loops every</source>
        <translation>循环周期</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>关键帧：%1</translation>
    </message>
    <message>
        <source>Bone length</source>
        <translation>骨骼长度</translation>
    </message>
    <message>
        <source>Bind pose, in the mesh</source>
        <translation>绑定姿态，网格空间</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>轴心</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>染色</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>From and to</source>
        <translation>起止</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>灯光</translation>
    </message>
    <message>
        <source>Hide and show rules</source>
        <translation>隐藏和显示规则</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>子级</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Guid</source>
        <translation>GUID</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>父级</translation>
    </message>
    <message>
        <source>Rotation form</source>
        <translation>旋转形式</translation>
    </message>
    <message>
        <source>Local, in the file&apos;s units</source>
        <translation>局部，按文件单位</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>静置</translation>
    </message>
    <message>
        <source>Fixed offset</source>
        <translation>固定偏移</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>线</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Normals</source>
        <translation>法线</translation>
    </message>
    <message>
        <source>Vertex colours</source>
        <translation>顶点颜色</translation>
    </message>
    <message>
        <source>Bounds, in the file&apos;s units</source>
        <translation>边界，按文件单位</translation>
    </message>
    <message>
        <source>World bounds</source>
        <translation>世界边界</translation>
    </message>
    <message>
        <source>Most joints on a vertex</source>
        <translation>单个顶点的最多关节数</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>关节</translation>
    </message>
    <message>
        <source>Morph targets</source>
        <translation>变形目标</translation>
    </message>
    <message>
        <source>Colour, linear</source>
        <translation>颜色，线性</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>发光</translation>
    </message>
    <message>
        <source>Unlit</source>
        <translation>无光照</translation>
    </message>
    <message>
        <source>Glow image</source>
        <translation>发光图像</translation>
    </message>
    <message>
        <source>Normal map</source>
        <translation>法线贴图</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>已找到</translation>
    </message>
    <message>
        <source>Embedded</source>
        <translation>内嵌</translation>
    </message>
    <message>
        <source>Width and height</source>
        <translation>宽度和高度</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>At</source>
        <translation>位于</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Wraps</source>
        <translation>回绕</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>向上轴</translation>
    </message>
    <message>
        <source>Exporter</source>
        <translation>导出器</translation>
    </message>
    <message>
        <source>Importer</source>
        <translation>导入器</translation>
    </message>
    <message>
        <source>Mesh file</source>
        <translation>网格文件</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 fps</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Skinned meshes</source>
        <translation>蒙皮网格</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Levels of detail</source>
        <translation>细节级别</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>控制量</translation>
    </message>
    <message>
        <source>frames %1 to %2 at %3 fps (%4 s), %5 keys</source>
        <translation>第 %1 到 %2 帧，%3 fps（%4 秒），%5 个关键帧</translation>
    </message>
    <message>
        <source>read</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>read and write</source>
        <translation>读写</translation>
    </message>
    <message>
        <source>write</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Extensions: %1</source>
        <translation>扩展名：%1</translation>
    </message>
    <message>
        <source>Holds: %1</source>
        <translation>可容纳：%1</translation>
    </message>
    <message>
        <source>Reading, --%1: %2</source>
        <translation>读取时，--%1：%2</translation>
    </message>
    <message>
        <source>Writing, --%1: %2</source>
        <translation>写入时，--%1：%2</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; has more than the limit of %2 frames; shorten it</source>
        <translation>片段“%1”超出了 %2 帧的上限；请将其缩短</translation>
    </message>
    <message>
        <source>sprites became textured quads at %1 pixels to the metre, each %2 pixels in front of the last</source>
        <translation>精灵已按每米 %1 像素变为带纹理的四边形，每个都比上一个靠前 %2 像素</translation>
    </message>
    <message>
        <source>%1 hide by scaling to 0</source>
        <translation>%1 通过缩放到 0 来隐藏</translation>
    </message>
    <message>
        <source>the hidden sprites %1 were left out</source>
        <translation>隐藏的精灵 %1 已略去</translation>
    </message>
    <message>
        <source>the tint keys of %1 were left out</source>
        <translation>%1 的染色关键帧已略去</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing from it</source>
        <translation>其中缺少“%1”</translation>
    </message>
    <message>
        <source>on &apos;%1&apos; at frame %2 of &apos;%3&apos;</source>
        <translation>位于“%3”第 %2 帧的“%1”上</translation>
    </message>
    <message>
        <source>on &apos;%1&apos;</source>
        <translation>位于“%1”上</translation>
    </message>
    <message>
        <source>on &apos;%1&apos; at %2</source>
        <translation>位于“%1”上，%2 处</translation>
    </message>
    <message>
        <source>%1 (up to %2 off)</source>
        <translation>%1（最多偏差 %2）</translation>
    </message>
    <message>
        <source>the file read back (B) differs from the scene (A): %1</source>
        <translation>读回的文件（B）与场景（A）不同：%1</translation>
    </message>
    <message>
        <source>the read-back did not check everything: %1</source>
        <translation>读回时未能检查全部内容：%1</translation>
    </message>
    <message>
        <source>%1 triangles came back as %2</source>
        <translation>%1 个三角形读回后变为 %2 个</translation>
    </message>
    <message>
        <source>The scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>%1, read back</source>
        <translation>%1（读回）</translation>
    </message>
    <message>
        <source>the export needs this name for a file beside it; choose another extension</source>
        <translation>导出需要将此名称用于一个附属文件；请选择其他扩展名</translation>
    </message>
    <message>
        <source>nothing was written, because the output failed its check: %1</source>
        <translation>未写入任何内容，因为输出未通过检查：%1</translation>
    </message>
    <message>
        <source>the curve of %1 in &apos;%2&apos;</source>
        <translation>“%2”中 %1 的曲线</translation>
    </message>
    <message>
        <source>the rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>the rate or length of &apos;%1&apos;</source>
        <translation>“%1”的帧率或长度</translation>
    </message>
    <message>
        <source>this clip is gone from the source, but is bound or edited here</source>
        <translation>此片段已从源文件中移除，但在此处有绑定或编辑</translation>
    </message>
    <message>
        <source>this clip is gone from the source</source>
        <translation>此片段已从源文件中移除</translation>
    </message>
    <message>
        <source>a new clip</source>
        <translation>新片段</translation>
    </message>
    <message>
        <source>the parents set here and those in the source would form a circle; undo the reparenting here first</source>
        <translation>此处设置的父级与源文件中的父级会形成环路；请先撤销此处的父级更改</translation>
    </message>
    <message>
        <source>the parent</source>
        <translation>父级</translation>
    </message>
    <message>
        <source>the position or pivot</source>
        <translation>位置或轴心</translation>
    </message>
    <message>
        <source>the scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>the hide and show rules</source>
        <translation>隐藏和显示规则</translation>
    </message>
    <message>
        <source>the morph weights</source>
        <translation>变形权重</translation>
    </message>
    <message>
        <source>the sprite</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>the lights</source>
        <translation>灯光</translation>
    </message>
    <message>
        <source>the cameras</source>
        <translation>摄像机</translation>
    </message>
    <message>
        <source>the drawing state</source>
        <translation>绘制状态</translation>
    </message>
    <message>
        <source>the level of detail</source>
        <translation>细节级别</translation>
    </message>
    <message>
        <source>the material &apos;%1&apos;</source>
        <translation>材质“%1”</translation>
    </message>
    <message>
        <source>this saved export names the clip &apos;%1&apos;, which no longer exists</source>
        <translation>此导出配置指定的片段“%1”已不存在</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was moved as a whole, which its own file cannot hold</source>
        <translation>“%1”被整体移动，而其自身的文件无法保存此更改</translation>
    </message>
    <message>
        <source>two saved exports would write this file differently; remove one, or give it another name</source>
        <translation>两项导出配置会以不同方式写入此文件；请移除其中一项，或为其指定其他名称</translation>
    </message>
    <message>
        <source>a binding</source>
        <translation>绑定</translation>
    </message>
    <message>
        <source>a saved export</source>
        <translation>导出配置</translation>
    </message>
    <message>
        <source>edited curves</source>
        <translation>已编辑的曲线</translation>
    </message>
    <message>
        <source>hide and show rules</source>
        <translation>隐藏和显示规则</translation>
    </message>
    <message>
        <source>a manipulator</source>
        <translation>操纵器</translation>
    </message>
    <message>
        <source>drawing state</source>
        <translation>绘制状态</translation>
    </message>
    <message>
        <source>gone from the source</source>
        <translation>已从源文件中移除</translation>
    </message>
    <message>
        <source>gone from the source, but here it has: %1</source>
        <translation>已从源文件中移除，但在此处有：%1</translation>
    </message>
    <message>
        <source>new in the source</source>
        <translation>源文件中新增</translation>
    </message>
    <message>
        <source>the units or axes</source>
        <translation>单位或坐标轴</translation>
    </message>
    <message>
        <source>the levels of detail</source>
        <translation>细节级别</translation>
    </message>
    <message>
        <source>a 2D scene and a 3D one cannot stand for each other</source>
        <translation>2D 场景和 3D 场景不能相互替代</translation>
    </message>
    <message>
        <source>the update was not made, since its result would be damaged: %1</source>
        <translation>未进行更新，因为其结果会损坏：%1</translation>
    </message>
    <message>
        <source>Several files</source>
        <translation>多个文件</translation>
    </message>
    <message>
        <source>Meshes reshaped: %1. Curves taken from the source: %2. New: %3. Orphans: %4. Conflicts: %5.</source>
        <translation>形状已更改的网格：%1。取自源文件的曲线：%2。新增：%3。孤立项：%4。冲突：%5。</translation>
    </message>
    <message>
        <source>changed both here and in the source: %1</source>
        <translation>此处和源文件中均已更改：%1</translation>
    </message>
    <message>
        <source>the graphics driver refused the shader &apos;%1&apos;: %2</source>
        <translation>显卡驱动程序拒绝了着色器“%1”：%2</translation>
    </message>
    <message>
        <source>drawing without a window needs OpenGL 3.3 through EGL; on Debian, install libegl-mesa0 and libgl1-mesa-dri</source>
        <translation>无窗口绘制需要通过 EGL 使用 OpenGL 3.3；在 Debian 上，请安装 libegl-mesa0 和 libgl1-mesa-dri</translation>
    </message>
    <message>
        <source>the graphics driver cannot draw %1 x %2 pixels; ask for fewer</source>
        <translation>显卡驱动程序无法绘制 %1 x %2 像素；请减小尺寸</translation>
    </message>
    <message>
        <source>drawing needs OpenGL 3.3, and the graphics driver offers only %1</source>
        <translation>绘制需要 OpenGL 3.3，而显卡驱动程序仅提供 %1</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>可见</translation>
    </message>
    <message>
        <source>Axis %1</source>
        <translation>轴 %1</translation>
    </message>
    <message>
        <source>Quaternion %1</source>
        <translation>四元数 %1</translation>
    </message>
    <message>
        <source>Axis and angle</source>
        <translation>轴角</translation>
    </message>
    <message>
        <source>Quaternion, by component</source>
        <translation>四元数（按分量）</translation>
    </message>
    <message>
        <source>Quaternion, spherical</source>
        <translation>四元数（球面）</translation>
    </message>
    <message>
        <source>Euler %1</source>
        <translation>欧拉 %1</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>光标</translation>
    </message>
    <message>
        <source>Dataref</source>
        <translation>Dataref</translation>
    </message>
    <message>
        <source>Second dataref</source>
        <translation>第二 dataref</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Opposite command</source>
        <translation>反向命令</translation>
    </message>
    <message>
        <source>Second from</source>
        <translation>第二起始值</translation>
    </message>
    <message>
        <source>Second to</source>
        <translation>第二结束值</translation>
    </message>
    <message>
        <source>Step on click</source>
        <translation>单击时步长</translation>
    </message>
    <message>
        <source>Step while held</source>
        <translation>按住时步长</translation>
    </message>
    <message>
        <source>Pixels across</source>
        <translation>横向像素</translation>
    </message>
    <message>
        <source>Pixels up</source>
        <translation>纵向像素</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>Pivot X</source>
        <translation>轴心 X</translation>
    </message>
    <message>
        <source>Pivot Y</source>
        <translation>轴心 Y</translation>
    </message>
    <message>
        <source>Pivot Z</source>
        <translation>轴心 Z</translation>
    </message>
    <message>
        <source>Axis X</source>
        <translation>轴 X</translation>
    </message>
    <message>
        <source>Axis Y</source>
        <translation>轴 Y</translation>
    </message>
    <message>
        <source>Axis Z</source>
        <translation>轴 Z</translation>
    </message>
    <message>
        <source>First angle</source>
        <translation>起始角度</translation>
    </message>
    <message>
        <source>Last angle</source>
        <translation>结束角度</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>提起量</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Toggle</source>
        <translation>切换</translation>
    </message>
    <message>
        <source>Push button</source>
        <translation>按钮</translation>
    </message>
    <message>
        <source>Radio button</source>
        <translation>单选按钮</translation>
    </message>
    <message>
        <source>Step and stop</source>
        <translation>步进并停止</translation>
    </message>
    <message>
        <source>Step and wrap</source>
        <translation>步进并回绕</translation>
    </message>
    <message>
        <source>Knob</source>
        <translation>旋钮</translation>
    </message>
    <message>
        <source>Switch, up and down</source>
        <translation>上下开关</translation>
    </message>
    <message>
        <source>Switch, left and right</source>
        <translation>左右开关</translation>
    </message>
    <message>
        <source>Drag along an axis</source>
        <translation>沿轴拖动</translation>
    </message>
    <message>
        <source>Drag round a hinge</source>
        <translation>绕铰链拖动</translation>
    </message>
    <message>
        <source>Drag on screen, two ways</source>
        <translation>屏幕上双向拖动</translation>
    </message>
    <message>
        <source>Drag on screen</source>
        <translation>屏幕上拖动</translation>
    </message>
    <message>
        <source>Commands along an axis</source>
        <translation>沿轴触发命令</translation>
    </message>
    <message>
        <source>Knob, two commands</source>
        <translation>旋钮，双命令</translation>
    </message>
    <message>
        <source>Up and down, two commands</source>
        <translation>上下，双命令</translation>
    </message>
    <message>
        <source>Left and right, two commands</source>
        <translation>左右，双命令</translation>
    </message>
    <message>
        <source>Knob, one command</source>
        <translation>旋钮，单命令</translation>
    </message>
    <message>
        <source>Up and down, one command</source>
        <translation>上下，单命令</translation>
    </message>
    <message>
        <source>Left and right, one command</source>
        <translation>左右，单命令</translation>
    </message>
    <message>
        <source>Touch screen</source>
        <translation>触摸屏</translation>
    </message>
    <message>
        <source>Block clicks</source>
        <translation>阻挡点击</translation>
    </message>
    <message>
        <source>the transform of node &apos;%1&apos; is not made of finite numbers</source>
        <translation>节点“%1”的变换含有非有限数值</translation>
    </message>
    <message>
        <source>nodes are nested more than %1 deep</source>
        <translation>节点的嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>atlas &apos;%1&apos; is damaged</source>
        <translation>图集“%1”已损坏</translation>
    </message>
    <message>
        <source>sprite &apos;%1&apos; refers to a picture that does not exist, or a number is not finite</source>
        <translation>精灵“%1”引用了不存在的图片，或含有非有限数值</translation>
    </message>
    <message>
        <source>a mesh refers to a node or material that does not exist</source>
        <translation>某个网格引用了不存在的节点或材质</translation>
    </message>
    <message>
        <source>the mesh of &apos;%1&apos; is damaged: an index is out of range, or a number is not finite</source>
        <translation>“%1”的网格已损坏：索引超出范围，或含有非有限数值</translation>
    </message>
    <message>
        <source>a light has no node, or no finite position</source>
        <translation>某个灯光没有节点，或其位置不是有限数值</translation>
    </message>
    <message>
        <source>camera &apos;%1&apos; has no node</source>
        <translation>摄像机“%1”没有节点</translation>
    </message>
    <message>
        <source>material &apos;%1&apos; refers to an image that does not exist</source>
        <translation>材质“%1”引用了不存在的图像</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; has no valid frame rate or range</source>
        <translation>片段“%1”没有有效的帧率或范围</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; has a track with no valid target</source>
        <translation>片段“%1”的某条轨道没有有效的目标</translation>
    </message>
    <message>
        <source>the keys of &apos;%1&apos; in clip &apos;%2&apos; are out of order, or not finite numbers</source>
        <translation>片段“%2”中“%1”的关键帧顺序有误，或不是有限数值</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot name a control; use one word with no &apos;#&apos;, such as sim/flightmodel/gear</source>
        <translation>“%1”不能用作控制量名称；请使用不含空格和“#”的名称，例如 sim/flightmodel/gear</translation>
    </message>
    <message>
        <source>the binding of &apos;%1&apos; names a clip or node that does not exist</source>
        <translation>“%1”的绑定指定的片段或节点不存在</translation>
    </message>
    <message>
        <source>the binding of &apos;%1&apos; must run between two different values</source>
        <translation>“%1”的绑定必须介于两个不同的值之间</translation>
    </message>
    <message>
        <source>the last frame of the binding of &apos;%1&apos; must come after its first</source>
        <translation>“%1”的绑定的结束帧必须在起始帧之后</translation>
    </message>
    <message>
        <source>the scene&apos;s units or axes are not valid</source>
        <translation>场景的单位或坐标轴无效</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Bezier</source>
        <translation>贝塞尔</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>自由</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>矢量</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Auto Clamped</source>
        <translation>自动钳制</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色主题</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>浅色主题</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Both take effect when Keyloom next starts.
The translations were made by a language model.</source>
        <translation>两项设置均在下次启动 Keyloom 时生效。
翻译由语言模型完成。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Rename Marker</source>
        <translation>重命名标记</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>Release to select the keys inside, or the handles if there are none. Esc cancels.</source>
        <translation>松开即可选择其中的关键帧；若没有关键帧，则选择控制柄。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Release to zoom to the box. Esc cancels.</source>
        <translation>松开即可缩放到选框。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Release to confirm. Esc cancels.</source>
        <translation>松开即可确认。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Move Marker</source>
        <translation>移动标记</translation>
    </message>
    <message>
        <source>Set Preview Range</source>
        <translation>设置预览范围</translation>
    </message>
    <message>
        <source>Drag to pan.</source>
        <translation>拖动以平移。</translation>
    </message>
    <message>
        <source>Drag sideways to zoom time, and up or down to zoom values.</source>
        <translation>左右拖动以缩放时间，上下拖动以缩放值。</translation>
    </message>
    <message>
        <source>Drag sideways to zoom.</source>
        <translation>左右拖动以缩放。</translation>
    </message>
    <message>
        <source>%1 drag: pan</source>
        <translation>%1 拖动：平移</translation>
    </message>
    <message>
        <source>%1 click: add or remove</source>
        <translation>%1 单击：加选或减选</translation>
    </message>
    <message>
        <source>Drag: lasso</source>
        <translation>拖动：套索</translation>
    </message>
    <message>
        <source>Drag: box select</source>
        <translation>拖动：框选</translation>
    </message>
    <message>
        <source>Click: select the curve</source>
        <translation>单击：选择曲线</translation>
    </message>
    <message>
        <source>Double-click: insert a key</source>
        <translation>双击：插入关键帧</translation>
    </message>
    <message>
        <source>Wheel: zoom</source>
        <translation>滚轮：缩放</translation>
    </message>
    <message>
        <source>Shift+wheel: scroll</source>
        <translation>Shift+滚轮：滚动</translation>
    </message>
    <message>
        <source>Click: go to the marker</source>
        <translation>单击：跳到标记</translation>
    </message>
    <message>
        <source>Drag: move it</source>
        <translation>拖动：移动标记</translation>
    </message>
    <message>
        <source>Double-click: rename it</source>
        <translation>双击：重命名</translation>
    </message>
    <message>
        <source>Drag: scale</source>
        <translation>拖动：缩放</translation>
    </message>
    <message>
        <source>Drag: move</source>
        <translation>拖动：移动</translation>
    </message>
    <message>
        <source>%1 click: select the column</source>
        <translation>%1 单击：选择整列</translation>
    </message>
    <message>
        <source>Drag: move the handle</source>
        <translation>拖动：移动控制柄</translation>
    </message>
    <message>
        <source>%1: add</source>
        <translation>%1：加选</translation>
    </message>
    <message>
        <source>%1: remove</source>
        <translation>%1：减选</translation>
    </message>
    <message>
        <source>%1 drag: lasso</source>
        <translation>%1 拖动：套索</translation>
    </message>
    <message>
        <source>%1 drag: move or scale</source>
        <translation>%1 拖动：移动或缩放</translation>
    </message>
    <message>
        <source>Right click: menu</source>
        <translation>右键单击：菜单</translation>
    </message>
    <message>
        <source>X, Y: one axis</source>
        <translation>X、Y：单轴</translation>
    </message>
    <message>
        <source>%1: one axis</source>
        <translation>%1：单轴</translation>
    </message>
    <message>
        <source>%1: fine</source>
        <translation>%1：微调</translation>
    </message>
    <message>
        <source>%1: invert snapping</source>
        <translation>%1：反转吸附</translation>
    </message>
    <message>
        <source>Type a number: exact</source>
        <translation>输入数字：精确值</translation>
    </message>
    <message>
        <source>Tab: the other number</source>
        <translation>Tab：另一个数值</translation>
    </message>
    <message>
        <source>Enter: confirm</source>
        <translation>Enter：确认</translation>
    </message>
    <message>
        <source>Esc or right click: cancel</source>
        <translation>Esc 或右键单击：取消</translation>
    </message>
    <message>
        <source>Drag: scrub</source>
        <translation>拖动：浏览动画</translation>
    </message>
    <message>
        <source>%1: between frames too</source>
        <translation>%1：可停在帧间</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>隐藏(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Solo</source>
        <translation>独显(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Reveal All</source>
        <translation>全部显示(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>锁定(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>禁用(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Pin</source>
        <translation>固定(&amp;P)</translation>
    </message>
    <message>
        <source>List Every &amp;Node, Selected or Not</source>
        <translation>列出所有节点，无论是否选中(&amp;N)</translation>
    </message>
    <message>
        <source>Set Repeats</source>
        <translation>设置重复</translation>
    </message>
    <message>
        <source>&amp;No Repeat</source>
        <translation>不重复(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Repeat</source>
        <translation>重复(&amp;R)</translation>
    </message>
    <message>
        <source>Repeat with &amp;Offset</source>
        <translation>带偏移重复(&amp;O)</translation>
    </message>
    <message>
        <source>Repeat &amp;Mirrored</source>
        <translation>镜像重复(&amp;M)</translation>
    </message>
    <message>
        <source>Number of Re&amp;peats...</source>
        <translation>重复次数(&amp;P)...</translation>
    </message>
    <message>
        <source>Number of Repeats</source>
        <translation>重复次数</translation>
    </message>
    <message>
        <source>Repeats, or 0 for no end:</source>
        <translation>重复次数，0 表示无限：</translation>
    </message>
    <message>
        <source>&amp;Hold</source>
        <translation>保持(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Extend in a Line</source>
        <translation>线性延伸(&amp;E)</translation>
    </message>
    <message>
        <source>Set Extrapolation</source>
        <translation>设置外插</translation>
    </message>
    <message>
        <source>&amp;Before the First Key</source>
        <translation>第一个关键帧之前(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;After the Last Key</source>
        <translation>最后一个关键帧之后(&amp;A)</translation>
    </message>
    <message>
        <source>Automatic Handle Sm&amp;oothing</source>
        <translation>自动控制柄平滑(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>无(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Continuous Acceleration</source>
        <translation>连续加速度(&amp;C)</translation>
    </message>
    <message>
        <source>Set Smoothing</source>
        <translation>设置平滑</translation>
    </message>
    <message>
        <source>&amp;Ghost Curves to Compare With</source>
        <translation>创建重影曲线以供对比(&amp;G)</translation>
    </message>
    <message>
        <source>The curves on show are frozen as dashed ghosts, which appear as you edit them.</source>
        <translation>当前显示的曲线已冻结为虚线重影，编辑曲线时即可看到。</translation>
    </message>
    <message>
        <source>S&amp;wap Curves with Their Ghosts</source>
        <translation>交换曲线与其重影(&amp;W)</translation>
    </message>
    <message>
        <source>Swap with Ghosts</source>
        <translation>与重影交换</translation>
    </message>
    <message>
        <source>&amp;Absolute Values</source>
        <translation>绝对数值(&amp;A)</translation>
    </message>
    <message>
        <source>Normal&amp;ised, from -1 to 1</source>
        <translation>归一化，-1 到 1(&amp;I)</translation>
    </message>
    <message>
        <source>Stac&amp;ked in Lanes</source>
        <translation>分栏堆叠(&amp;K)</translation>
    </message>
    <message>
        <source>Show Han&amp;dles</source>
        <translation>显示控制柄(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Frame All Keys</source>
        <translation>框显全部关键帧(&amp;F)</translation>
    </message>
    <message>
        <source>Frame Sel&amp;ected Keys</source>
        <translation>框显所选关键帧(&amp;E)</translation>
    </message>
    <message>
        <source>Frame &amp;the Playback Range</source>
        <translation>框显播放范围(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Centre on the Playhead</source>
        <translation>以播放头为中心(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>缩放(&amp;Z)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Zoom to a &amp;Box</source>
        <translation>框选缩放(&amp;B)</translation>
    </message>
    <message>
        <source>Drag a box to zoom to. Esc cancels.</source>
        <translation>拖出要缩放到的选框。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Drag a Pre&amp;view Range</source>
        <translation>拖出预览范围(&amp;V)</translation>
    </message>
    <message>
        <source>Drag across the passage to play. Esc cancels.</source>
        <translation>拖过要播放的区段。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Select a bone or an object, and show a channel, to insert keys.</source>
        <translation>请选择骨骼或对象并显示一个通道，以插入关键帧。</translation>
    </message>
    <message>
        <source>Copied one key.</source>
        <translation>已复制 1 个关键帧。</translation>
    </message>
    <message>
        <source>Copied %1 keys.</source>
        <translation>已复制 %1 个关键帧。</translation>
    </message>
    <message>
        <source>C&amp;ut Keys</source>
        <translation>剪切关键帧(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Copy Keys</source>
        <translation>复制关键帧(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste Keys</source>
        <translation>粘贴关键帧(&amp;P)</translation>
    </message>
    <message>
        <source>Paste Special</source>
        <translation>选择性粘贴</translation>
    </message>
    <message>
        <source>Paste and &amp;Replace the Span</source>
        <translation>粘贴并替换该区段(&amp;R)</translation>
    </message>
    <message>
        <source>Paste and &amp;Insert, Moving Later Keys</source>
        <translation>插入粘贴，后移之后的关键帧(&amp;I)</translation>
    </message>
    <message>
        <source>Paste &amp;Mirrored</source>
        <translation>镜像粘贴(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;All Keys</source>
        <translation>全部关键帧(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;No Keys</source>
        <translation>全不选(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Invert</source>
        <translation>反选(&amp;I)</translation>
    </message>
    <message>
        <source>Whole &amp;Curves</source>
        <translation>整条曲线(&amp;C)</translation>
    </message>
    <message>
        <source>Whole C&amp;olumns</source>
        <translation>整列(&amp;O)</translation>
    </message>
    <message>
        <source>At the &amp;Playhead</source>
        <translation>播放头处(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Before the Playhead</source>
        <translation>播放头之前(&amp;B)</translation>
    </message>
    <message>
        <source>A&amp;fter the Playhead</source>
        <translation>播放头之后(&amp;F)</translation>
    </message>
    <message>
        <source>Drag a &amp;Lasso Instead of a Box</source>
        <translation>用套索代替框选(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>移动(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>缩放(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Ripple Retime</source>
        <translation>波纹重定时(&amp;R)</translation>
    </message>
    <message>
        <source>Re&amp;verse in Time</source>
        <translation>时间反转(&amp;V)</translation>
    </message>
    <message>
        <source>Reverse Keys</source>
        <translation>反转关键帧</translation>
    </message>
    <message>
        <source>&amp;Flip Values</source>
        <translation>翻转值(&amp;F)</translation>
    </message>
    <message>
        <source>Move Keys</source>
        <translation>移动关键帧</translation>
    </message>
    <message>
        <source>Nudge &amp;Earlier</source>
        <translation>微移提前(&amp;E)</translation>
    </message>
    <message>
        <source>Nudge &amp;Later</source>
        <translation>微移推后(&amp;L)</translation>
    </message>
    <message>
        <source>Round to &amp;Whole Frames</source>
        <translation>舍入到整数帧(&amp;W)</translation>
    </message>
    <message>
        <source>Round to Whole Frames</source>
        <translation>舍入到整数帧</translation>
    </message>
    <message>
        <source>Dragging M&amp;oves</source>
        <translation>拖动时移动(&amp;O)</translation>
    </message>
    <message>
        <source>Dragging S&amp;cales</source>
        <translation>拖动时缩放(&amp;C)</translation>
    </message>
    <message>
        <source>Centre of the &amp;Selection</source>
        <translation>选中项中心(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Each Curve&apos;s Own Centre</source>
        <translation>各曲线自身的中心(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Playhead, and Zero</source>
        <translation>播放头与零值(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;First Selected Key</source>
        <translation>第一个所选关键帧(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Last Selected Key</source>
        <translation>最后一个所选关键帧(&amp;L)</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>正弦</translation>
    </message>
    <message>
        <source>Quadratic</source>
        <translation>二次</translation>
    </message>
    <message>
        <source>Cubic</source>
        <translation>三次</translation>
    </message>
    <message>
        <source>Quartic</source>
        <translation>四次</translation>
    </message>
    <message>
        <source>Quintic</source>
        <translation>五次</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>Circular</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>回拉</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>弹跳</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>弹性</translation>
    </message>
    <message>
        <source>Ease &amp;In</source>
        <translation>缓入(&amp;I)</translation>
    </message>
    <message>
        <source>Ease &amp;Out</source>
        <translation>缓出(&amp;O)</translation>
    </message>
    <message>
        <source>Ease In &amp;and Out</source>
        <translation>缓入缓出(&amp;A)</translation>
    </message>
    <message>
        <source>Nothing changed: easing shapes the segment that leaves a selected key.</source>
        <translation>未作更改：缓动作用于从所选关键帧出发的曲线段。</translation>
    </message>
    <message>
        <source>Set Easing</source>
        <translation>设置缓动</translation>
    </message>
    <message>
        <source>In&amp;terpolation</source>
        <translation>插值(&amp;T)</translation>
    </message>
    <message>
        <source>Set Interpolation</source>
        <translation>设置插值</translation>
    </message>
    <message>
        <source>&amp;Easing</source>
        <translation>缓动(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Handles</source>
        <translation>控制柄(&amp;H)</translation>
    </message>
    <message>
        <source>Set Handle Type</source>
        <translation>设置控制柄类型</translation>
    </message>
    <message>
        <source>Tag as &amp;Breakdown</source>
        <translation>标记为过渡帧(&amp;B)</translation>
    </message>
    <message>
        <source>Tag Breakdown</source>
        <translation>标记过渡帧</translation>
    </message>
    <message>
        <source>&amp;Insert Keys</source>
        <translation>插入关键帧(&amp;I)</translation>
    </message>
    <message>
        <source>Dup&amp;licate Keys</source>
        <translation>创建关键帧副本(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Delete Keys</source>
        <translation>删除关键帧(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>选择(&amp;S)</translation>
    </message>
    <message>
        <source>T&amp;ransform</source>
        <translation>变换(&amp;R)</translation>
    </message>
    <message>
        <source>Pi&amp;vot</source>
        <translation>轴心(&amp;V)</translation>
    </message>
    <message>
        <source>Snap to &amp;Frames</source>
        <translation>吸附到帧(&amp;F)</translation>
    </message>
    <message>
        <source>Move Handles</source>
        <translation>移动控制柄</translation>
    </message>
    <message>
        <source>Scale Handles</source>
        <translation>缩放控制柄</translation>
    </message>
    <message>
        <source>Scale Keys</source>
        <translation>缩放关键帧</translation>
    </message>
    <message>
        <source>Duplicate Keys</source>
        <translation>创建关键帧副本</translation>
    </message>
    <message>
        <source>Ripple Retime</source>
        <translation>波纹重定时</translation>
    </message>
    <message>
        <source>The copies were not moved off their keys, so nothing changed.</source>
        <translation>副本未从原关键帧处移开，因此未作更改。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>%1 %2    Value %3</source>
        <translation>%1 %2    值 %3</translation>
    </message>
    <message>
        <source>Value %1</source>
        <translation>值 %1</translation>
    </message>
    <message>
        <source>Import Options</source>
        <translation>导入选项</translation>
    </message>
    <message>
        <source>What you leave as it is comes from the file.</source>
        <translation>未更改的选项将取自文件。</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>The export would replace what is already there:</source>
        <translation>导出将替换已存在的内容：</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Export Anyway</source>
        <translation>仍然导出(&amp;E)</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened here.</source>
        <translation>自在此打开以来，磁盘上的 %1 已更改。</translation>
    </message>
    <message>
        <source>Saving will replace those changes. To keep both, use Save Project As.</source>
        <translation>保存将覆盖这些更改。若要同时保留两者，请使用“项目另存为”。</translation>
    </message>
    <message>
        <source>&amp;Locate...</source>
        <translation>查找位置(&amp;L)...</translation>
    </message>
    <message>
        <source>Save the edits to %1?</source>
        <translation>要保存对 %1 的编辑吗？</translation>
    </message>
    <message>
        <source>They will be lost otherwise.</source>
        <translation>否则这些编辑将会丢失。</translation>
    </message>
    <message>
        <source>Set Value</source>
        <translation>设置值</translation>
    </message>
    <message>
        <source>X, Y or Z holds to an axis; type an amount; Shift is fine and Ctrl snaps. Enter confirms; Escape cancels.</source>
        <translation>按 X、Y 或 Z 约束到轴；可输入数值；按住 Shift 微调，按住 Ctrl 吸附。Enter 确认；Esc 取消。</translation>
    </message>
    <message>
        <source>Pose by IK</source>
        <translation>用 IK 调整姿态</translation>
    </message>
    <message>
        <source>Chain of %1</source>
        <translation>链长 %1</translation>
    </message>
    <message>
        <source>Drag a limb to pose it. A joint taken by its head keeps facing the same way.</source>
        <translation>拖动肢体以调整姿态。抓住关节头部拖动时，其朝向保持不变。</translation>
    </message>
    <message>
        <source>Add Bone</source>
        <translation>添加骨骼</translation>
    </message>
    <message>
        <source>The new bone carries &apos;%1&apos;.</source>
        <translation>新骨骼将带动“%1”。</translation>
    </message>
    <message>
        <source>%1, carrying &apos;%2&apos;</source>
        <translation>%1，带动“%2”</translation>
    </message>
    <message>
        <source>Drag from a joint to the next to add a bone below the selected one. It carries the loose picture that it lies on.</source>
        <translation>从一个关节拖动到下一个关节，即可在所选骨骼下添加骨骼。新骨骼会带动其所在位置尚未绑定的图片。</translation>
    </message>
    <message>
        <source>Drag from head to tail to add a bone below the selected node. Click empty space to start a new chain.</source>
        <translation>从头部拖动到尾部，即可在所选节点下添加骨骼。单击空白处可开始新的骨骼链。</translation>
    </message>
    <message>
        <source>%1  (X %2, Y %3)</source>
        <translation>%1（X %2，Y %3）</translation>
    </message>
    <message>
        <source>%1  (X %2, Y %3, Z %4)</source>
        <translation>%1（X %2，Y %3，Z %4）</translation>
    </message>
    <message>
        <source>Distance: %1</source>
        <translation>距离：%1</translation>
    </message>
    <message>
        <source>Drag to measure; the ends stick to surfaces and to vertices. Click clears. Alt+drag moves the camera.</source>
        <translation>拖动以测量；端点会吸附到表面和顶点。单击可清除。Alt+拖动可移动摄像机。</translation>
    </message>
    <message>
        <source>Aim Light</source>
        <translation>调整灯光朝向</translation>
    </message>
    <message>
        <source>Click or drag where the selected light should point. Alt+drag moves the camera.</source>
        <translation>单击或拖动到所选灯光应指向的位置。Alt+拖动可移动摄像机。</translation>
    </message>
    <message>
        <source>Select a spot light or a sun to aim it.</source>
        <translation>请选择聚光或日光以调整其朝向。</translation>
    </message>
    <message>
        <source>Click selects, and Shift+click adds. Drag pans; the wheel zooms. G, R and S move, rotate and scale.</source>
        <translation>单击选择，Shift+单击加选。拖动平移；滚轮缩放。G、R 和 S 分别用于移动、旋转和缩放。</translation>
    </message>
    <message>
        <source>Click selects, and Shift+click adds. Drag orbits; Shift+drag pans; the wheel zooms. G, R and S move, rotate and scale.</source>
        <translation>单击选择，Shift+单击加选。拖动环绕；Shift+拖动平移；滚轮缩放。G、R 和 S 分别用于移动、旋转和缩放。</translation>
    </message>
    <message>
        <source>Drag a box to select; Shift adds and Ctrl removes. Alt+drag moves the camera.</source>
        <translation>拖出选框进行选择；按住 Shift 加选，按住 Ctrl 减选。Alt+拖动可移动摄像机。</translation>
    </message>
    <message>
        <source>Channels with no keys changed at rest, for every frame and clip. Turn on Auto Key to animate them.</source>
        <translation>没有关键帧的通道更改的是静置值，对所有帧和片段生效。开启“自动关键帧”可为其制作动画。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Drag a picture, a joint or a handle; Ctrl snaps. Click selects. Drag elsewhere pans.</source>
        <translation>拖动图片、关节或控制柄；按住 Ctrl 吸附。单击选择。在其他位置拖动可平移。</translation>
    </message>
    <message>
        <source>Drag a handle; Ctrl snaps. Click selects. Drag elsewhere orbits.</source>
        <translation>拖动控制柄；按住 Ctrl 吸附。单击选择。在其他位置拖动可环绕。</translation>
    </message>
    <message>
        <source>Move Pivot</source>
        <translation>移动轴心</translation>
    </message>
    <message>
        <source>Turn Pivot</source>
        <translation>旋转轴心</translation>
    </message>
    <message>
        <source>Click the selected picture to put its pivot there, or drag the handles. The art stays in place.</source>
        <translation>单击所选图片可将轴心置于该处，也可拖动控制柄。素材保持原位。</translation>
    </message>
    <message>
        <source>Click a corner of the selected mesh to put its pivot there. Arrows move it; rings turn its axis.</source>
        <translation>单击所选网格的一角可将轴心置于该处。箭头用于移动轴心；圆环用于旋转其轴向。</translation>
    </message>
    <message>
        <source>Keyframe text</source>
        <translation>关键帧文本</translation>
    </message>
    <message>
        <source>Take the meshes from this file instead of the Wavefront OBJ of the same name.</source>
        <translation>从此文件而非同名的 Wavefront OBJ 获取网格。</translation>
    </message>
    <message>
        <source>Undo the pose of frame</source>
        <translation>还原此帧的姿态</translation>
    </message>
    <message>
        <source>The meshes were exported in the pose of this frame: take that pose out of them.</source>
        <translation>网格是以此帧的姿态导出的：从网格中去除该姿态。</translation>
    </message>
    <message>
        <source>Curves only</source>
        <translation>仅曲线</translation>
    </message>
    <message>
        <source>Read no mesh file.</source>
        <translation>不读取网格文件。</translation>
    </message>
    <message>
        <source>Pixels per metre</source>
        <translation>每米像素数</translation>
    </message>
    <message>
        <source>The scale between a 2D scene and a 3D one; the default is 100.</source>
        <translation>2D 场景与 3D 场景之间的比例；默认为 100。</translation>
    </message>
    <message>
        <source>Gap between sprites</source>
        <translation>精灵间距</translation>
    </message>
    <message>
        <source>How many pixels each sprite of a 2D scene lies in front of the last; the default is 0.1.</source>
        <translation>2D 场景中每个精灵比上一个靠前的像素数；默认为 0.1。</translation>
    </message>
    <message>
        <source>Write no Wavefront OBJ beside the keyframes, and leave any that is there alone.</source>
        <translation>不在关键帧文件旁写入 Wavefront OBJ，也不改动已有的文件。</translation>
    </message>
    <message>
        <source>3D files, through Assimp</source>
        <translation>3D 文件（通过 Assimp）</translation>
    </message>
    <message>
        <source>What one unit of the file is, by name or in metres, whatever the file says.</source>
        <translation>文件中一个单位的大小，以名称或米数表示，忽略文件自身的声明。</translation>
    </message>
    <message>
        <source>The axis of the file that points up, whatever the file says.</source>
        <translation>文件中朝上的轴，忽略文件自身的声明。</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>Count frames at this rate. The speed of the motion stays the same.</source>
        <translation>按此帧率计算帧。运动速度保持不变。</translation>
    </message>
    <message>
        <source>Frame range</source>
        <translation>帧范围</translation>
    </message>
    <message>
        <source>Keep only the motion from frame FIRST to frame LAST.</source>
        <translation>仅保留从第 FIRST 帧到第 LAST 帧的运动。</translation>
    </message>
    <message>
        <source>Merge clips</source>
        <translation>合并片段</translation>
    </message>
    <message>
        <source>Play all clips together as one, for files that have a clip per object.</source>
        <translation>将所有片段合为一个同时播放，适用于每个对象各有一个片段的文件。</translation>
    </message>
    <message>
        <source>glTF 2.0</source>
        <translation>glTF 2.0</translation>
    </message>
    <message>
        <source>Linear keys only</source>
        <translation>仅线性关键帧</translation>
    </message>
    <message>
        <source>Write no cubic splines, for programs that ignore their tangents. It takes more keys.</source>
        <translation>不写入三次样条，适用于忽略其切线的程序。这需要更多关键帧。</translation>
    </message>
    <message>
        <source>Keyloom project</source>
        <translation>Keyloom 项目</translation>
    </message>
    <message>
        <source>Moved from</source>
        <translation>原位置</translation>
    </message>
    <message>
        <source>Look for a project&apos;s sources and exports as if it still stood at this path.</source>
        <translation>按项目仍位于此路径的情形查找其源文件和导出文件。</translation>
    </message>
    <message>
        <source>X-Plane object</source>
        <translation>X-Plane 对象</translation>
    </message>
    <message>
        <source>Optimise an X-Plane object</source>
        <translation>优化 X-Plane 对象</translation>
    </message>
    <message>
        <source>Rebuild an OBJ8 with the fewest commands, instead of keeping its structure and comments.</source>
        <translation>用最少的命令重建 OBJ8，而不保留其结构和注释。</translation>
    </message>
    <message>
        <source>Several textures</source>
        <translation>多张纹理</translation>
    </message>
    <message>
        <source>Pack several textures and colours into one atlas, or write one object for each texture.</source>
        <translation>将多张纹理和多种颜色打包为一个图集，或为每张纹理写入一个对象。</translation>
    </message>
    <message>
        <source>Keyframe Studio project</source>
        <translation>Keyframe Studio 项目</translation>
    </message>
    <message>
        <source>Tint keys</source>
        <translation>染色关键帧</translation>
    </message>
    <message>
        <source>Studio opens only the packed number, which is the default, but itself writes the object.</source>
        <translation>Studio 只能打开打包的数值（默认），但它自己写出的是对象。</translation>
    </message>
    <message>
        <source>the anisotropy or clear coat bumps of %1 were left out, since they need tangents</source>
        <translation>%1 的各向异性或清漆凹凸已略去，因为它们需要切线</translation>
    </message>
    <message>
        <source>the markers %1 were left out</source>
        <translation>标记 %1 已略去</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>nothing was written: the export would replace this file, which Keyloom did not write for it, or which was changed since; choose another output name, or give --force</source>
        <translation>未写入任何内容：导出会替换此文件，而它不是 Keyloom 为此导出写入的，或此后已被修改；请另选输出名称，或使用 --force</translation>
    </message>
    <message>
        <source>only %1 has meshes</source>
        <translation>只有 %1 含有网格</translation>
    </message>
    <message>
        <source>only %1 has lights</source>
        <translation>只有 %1 含有灯光</translation>
    </message>
    <message>
        <source>the control is %1 in A and %2 in B, though it moves less than the tolerance</source>
        <translation>控制量在 A 中为 %1，在 B 中为 %2，尽管其位移小于容差</translation>
    </message>
    <message>
        <source>the camera is only in %1</source>
        <translation>该相机仅存在于 %1 中</translation>
    </message>
    <message>
        <source>the camera is on &apos;%1&apos; in B</source>
        <translation>在 B 中，该相机位于“%1”上</translation>
    </message>
    <message>
        <source>the sort keys of &apos;%1&apos; differ</source>
        <translation>“%1”的排序关键帧不同</translation>
    </message>
    <message>
        <source>the atlas is only in %1</source>
        <translation>该图集仅存在于 %1 中</translation>
    </message>
    <message>
        <source>the unused material is only in %1</source>
        <translation>该未使用的材质仅存在于 %1 中</translation>
    </message>
    <message>
        <source>both have the same in what was not read: %1</source>
        <translation>两者未读取的部分相同：%1</translation>
    </message>
    <message>
        <source>the files differ in what was not read: in %1, %2</source>
        <translation>两个文件未读取的部分不同：在 %1 中，%2</translation>
    </message>
    <message>
        <source>the skin is only in %1</source>
        <translation>蒙皮仅存在于 %1 中</translation>
    </message>
    <message>
        <source>the skin weights differ by up to %1</source>
        <translation>蒙皮权重最多相差 %1</translation>
    </message>
    <message>
        <source>the morph target &apos;%1&apos; differs by up to %2</source>
        <translation>变形目标“%1”最多相差 %2</translation>
    </message>
    <message>
        <source>the normals of the morph target &apos;%1&apos; differ</source>
        <translation>变形目标“%1”的法线不同</translation>
    </message>
    <message>
        <source>the morph targets %1 are only in %2</source>
        <translation>变形目标 %1 仅存在于 %2 中</translation>
    </message>
    <message>
        <source>the intensities of lights, which each format has its own unit for</source>
        <translation>灯光强度，各格式的单位不同</translation>
    </message>
    <message>
        <source>these differ too, and change nothing that is seen: %1</source>
        <translation>以下各项也不同，但不影响可见结果：%1</translation>
    </message>
    <message>
        <source>the node &apos;%1&apos; is only in %2</source>
        <translation>节点“%1”仅存在于 %2 中</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>B lacks %1</source>
        <translation>B 缺少 %1</translation>
    </message>
    <message>
        <source>colours and textures are packed in another way, and were compared at one place on each face</source>
        <translation>颜色和纹理的打包方式不同，已在每个面上取一点比较</translation>
    </message>
    <message>
        <source>the UVs are only in %1</source>
        <translation>UV 仅存在于 %1 中</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>蒙皮</translation>
    </message>
    <message>
        <source>Morph target</source>
        <translation>变形目标</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Unread</source>
        <translation>未读取</translation>
    </message>
    <message>
        <source>only the attached objects were read, and not the flight model or the panel</source>
        <translation>仅读取了附加的对象，未读取飞行模型和仪表板</translation>
    </message>
    <message>
        <source>the Assimp reader gave no answer; install Keyloom again</source>
        <translation>Assimp 读取程序没有应答；请重新安装 Keyloom</translation>
    </message>
    <message>
        <source>texture &apos;%1&apos; is not an image, and was left out</source>
        <translation>纹理“%1”不是图像，已略去</translation>
    </message>
    <message>
        <source>nothing was written: the output would replace &apos;%1&apos;, which was read to make it; choose another name or folder</source>
        <translation>未写入任何内容：输出会替换生成它时读取的“%1”；请另选名称或文件夹</translation>
    </message>
    <message>
        <source>the name ends in .%1, but the file would be %2; end it in .%3</source>
        <translation>名称以 .%1 结尾，但文件将是 %2；请改用 .%3</translation>
    </message>
    <message>
        <source>on reading %1, %2</source>
        <translation>读取 %1 时，%2</translation>
    </message>
    <message>
        <source>the name of an encoding, such as windows-1251 or Shift_JIS</source>
        <translation>编码名称，例如 windows-1251 或 Shift_JIS</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>文本编码</translation>
    </message>
    <message>
        <source>How to read text that is not Unicode; the default is windows-1252.</source>
        <translation>如何读取非 Unicode 文本；默认为 windows-1252。</translation>
    </message>
    <message>
        <source>Read files outside its folder</source>
        <translation>读取其文件夹之外的文件</translation>
    </message>
    <message>
        <source>Follow the file&apos;s references anywhere on this machine. Only for files that you trust.</source>
        <translation>跟随文件的引用访问本机任意位置。仅用于可信的文件。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lies outside this file&apos;s folder, and was not read; if you trust the file, give --outside-files</source>
        <translation>“%1”位于此文件的文件夹之外，未读取；若信任该文件，请使用 --outside-files</translation>
    </message>
    <message>
        <source>&apos;%1&apos; stands in for &apos;%2&apos;</source>
        <translation>已用“%1”代替“%2”</translation>
    </message>
    <message>
        <source>the text is not Unicode, so its encoding was taken to be %1; if names look wrong, choose another with --encoding</source>
        <translation>文本不是 Unicode，已假定编码为 %1；若名称显示有误，请用 --encoding 另选</translation>
    </message>
    <message>
        <source>some of the text is not valid in the encoding %1</source>
        <translation>部分文本在编码 %1 中无效</translation>
    </message>
    <message>
        <source>on its control, the clip &apos;%1&apos; leaves %2 up to %3 off, since another clip or binding moves the same</source>
        <translation>在其控制量上，片段“%1”使 %2 最多偏离 %3，因为另一片段或绑定也在驱动它们</translation>
    </message>
    <message>
        <source>what %1 do in the frames of &apos;%2&apos; that no binding covers was left out</source>
        <translation>%1 在“%2”中未被任何绑定覆盖的帧内的运动已略去</translation>
    </message>
    <message>
        <source>What Keyloom shows, checks and exports may not move as the file does.</source>
        <translation>Keyloom 显示、检查和导出的运动可能与文件不一致。</translation>
    </message>
    <message>
        <source>Other programs follow the path as it is written, and find nothing.</source>
        <translation>其他程序会按所写路径查找，结果找不到文件。</translation>
    </message>
    <message>
        <source>It would not ship with this file.</source>
        <translation>它不会随此文件一起交付。</translation>
    </message>
    <message>
        <source>Other programs may show its names differently.</source>
        <translation>其他程序显示的名称可能不同。</translation>
    </message>
    <message>
        <source>in the 3D file, %1</source>
        <translation>在 3D 文件中，%1</translation>
    </message>
    <message>
        <source>No file</source>
        <translation>无文件</translation>
    </message>
    <message>
        <source>a report&apos;s name must end in .html</source>
        <translation>报告名称必须以 .html 结尾</translation>
    </message>
    <message>
        <source>the nodes %1, which draw nothing, were left out</source>
        <translation>不绘制任何内容的节点 %1 已略去</translation>
    </message>
    <message>
        <source>%1; and %2 more of this kind</source>
        <translation>%1；另有 %2 项同类问题</translation>
    </message>
    <message>
        <source>the files beside it were taken from git&apos;s index</source>
        <translation>其附属文件取自 git 的索引</translation>
    </message>
    <message>
        <source>the files beside it were taken from commit %1, the last that has this version</source>
        <translation>其附属文件取自提交 %1，即含有此版本的最后一次提交</translation>
    </message>
    <message>
        <source>nothing was written, because the copy to check could not be made in %1: %2</source>
        <translation>未写入任何内容，因为无法在 %1 中创建用于检查的副本：%2</translation>
    </message>
    <message>
        <source>nothing was written: the output would replace the file that it was made from, and lose something of it (%1); choose another name</source>
        <translation>未写入任何内容：输出会替换其来源文件并丢失部分内容（%1）；请另选名称</translation>
    </message>
    <message>
        <source>These exports do not keep everything:</source>
        <translation>这些导出未保留全部内容：</translation>
    </message>
    <message>
        <source>Replace files that Keyloom did not write for this output, or that were changed since</source>
        <translation>替换并非 Keyloom 为此输出写入的文件，或此后被修改过的文件</translation>
    </message>
    <message>
        <source>%1 were put into world space exactly, since the format has only unparented XYZ Euler objects, Z up, in metres</source>
        <translation>%1 已精确转换到世界空间，因为该格式仅支持无父级、Z 轴向上、以米为单位的 XYZ 欧拉对象</translation>
    </message>
    <message>
        <source>the curves of %1 have no exact form as unparented XYZ Euler objects, and were baked to Bezier keys within the tolerance</source>
        <translation>%1 的曲线无法精确表示为无父级的 XYZ 欧拉对象，已在容差内烘焙为贝塞尔关键帧</translation>
    </message>
    <message>
        <source>On frames and between them, nothing moved more than %1, at &apos;%2&apos; on frame %3.</source>
        <translation>各帧及帧间的偏移均未超过 %1，最大值位于第 %3 帧的“%2”处。</translation>
    </message>
    <message>
        <source>With the other clips that move the same parts, it is at most %1.</source>
        <translation>连同移动相同部件的其他片段，偏移最大为 %1。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has changed. It is not a kind of file that Keyloom compares by itself.</source>
        <translation>“%1”已更改。Keyloom 不单独比较这类文件。</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>已导入 %1。</translation>
    </message>
    <message>
        <source>Nothing was changed: the curves are locked, or the problem is gone already.</source>
        <translation>未作任何更改：曲线已锁定，或问题已不存在。</translation>
    </message>
    <message>
        <source>Saved export</source>
        <translation>已保存的导出</translation>
    </message>
    <message>
        <source>Import Meshes</source>
        <translation>导入网格</translation>
    </message>
    <message>
        <source>Adds files to the scene, each below a new node.</source>
        <translation>将文件添加到场景，每个文件位于一个新节点之下。</translation>
    </message>
    <message>
        <source>Replace Scene</source>
        <translation>替换场景</translation>
    </message>
    <message>
        <source>Takes an updated copy of the scene in its place.</source>
        <translation>用更新后的场景副本取而代之。</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>New ids of its nodes</source>
        <translation>其节点的新 ID</translation>
    </message>
    <message>
        <source>Fix Problem</source>
        <translation>修复问题</translation>
    </message>
    <message>
        <source>Applies the fix of a problem that a check found.</source>
        <translation>应用检查所发现问题的修复。</translation>
    </message>
    <message>
        <source>Save Export Settings</source>
        <translation>保存导出设置</translation>
    </message>
    <message>
        <source>Adds an export for Export All to repeat, or replaces one.</source>
        <translation>添加或替换一项供“全部导出”重复执行的导出。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Remove Saved Export</source>
        <translation>移除导出配置</translation>
    </message>
    <message>
        <source>Forgets a saved export. Its file stays.</source>
        <translation>移除一项已保存的导出，其文件保留。</translation>
    </message>
    <message>
        <source>Write Back</source>
        <translation>写回</translation>
    </message>
    <message>
        <source>Counts the files that Export All wrote back as the new sources.</source>
        <translation>将“全部导出”写回的文件视为新的源文件。</translation>
    </message>
    <message>
        <source>the keys of %1 on &apos;%2&apos; differ by up to %3, worst at %4</source>
        <translation>“%2”上 %1 的关键帧最多相差 %3，在 %4 处最大</translation>
    </message>
    <message>
        <source>further UV sets, colour sets, tangents or other vertex attributes differ</source>
        <translation>其他 UV 集、颜色集、切线或其他顶点属性不同</translation>
    </message>
    <message>
        <source>The range must end after it starts, and cover at most %L1 frames.</source>
        <translation>范围的终点必须在起点之后，且最多包含 %L1 帧。</translation>
    </message>
    <message>
        <source>&amp;Add Clip</source>
        <translation>添加片段(&amp;A)</translation>
    </message>
    <message>
        <source>Adds an empty clip with the rate and range of another.</source>
        <translation>添加一个空片段，帧率和范围与另一片段相同。</translation>
    </message>
    <message>
        <source>&amp;Duplicate Clip</source>
        <translation>创建片段副本(&amp;D)</translation>
    </message>
    <message>
        <source>Adds a copy of a clip.</source>
        <translation>添加片段的副本。</translation>
    </message>
    <message>
        <source>&amp;Rename Clip</source>
        <translation>重命名片段(&amp;R)</translation>
    </message>
    <message>
        <source>Renames a clip, or the control that drives it.</source>
        <translation>重命名片段或驱动它的控制量。</translation>
    </message>
    <message>
        <source>D&amp;elete Clip</source>
        <translation>删除片段(&amp;E)</translation>
    </message>
    <message>
        <source>Deletes a clip with its curves.</source>
        <translation>删除片段及其曲线。</translation>
    </message>
    <message>
        <source>&amp;Loop Clip</source>
        <translation>循环片段(&amp;L)</translation>
    </message>
    <message>
        <source>Makes a clip a loop, or a plain clip again.</source>
        <translation>将片段设为循环，或恢复为普通片段。</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Set Playback Range</source>
        <translation>设置播放范围</translation>
    </message>
    <message>
        <source>Sets either end of what playback covers. No key changes.</source>
        <translation>设置播放范围的任一端，不改变关键帧。</translation>
    </message>
    <message>
        <source>this is for 3D scenes</source>
        <translation>此功能用于 3D 场景</translation>
    </message>
    <message>
        <source>this is for 2D scenes</source>
        <translation>此功能用于 2D 场景</translation>
    </message>
    <message>
        <source>this is for a clip that plays over time</source>
        <translation>此功能用于随时间播放的片段</translation>
    </message>
    <message>
        <source>nothing was given for &apos;%1&apos;</source>
        <translation>未提供“%1”</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no parameter &apos;%2&apos;</source>
        <translation>“%1”没有参数“%2”</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not fit this scene</source>
        <translation>“%1”不适用于此场景</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Bindings are for clips that play over time, and this scene has none.</source>
        <translation>绑定用于随时间播放的片段，而此场景中没有这类片段。</translation>
    </message>
    <message>
        <source>Binding</source>
        <translation>绑定</translation>
    </message>
    <message>
        <source>Part, and all below it</source>
        <translation>部件及其所有下级</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>起始帧</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>结束帧</translation>
    </message>
    <message>
        <source>Extrapolation</source>
        <translation>外插</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>延伸</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Loop period; 0 for none</source>
        <translation>循环周期；0 表示不循环</translation>
    </message>
    <message>
        <source>Change Dataref</source>
        <translation>更改 dataref</translation>
    </message>
    <message>
        <source>Lets another control drive a node&apos;s curves.</source>
        <translation>让另一个控制量驱动节点的曲线。</translation>
    </message>
    <message>
        <source>Set Loop</source>
        <translation>设置循环</translation>
    </message>
    <message>
        <source>Repeats the motion that a control gives a node.</source>
        <translation>重复控制量赋予节点的运动。</translation>
    </message>
    <message>
        <source>Edit Visibility</source>
        <translation>编辑可见性</translation>
    </message>
    <message>
        <source>Adds, changes or removes a rule that hides or shows a node.</source>
        <translation>添加、更改或移除隐藏或显示节点的规则。</translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation>移除此规则</translation>
    </message>
    <message>
        <source>Add Binding</source>
        <translation>添加绑定</translation>
    </message>
    <message>
        <source>Lets a new dataref drive the playing clip.</source>
        <translation>让新的 dataref 驱动正在播放的片段。</translation>
    </message>
    <message>
        <source>Edit Binding</source>
        <translation>编辑绑定</translation>
    </message>
    <message>
        <source>Changes the properties that it is given, and no others.</source>
        <translation>仅更改给定的属性。</translation>
    </message>
    <message>
        <source>Remove Binding</source>
        <translation>移除绑定</translation>
    </message>
    <message>
        <source>Removes a binding, by default the last.</source>
        <translation>移除一个绑定，默认为最后一个。</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Sets what curves do beyond both ends.</source>
        <translation>设置曲线在两端之外的行为。</translation>
    </message>
    <message>
        <source>Sets how curves repeat beyond one end.</source>
        <translation>设置曲线在一端之外的重复方式。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Sets how automatic handles are placed.</source>
        <translation>设置自动控制柄的放置方式。</translation>
    </message>
    <message>
        <source>Lock Channels</source>
        <translation>锁定通道</translation>
    </message>
    <message>
        <source>Locks curves against edits, or unlocks them.</source>
        <translation>锁定曲线以防编辑，或将其解锁。</translation>
    </message>
    <message>
        <source>Mute Channels</source>
        <translation>禁用通道</translation>
    </message>
    <message>
        <source>Takes curves out of the pose, or puts them back.</source>
        <translation>使曲线不参与姿态，或恢复参与。</translation>
    </message>
    <message>
        <source>Replace Curves</source>
        <translation>替换曲线</translation>
    </message>
    <message>
        <source>Gives channels other curves.</source>
        <translation>为通道换上其他曲线。</translation>
    </message>
    <message>
        <source>New curves</source>
        <translation>新曲线</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Keys channels at the playhead, keeping their shape.</source>
        <translation>在播放头处为通道插入关键帧，并保持其形状。</translation>
    </message>
    <message>
        <source>Insert Key</source>
        <translation>插入关键帧</translation>
    </message>
    <message>
        <source>Keys curves at a time. With a value, the first takes it.</source>
        <translation>在某一时间为曲线插入关键帧。若给定值，则由第一条曲线采用。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Deletes the selected keys.</source>
        <translation>删除所选关键帧。</translation>
    </message>
    <message>
        <source>Moves the selected keys to the clipboard.</source>
        <translation>将所选关键帧移至剪贴板。</translation>
    </message>
    <message>
        <source>Copies the selected keys.</source>
        <translation>复制所选关键帧。</translation>
    </message>
    <message>
        <source>Pastes keys at the playhead.</source>
        <translation>在播放头处粘贴关键帧。</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>插值</translation>
    </message>
    <message>
        <source>Sets how each selected key runs to the next.</source>
        <translation>设置每个所选关键帧到下一关键帧的过渡方式。</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>缓动</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>两端</translation>
    </message>
    <message>
        <source>Gives the segment after each selected key a ready-made shape.</source>
        <translation>为每个所选关键帧之后的线段赋予预设形状。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Sets the type of the selected keys&apos; handles.</source>
        <translation>设置所选关键帧的控制柄类型。</translation>
    </message>
    <message>
        <source>Handles</source>
        <translation>控制柄</translation>
    </message>
    <message>
        <source>Tags the selected keys as breakdowns, or clears the tag.</source>
        <translation>将所选关键帧标记为过渡帧，或清除标记。</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>What one unit of each curve counts for in the value. By default, as people read it.</source>
        <translation>每条曲线的一个单位在数值中所占的量。默认与显示一致。</translation>
    </message>
    <message>
        <source>Moves the selected keys in time and value.</source>
        <translation>在时间和数值上移动所选关键帧。</translation>
    </message>
    <message>
        <source>Moves copies of the selected keys.</source>
        <translation>移动所选关键帧的副本。</translation>
    </message>
    <message>
        <source>Scales the selected keys about a pivot.</source>
        <translation>围绕轴心缩放所选关键帧。</translation>
    </message>
    <message>
        <source>Pivot of each curve</source>
        <translation>每条曲线的轴心</translation>
    </message>
    <message>
        <source>Stretches the selected span, and moves later keys along.</source>
        <translation>拉伸所选区间，并随之移动其后的关键帧。</translation>
    </message>
    <message>
        <source>Gives every selected key one value.</source>
        <translation>为所有所选关键帧设置同一数值。</translation>
    </message>
    <message>
        <source>Places a handle of the first selected key.</source>
        <translation>放置第一个所选关键帧的控制柄。</translation>
    </message>
    <message>
        <source>Plays the selected keys backwards.</source>
        <translation>倒放所选关键帧。</translation>
    </message>
    <message>
        <source>Negates the values of the selected keys.</source>
        <translation>对所选关键帧的数值取反。</translation>
    </message>
    <message>
        <source>Moves the selected keys by frames, or by steps of a control.</source>
        <translation>按帧或按控制量的步长移动所选关键帧。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Moves each selected key to the nearest frame.</source>
        <translation>将每个所选关键帧移到最近的帧。</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Marker %1</source>
        <translation>标记 %1</translation>
    </message>
    <message>
        <source>There is no marker at the playhead. Click a marker to go to it.</source>
        <translation>播放头处没有标记。单击标记可跳到该处。</translation>
    </message>
    <message>
        <source>Select keys on two frames or more to fit the preview range to them.</source>
        <translation>请选择至少两帧上的关键帧，以使预览范围与之适配。</translation>
    </message>
    <message>
        <source>Add Marker</source>
        <translation>添加标记</translation>
    </message>
    <message>
        <source>Adds a marker, by default at the playhead.</source>
        <translation>添加标记，默认位于播放头处。</translation>
    </message>
    <message>
        <source>&amp;Add a Marker</source>
        <translation>添加标记(&amp;A)</translation>
    </message>
    <message>
        <source>Renames or moves a marker.</source>
        <translation>重命名或移动标记。</translation>
    </message>
    <message>
        <source>&amp;Rename the Marker...</source>
        <translation>重命名标记(&amp;R)...</translation>
    </message>
    <message>
        <source>Delete Marker</source>
        <translation>删除标记</translation>
    </message>
    <message>
        <source>Deletes a marker, by default the one at the playhead.</source>
        <translation>删除标记，默认为播放头处的标记。</translation>
    </message>
    <message>
        <source>&amp;Delete the Marker</source>
        <translation>删除标记(&amp;D)</translation>
    </message>
    <message>
        <source>Sets the part of the clip that playback covers while you work.</source>
        <translation>设置工作时播放的片段部分。</translation>
    </message>
    <message>
        <source>&amp;Start It at the Playhead</source>
        <translation>从播放头处开始(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;End It at the Playhead</source>
        <translation>在播放头处结束(&amp;E)</translation>
    </message>
    <message>
        <source>Fit It to the Selected &amp;Keys</source>
        <translation>适配所选关键帧(&amp;K)</translation>
    </message>
    <message>
        <source>Clear Preview Range</source>
        <translation>清除预览范围</translation>
    </message>
    <message>
        <source>Lets playback cover the whole clip.</source>
        <translation>播放整个片段。</translation>
    </message>
    <message>
        <source>&amp;Clear It</source>
        <translation>清除(&amp;C)</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was given a value of the wrong type</source>
        <translation>“%1”的值类型不正确</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a finite number</source>
        <translation>“%1”不是有限数</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be from %2 to %3</source>
        <translation>“%1”必须在 %2 到 %3 之间</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be one of %2</source>
        <translation>“%1”必须是 %2 之一</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>侧</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>the rest pose is on show; turn it off under View, Overlays to set keys</source>
        <translation>当前显示的是静置姿态；请在“视图 &gt; 叠加层”中将其关闭后再设置关键帧</translation>
    </message>
    <message>
        <source>nothing that is selected has this property</source>
        <translation>选中项都没有此属性</translation>
    </message>
    <message>
        <source>the selection has no unlocked keys here</source>
        <translation>选中项在此处没有未锁定的关键帧</translation>
    </message>
    <message>
        <source>&amp;Insert Key</source>
        <translation>插入关键帧(&amp;I)</translation>
    </message>
    <message>
        <source>Keys the selected nodes at the playhead.</source>
        <translation>在播放头处为所选节点插入关键帧。</translation>
    </message>
    <message>
        <source>Keys one property of the selected nodes at the playhead.</source>
        <translation>在播放头处为所选节点的一个属性插入关键帧。</translation>
    </message>
    <message>
        <source>Key &amp;Location</source>
        <translation>位置关键帧(&amp;L)</translation>
    </message>
    <message>
        <source>Key Location X</source>
        <translation>位置 X 关键帧</translation>
    </message>
    <message>
        <source>Key Location Y</source>
        <translation>位置 Y 关键帧</translation>
    </message>
    <message>
        <source>Key &amp;Rotation</source>
        <translation>旋转关键帧(&amp;R)</translation>
    </message>
    <message>
        <source>Key &amp;Scale</source>
        <translation>缩放关键帧(&amp;S)</translation>
    </message>
    <message>
        <source>Key Scale X</source>
        <translation>缩放 X 关键帧</translation>
    </message>
    <message>
        <source>Key Scale Y</source>
        <translation>缩放 Y 关键帧</translation>
    </message>
    <message>
        <source>Key &amp;Visibility</source>
        <translation>可见性关键帧(&amp;V)</translation>
    </message>
    <message>
        <source>Key S&amp;ort</source>
        <translation>排序关键帧(&amp;O)</translation>
    </message>
    <message>
        <source>Key &amp;Tint</source>
        <translation>染色关键帧(&amp;T)</translation>
    </message>
    <message>
        <source>Key &amp;Morph Weights</source>
        <translation>变形权重关键帧(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Delete Keys at the Playhead</source>
        <translation>删除播放头处的关键帧(&amp;D)</translation>
    </message>
    <message>
        <source>Deletes the selected nodes&apos; keys at the playhead.</source>
        <translation>删除所选节点在播放头处的关键帧。</translation>
    </message>
    <message>
        <source>Copied the pose of %1.</source>
        <translation>已复制 %1 的姿态。</translation>
    </message>
    <message>
        <source>Pasted all but %1, which this scene lacks.</source>
        <translation>除此场景中不存在的 %1 外，其余均已粘贴。</translation>
    </message>
    <message>
        <source>This is the rest pose already.</source>
        <translation>当前已是静置姿态。</translation>
    </message>
    <message>
        <source>Keys values on animated channels, and sets others at rest.</source>
        <translation>在有动画的通道上以关键帧记录数值，其他通道则设置静置值。</translation>
    </message>
    <message>
        <source>Set Pose</source>
        <translation>设置姿态</translation>
    </message>
    <message>
        <source>Gives nodes new transforms at the playhead.</source>
        <translation>在播放头处为节点设置新的变换。</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>姿态</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>变换</translation>
    </message>
    <message>
        <source>Moves, rotates or scales the selected nodes at the playhead.</source>
        <translation>在播放头处移动、旋转或缩放所选节点。</translation>
    </message>
    <message>
        <source>&amp;Copy Pose</source>
        <translation>复制姿态(&amp;C)</translation>
    </message>
    <message>
        <source>Copies the pose of the selected nodes, or of all.</source>
        <translation>复制所选节点或全部节点的姿态。</translation>
    </message>
    <message>
        <source>&amp;Paste Pose</source>
        <translation>粘贴姿态(&amp;P)</translation>
    </message>
    <message>
        <source>Pastes a pose onto the nodes with its names.</source>
        <translation>将姿态粘贴到同名节点。</translation>
    </message>
    <message>
        <source>Paste Pose Mi&amp;rrored</source>
        <translation>镜像粘贴姿态(&amp;R)</translation>
    </message>
    <message>
        <source>Pastes a pose onto the opposite side.</source>
        <translation>将姿态粘贴到对侧。</translation>
    </message>
    <message>
        <source>&amp;Mirror Pose</source>
        <translation>镜像姿态(&amp;M)</translation>
    </message>
    <message>
        <source>Swaps the poses of the left and right sides.</source>
        <translation>交换左右两侧的姿态。</translation>
    </message>
    <message>
        <source>Gives the selected nodes, or all, their rest values.</source>
        <translation>将所选节点或全部节点恢复为静置值。</translation>
    </message>
    <message>
        <source>R&amp;eset to the Rest Pose</source>
        <translation>重置为静置姿态(&amp;E)</translation>
    </message>
    <message>
        <source>Reset Location</source>
        <translation>重置位置</translation>
    </message>
    <message>
        <source>Reset Rotation</source>
        <translation>重置旋转</translation>
    </message>
    <message>
        <source>Reset Scale</source>
        <translation>重置缩放</translation>
    </message>
    <message>
        <source>A layer overrides %1 here, so it was not keyed. Edit that layer&apos;s curve instead.</source>
        <translation>此处有动画层覆盖了 %1，因此未插入关键帧。请改为编辑该层的曲线。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
    <message>
        <source>Adds a node at a place, and selects it.</source>
        <translation>在某个位置添加节点并将其选中。</translation>
    </message>
    <message>
        <source>&amp;Cube</source>
        <translation>立方体(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Sphere</source>
        <translation>球体(&amp;S)</translation>
    </message>
    <message>
        <source>C&amp;ylinder</source>
        <translation>圆柱体(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Plane</source>
        <translation>平面(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Empty</source>
        <translation>空对象(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Joint</source>
        <translation>关节(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Bone</source>
        <translation>骨骼(&amp;B)</translation>
    </message>
    <message>
        <source>Point &amp;Light</source>
        <translation>点光(&amp;L)</translation>
    </message>
    <message>
        <source>Sp&amp;ot Light</source>
        <translation>聚光(&amp;O)</translation>
    </message>
    <message>
        <source>S&amp;un</source>
        <translation>日光(&amp;U)</translation>
    </message>
    <message>
        <source>Adds a bone from a head to a tail.</source>
        <translation>添加一根从头端到尾端的骨骼。</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>头端</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>尾端</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>子级</translation>
    </message>
    <message>
        <source>Deleted %1, with all below. Nodes removed: %2.</source>
        <translation>已删除 %1 及其所有下级。共移除 %2 个节点。</translation>
    </message>
    <message>
        <source>select the children, and then with Shift their new parent</source>
        <translation>请先选择子级，再按住 Shift 选择其新父级</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>创建副本(&amp;U)</translation>
    </message>
    <message>
        <source>Copies the selected nodes with their meshes and curves.</source>
        <translation>复制所选节点及其网格和曲线。</translation>
    </message>
    <message>
        <source>&amp;Mirror Left to Right</source>
        <translation>从左到右镜像(&amp;M)</translation>
    </message>
    <message>
        <source>Flips the selected nodes and their motion in X.</source>
        <translation>沿 X 翻转所选节点及其运动。</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Deletes the selected nodes and all below them.</source>
        <translation>删除所选节点及其所有下级。</translation>
    </message>
    <message>
        <source>&amp;Parent to the Last Selected</source>
        <translation>以最后选中项为父级(&amp;P)</translation>
    </message>
    <message>
        <source>Makes the active node the parent of the other selected ones.</source>
        <translation>将活动节点设为其他所选节点的父级。</translation>
    </message>
    <message>
        <source>&amp;Clear Parent</source>
        <translation>清除父级(&amp;C)</translation>
    </message>
    <message>
        <source>Makes the selected nodes roots.</source>
        <translation>将所选节点设为根节点。</translation>
    </message>
    <message>
        <source>&amp;Group under a New Parent</source>
        <translation>编组到新父级下(&amp;G)</translation>
    </message>
    <message>
        <source>Puts the selected nodes below a new empty node.</source>
        <translation>将所选节点置于新的空节点之下。</translation>
    </message>
    <message>
        <source>Moves the selected nodes one place among their siblings.</source>
        <translation>将所选节点在同级中移动一位。</translation>
    </message>
    <message>
        <source>Move Up in the Outliner</source>
        <translation>在大纲视图中上移</translation>
    </message>
    <message>
        <source>Move Down in the Outliner</source>
        <translation>在大纲视图中下移</translation>
    </message>
    <message>
        <source>Moves the active node&apos;s pivot. What it carries stays in place.</source>
        <translation>移动活动节点的轴心，其携带的内容保持原位。</translation>
    </message>
    <message>
        <source>Pivot to the C&amp;entre</source>
        <translation>轴心移至中心(&amp;E)</translation>
    </message>
    <message>
        <source>Pivot to the Ba&amp;se</source>
        <translation>轴心移至底部(&amp;S)</translation>
    </message>
    <message>
        <source>Turns the active node&apos;s axes. What it carries stays in place.</source>
        <translation>旋转活动节点的坐标轴，其携带的内容保持原位。</translation>
    </message>
    <message>
        <source>Reparent</source>
        <translation>更改父级</translation>
    </message>
    <message>
        <source>Gives nodes another parent. They keep their place and motion.</source>
        <translation>为节点指定另一个父级，其位置和运动保持不变。</translation>
    </message>
    <message>
        <source>Next sibling</source>
        <translation>下一个同级节点</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Renames a node.</source>
        <translation>重命名节点。</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点光</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>聚光</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>日光</translation>
    </message>
    <message>
        <source>Cone in degrees</source>
        <translation>锥角（度）</translation>
    </message>
    <message>
        <source>Make It a Plain Light</source>
        <translation>转为普通灯光</translation>
    </message>
    <message>
        <source>Change Light</source>
        <translation>更改灯光</translation>
    </message>
    <message>
        <source>Points the active node&apos;s spot lights and suns at a place.</source>
        <translation>将活动节点的聚光灯和日光对准某个位置。</translation>
    </message>
    <message>
        <source>the further UV sets, colour sets, tangents and other vertex attributes of %1 were left out</source>
        <translation>%1 的其他 UV 集、颜色集、切线及其他顶点属性已略去</translation>
    </message>
    <message>
        <source>the keys on the cameras, lights or materials %1 were left out</source>
        <translation>摄像机、灯光或材质 %1 上的关键帧已略去</translation>
    </message>
    <message>
        <source>the custom properties of %1 were left out</source>
        <translation>%1 的自定义属性已略去</translation>
    </message>
    <message>
        <source>the layers of %1 were merged into one</source>
        <translation>%1 的动画层已合并为一层</translation>
    </message>
    <message>
        <source>the pivots, pre-rotations and inherit modes of %1 were baked into their transforms</source>
        <translation>%1 的轴心、预旋转和继承模式已烘焙到其变换中</translation>
    </message>
    <message>
        <source>Assumed encoding</source>
        <translation>假定的编码</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has keys on a layer of &apos;%2&apos;, and this works on one layer only</source>
        <translation>“%1”在“%2”的某个动画层上有关键帧，而此功能仅适用于单层</translation>
    </message>
    <message>
        <source>the custom properties</source>
        <translation>自定义属性</translation>
    </message>
    <message>
        <source>%1 Red</source>
        <translation>%1 红</translation>
    </message>
    <message>
        <source>%1 Green</source>
        <translation>%1 绿</translation>
    </message>
    <message>
        <source>%1 Blue</source>
        <translation>%1 蓝</translation>
    </message>
    <message>
        <source>%1 Alpha</source>
        <translation>%1 Alpha</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Custom Property</source>
        <translation>自定义属性</translation>
    </message>
    <message>
        <source>Rotation Offset</source>
        <translation>旋转偏移</translation>
    </message>
    <message>
        <source>Rotation Pivot</source>
        <translation>旋转轴心</translation>
    </message>
    <message>
        <source>Scaling Offset</source>
        <translation>缩放偏移</translation>
    </message>
    <message>
        <source>Scaling Pivot</source>
        <translation>缩放轴心</translation>
    </message>
    <message>
        <source>Pre-Rotation</source>
        <translation>预旋转</translation>
    </message>
    <message>
        <source>Post-Rotation</source>
        <translation>后旋转</translation>
    </message>
    <message>
        <source>Field of View</source>
        <translation>视场角</translation>
    </message>
    <message>
        <source>View Height</source>
        <translation>视图高度</translation>
    </message>
    <message>
        <source>Aspect Ratio</source>
        <translation>宽高比</translation>
    </message>
    <message>
        <source>Near Clip</source>
        <translation>近裁剪面</translation>
    </message>
    <message>
        <source>Far Clip</source>
        <translation>远裁剪面</translation>
    </message>
    <message>
        <source>Cone Angle</source>
        <translation>锥角</translation>
    </message>
    <message>
        <source>Emission</source>
        <translation>自发光</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; has a damaged layer</source>
        <translation>片段“%1”有一个损坏的动画层</translation>
    </message>
    <message>
        <source>the field &apos;%1&apos; refers to something that does not exist</source>
        <translation>字段“%1”引用了不存在的对象</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>This art was embedded in its file. Use Replace Image to tie an image to a file of its own.</source>
        <translation>此素材原本嵌入在文件中。请使用“替换图像”将图像关联到独立的文件。</translation>
    </message>
    <message>
        <source>The art is up to date.</source>
        <translation>素材已是最新。</translation>
    </message>
    <message>
        <source>Reloaded the art that had changed.</source>
        <translation>已重新加载有更改的素材。</translation>
    </message>
    <message>
        <source>Packed %1 images onto a sheet of %2 by %3 pixels.</source>
        <translation>已将 %1 张图像打包到 %2×%3 像素的精灵表中。</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Pivot from the left</source>
        <translation>轴心距左侧</translation>
    </message>
    <message>
        <source>Pivot from the top</source>
        <translation>轴心距顶部</translation>
    </message>
    <message>
        <source>Left of the source</source>
        <translation>源区域左边界</translation>
    </message>
    <message>
        <source>Top of the source</source>
        <translation>源区域上边界</translation>
    </message>
    <message>
        <source>Right of the source</source>
        <translation>源区域右边界</translation>
    </message>
    <message>
        <source>Bottom of the source</source>
        <translation>源区域下边界</translation>
    </message>
    <message>
        <source>Import Art</source>
        <translation>导入素材</translation>
    </message>
    <message>
        <source>Adds images and atlases. With a place, each image becomes a sprite.</source>
        <translation>添加图像和图集。若给定位置，每张图像都会成为精灵。</translation>
    </message>
    <message>
        <source>&amp;Import Art...</source>
        <translation>导入素材(&amp;I)...</translation>
    </message>
    <message>
        <source>Reload Art</source>
        <translation>重新加载素材</translation>
    </message>
    <message>
        <source>Reads the art&apos;s files again.</source>
        <translation>重新读取美术文件。</translation>
    </message>
    <message>
        <source>&amp;Reload Changed Art</source>
        <translation>重新加载已更改的素材(&amp;R)</translation>
    </message>
    <message>
        <source>Pack Images</source>
        <translation>打包图像</translation>
    </message>
    <message>
        <source>Puts the loose images onto one sheet.</source>
        <translation>将零散图像放到一张图集上。</translation>
    </message>
    <message>
        <source>&amp;Pack Loose Images into an Atlas</source>
        <translation>将零散图像打包为图集(&amp;P)</translation>
    </message>
    <message>
        <source>Add Sprite</source>
        <translation>添加精灵</translation>
    </message>
    <message>
        <source>Adds a sprite for each picture.</source>
        <translation>为每张图片添加一个精灵。</translation>
    </message>
    <message>
        <source>&amp;Add as a Sprite</source>
        <translation>添加为精灵(&amp;A)</translation>
    </message>
    <message>
        <source>Change Picture</source>
        <translation>更改图片</translation>
    </message>
    <message>
        <source>Gives the selected sprites another picture.</source>
        <translation>为所选精灵更换图片。</translation>
    </message>
    <message>
        <source>&amp;Use for the Selected Sprite</source>
        <translation>用于所选精灵(&amp;U)</translation>
    </message>
    <message>
        <source>Swap Picture</source>
        <translation>换图</translation>
    </message>
    <message>
        <source>Shows another picture from the playhead on.</source>
        <translation>从播放头处起显示另一张图片。</translation>
    </message>
    <message>
        <source>&amp;Swap In at the Playhead</source>
        <translation>在播放头处换入(&amp;S)</translation>
    </message>
    <message>
        <source>Replace Image</source>
        <translation>替换图像</translation>
    </message>
    <message>
        <source>Replaces an image with another file.</source>
        <translation>用另一个文件替换图像。</translation>
    </message>
    <message>
        <source>Rep&amp;lace Image...</source>
        <translation>替换图像(&amp;L)...</translation>
    </message>
    <message>
        <source>Remove Pictures</source>
        <translation>移除图片</translation>
    </message>
    <message>
        <source>Removes pictures that no sprite shows.</source>
        <translation>移除没有精灵使用的图片。</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>移除(&amp;M)</translation>
    </message>
    <message>
        <source>Change Sprite</source>
        <translation>更改精灵</translation>
    </message>
    <message>
        <source>Sets a sprite&apos;s size, pivot or source rectangle.</source>
        <translation>设置精灵的大小、轴心或源矩形。</translation>
    </message>
    <message>
        <source>Moves the selected sprites one place in the drawing order.</source>
        <translation>将所选精灵在绘制顺序中移动一位。</translation>
    </message>
    <message>
        <source>Bring &amp;Forward</source>
        <translation>上移一层(&amp;F)</translation>
    </message>
    <message>
        <source>Send &amp;Backward</source>
        <translation>下移一层(&amp;B)</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Day texture</source>
        <translation>日间纹理</translation>
    </message>
    <message>
        <source>Lit texture</source>
        <translation>发光纹理</translation>
    </message>
    <message>
        <source>Set Property</source>
        <translation>设置属性</translation>
    </message>
    <message>
        <source>Sets an X-Plane property on parts.</source>
        <translation>为部件设置一项 X-Plane 属性。</translation>
    </message>
    <message>
        <source>Fill Down</source>
        <translation>向下填充</translation>
    </message>
    <message>
        <source>Sets several X-Plane properties in one step.</source>
        <translation>一步设置多项 X-Plane 属性。</translation>
    </message>
    <message>
        <source>Assign Texture</source>
        <translation>指定纹理</translation>
    </message>
    <message>
        <source>Gives parts a texture. With no file, removes it.</source>
        <translation>为部件指定纹理。未给定文件时则将其移除。</translation>
    </message>
    <message>
        <source>Derive the axis, pivot and range from the part&apos;s motion, at every export</source>
        <translation>每次导出时根据部件的运动推导轴、轴心和范围</translation>
    </message>
    <message>
        <source>E&amp;xtrapolation</source>
        <translation>外插(&amp;X)</translation>
    </message>
    <message>
        <source>--shading is &apos;%1&apos;, but no mesh has that set; sets count from 0, and the most that a mesh has is %2</source>
        <translation>--shading 为 &apos;%1&apos;，但没有网格包含该集；集从 0 开始编号，网格最多有 %2 个</translation>
    </message>
    <message>
        <source>--shading is &apos;%1&apos;; it must be %2, or a set such as uv0 or colour0</source>
        <translation>--shading 为 &apos;%1&apos;；必须是 %2，或 uv0、colour0 这样的集</translation>
    </message>
    <message>
        <source>--scene-lights is for --shading material</source>
        <translation>--scene-lights 仅用于 --shading material</translation>
    </message>
    <message>
        <source>--scene-lights was given, but the file has no lights</source>
        <translation>指定了 --scene-lights，但文件中没有灯光</translation>
    </message>
    <message>
        <source>plain, which is the default; material; or one input: colour, metallic, roughness, occlusion, emission, normals, tangents, or a set such as uv0 or colour0</source>
        <translation>plain（默认）；material；或单个输入：colour、metallic、roughness、occlusion、emission、normals、tangents，或 uv0、colour0 这样的集</translation>
    </message>
    <message>
        <source>Material shading, lit by the file&apos;s own lights</source>
        <translation>材质着色，由文件自身的灯光照明</translation>
    </message>
    <message>
        <source>Leave out the ground shadow of material shading</source>
        <translation>不绘制材质着色的地面阴影</translation>
    </message>
    <message>
        <source>channels, world, vertices, sprites or geometry</source>
        <translation>channels、world、vertices、sprites 或 geometry</translation>
    </message>
    <message>
        <source>the scenes that it belongs to differ</source>
        <translation>它所属的场景不同</translation>
    </message>
    <message>
        <source>the share of dual-quaternion skinning differs by up to %1</source>
        <translation>对偶四元数蒙皮的比例最多相差 %1</translation>
    </message>
    <message>
        <source>the skin follows its mesh&apos;s node only in %1</source>
        <translation>蒙皮仅在 %1 中跟随其网格的节点</translation>
    </message>
    <message>
        <source>the material of the variant &apos;%1&apos; is &apos;%2&apos; in A and &apos;%3&apos; in B</source>
        <translation>变体“%1”的材质在 A 中是“%2”，在 B 中是“%3”</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>No Variant</source>
        <translation>无变体</translation>
    </message>
    <message>
        <source>Show Scene</source>
        <translation>显示场景</translation>
    </message>
    <message>
        <source>Shows another of the file&apos;s scenes, and makes it the default.</source>
        <translation>显示文件中的另一个场景，并将其设为默认场景。</translation>
    </message>
    <message>
        <source>Show Variant</source>
        <translation>显示变体</translation>
    </message>
    <message>
        <source>Gives the meshes the materials of a variant.</source>
        <translation>为网格应用某个变体的材质。</translation>
    </message>
    <message>
        <source>Stepped Next</source>
        <translation>阶梯至下一帧</translation>
    </message>
    <message>
        <source>Inherit Mode</source>
        <translation>继承模式</translation>
    </message>
    <message>
        <source>a geometric scale of 0 flattens the meshes of &apos;%1&apos; for good</source>
        <translation>几何缩放为 0 会永久压平“%1”的网格</translation>
    </message>
    <message>
        <source>Set Inherit Mode</source>
        <translation>设置继承模式</translation>
    </message>
    <message>
        <source>Sets how a node takes its parent&apos;s scale.</source>
        <translation>设置节点如何继承父节点的缩放。</translation>
    </message>
    <message>
        <source>Set Geometric Transform</source>
        <translation>设置几何变换</translation>
    </message>
    <message>
        <source>Moves, turns or scales a node&apos;s meshes within it. Its children stay.</source>
        <translation>在节点内移动、旋转或缩放其网格。子节点保持不动。</translation>
    </message>
    <message>
        <source>the dual-quaternion skins of %1 became linear</source>
        <translation>%1 的对偶四元数蒙皮已变为线性</translation>
    </message>
    <message>
        <source>the skins of %1 no longer follow their meshes&apos; own nodes</source>
        <translation>%1 的蒙皮不再跟随其网格自身的节点</translation>
    </message>
    <message>
        <source>the in-between shapes of %1 were left out</source>
        <translation>%1 的中间形状已略去</translation>
    </message>
    <message>
        <source>%1 belong to a further level of detail, which no longer switches by distance</source>
        <translation>%1 属于其他细节级别，该级别不再随距离切换</translation>
    </message>
    <message>
        <source>%1 were left out, since they are not in the scene that shows</source>
        <translation>%1 不在所显示的场景中，已略去</translation>
    </message>
    <message>
        <source>of the scenes %1, only the one that shows was kept</source>
        <translation>场景 %1 中只保留了所显示的那个</translation>
    </message>
    <message>
        <source>the material variants %1 were left out; each mesh keeps the material that shows</source>
        <translation>材质变体 %1 已略去；每个网格保留所显示的材质</translation>
    </message>
    <message>
        <source>the morph target &apos;%1&apos; has fewer vertices than its mesh</source>
        <translation>变形目标“%1”的顶点少于其网格</translation>
    </message>
    <message>
        <source>the keys for %1 were dropped, since the file has no such thing, or drives it by something other than time</source>
        <translation>%1 的关键帧已丢弃，因为文件中没有该对象，或其不是由时间驱动的</translation>
    </message>
    <message>
        <source>the file does not say exactly how %1 move between their keys, so that may differ from the original; export with a key on every frame to be sure</source>
        <translation>文件未准确说明 %1 在关键帧之间如何运动，因此可能与原始运动不同；为确保准确，请在导出时为每一帧设置关键帧</translation>
    </message>
    <message>
        <source>the archive is damaged, or holds no COLLADA document</source>
        <translation>压缩包已损坏，或不含 COLLADA 文档</translation>
    </message>
    <message>
        <source>this is not a COLLADA document</source>
        <translation>这不是 COLLADA 文档</translation>
    </message>
    <message>
        <source>the XML ends before its elements are closed, so the file is cut short</source>
        <translation>XML 在元素闭合之前就已结束，文件被截断</translation>
    </message>
    <message>
        <source>the XML is damaged here: a tag is broken, or closes the wrong element</source>
        <translation>此处的 XML 已损坏：标签不完整，或闭合了错误的元素</translation>
    </message>
    <message>
        <source>a value of &lt;%1&gt;</source>
        <translation>&lt;%1&gt; 中的某个值</translation>
    </message>
    <message>
        <source>an animation has %1 times and %2 values, which do not fit together</source>
        <translation>某个动画有 %1 个时间和 %2 个值，二者不匹配</translation>
    </message>
    <message>
        <source>the file holds %1 twice, with the same id; one copy was kept</source>
        <translation>文件中 %1 以相同的 id 出现了两次；已保留一份</translation>
    </message>
    <message>
        <source>the keys on %1 were dropped; only those on the scene&apos;s transforms, visibility and morph weights are read</source>
        <translation>%1 上的关键帧已丢弃；只读取场景中变换、可见性和变形权重的关键帧</translation>
    </message>
    <message>
        <source>Blender wrote the transforms of %1 in the wrong order. They were read as Blender plays them, and other programs may show them differently</source>
        <translation>Blender 以错误的顺序写出了 %1 的变换。已按 Blender 播放的方式读取，其他程序的显示可能不同</translation>
    </message>
    <message>
        <source>the transforms of %1 do not fit one location, rotation and scale, so their motion was traced with more keys</source>
        <translation>%1 的变换无法用一组位置、旋转和缩放表示，因此用更多关键帧拟合了其运动</translation>
    </message>
    <message>
        <source>&lt;%1&gt; has %2 numbers, and needs %3</source>
        <translation>&lt;%1&gt; 有 %2 个数，但需要 %3 个</translation>
    </message>
    <message>
        <source>a number is missing</source>
        <translation>缺少一个数</translation>
    </message>
    <message>
        <source>a number belongs where &apos;%1&apos; stands</source>
        <translation>“%1”处应为数字</translation>
    </message>
    <message>
        <source>Assimp passed over something in this file that it does not understand</source>
        <translation>Assimp 跳过了此文件中它无法理解的内容</translation>
    </message>
    <message>
        <source>Assimp cannot read this file; it may be empty or damaged, or use something that Assimp lacks</source>
        <translation>Assimp 无法读取此文件；文件可能为空、已损坏，或使用了 Assimp 不支持的功能</translation>
    </message>
    <message>
        <source>%1 were renamed, since a joint&apos;s name is one word that no other joint has</source>
        <translation>%1 已重命名，因为关节名必须是不与其他关节重复的单个词</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; has too many frames for a BVH of this many joints; shorten it</source>
        <translation>对于关节如此多的 BVH，片段“%1”的帧数过多；请缩短片段</translation>
    </message>
    <message>
        <source>the keys outside the range of clip &apos;%1&apos; were left out</source>
        <translation>片段“%1”范围之外的关键帧已省略</translation>
    </message>
    <message>
        <source>%1 stand still outside the skeleton, and were left out</source>
        <translation>%1 位于骨架之外且静止，已省略</translation>
    </message>
    <message>
        <source>a BVH file needs a joint, and the scene has no nodes</source>
        <translation>BVH 文件需要至少一个关节，而场景中没有节点</translation>
    </message>
    <message>
        <source>it has %1 frames a second instead of %2, to follow the motion between them</source>
        <translation>为跟随帧间的运动，每秒为 %1 帧而不是 %2 帧</translation>
    </message>
    <message>
        <source>a root joint was added, since most programs read only one</source>
        <translation>已添加一个根关节，因为多数程序只读取一个</translation>
    </message>
    <message>
        <source>%1 change in scale or shear, which was left out; every joint is still in its place</source>
        <translation>%1 的缩放或切变有变化，已省略；各关节的位置仍然正确</translation>
    </message>
    <message>
        <source>the angles of %1 wrap round between frames, and were made continuous; every pose is the same</source>
        <translation>%1 的角度在帧之间发生回绕，已处理为连续；各姿势保持不变</translation>
    </message>
    <message>
        <source>a BVH file must start with HIERARCHY</source>
        <translation>BVH 文件必须以 HIERARCHY 开头</translation>
    </message>
    <message>
        <source>the joint &apos;%1&apos;, which starts on line %2, has no closing &apos;}&apos;</source>
        <translation>从第 %2 行开始的关节“%1”缺少闭合的“}”</translation>
    </message>
    <message>
        <source>the hierarchy has no ROOT</source>
        <translation>层级中没有 ROOT</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not belong here in the hierarchy</source>
        <translation>“%1”不应出现在层级的此处</translation>
    </message>
    <message>
        <source>a &apos;{&apos; must follow the joint &apos;%1&apos;</source>
        <translation>关节“%1”之后必须是“{”</translation>
    </message>
    <message>
        <source>the offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>the number of channels</source>
        <translation>通道数</translation>
    </message>
    <message>
        <source>the joint &apos;%1&apos; lists its channels twice</source>
        <translation>关节“%1”重复列出了通道</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no channel; a channel is Xposition, Xrotation or Xscale, or the same for Y or Z</source>
        <translation>“%1”不是通道；通道应为 Xposition、Xrotation 或 Xscale，或 Y、Z 的对应项</translation>
    </message>
    <message>
        <source>the frame count</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>the frame time</source>
        <translation>帧时长</translation>
    </message>
    <message>
        <source>a channel&apos;s value</source>
        <translation>通道的值</translation>
    </message>
    <message>
        <source>this row has %1 values, but the hierarchy has %2 channels</source>
        <translation>此行有 %1 个值，但层级中有 %2 个通道</translation>
    </message>
    <message>
        <source>the last row is cut short, and was left out</source>
        <translation>最后一行不完整，已省略</translation>
    </message>
    <message>
        <source>&apos;Frames:&apos; says %1, but the file has %2 rows; all of them were read</source>
        <translation>“Frames:”为 %1，但文件有 %2 行；已全部读取</translation>
    </message>
    <message>
        <source>the file gives no usable frame time; 30 frames a second was assumed</source>
        <translation>文件未给出可用的帧时长；已假定为每秒 30 帧</translation>
    </message>
    <message>
        <source>the file is cut short, or damaged: it ends inside a record</source>
        <translation>文件被截断或已损坏：它在一条记录的中间结束</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not FBX</source>
        <translation>“%1”不是 FBX 内容</translation>
    </message>
    <message>
        <source>records are nested more than %1 deep</source>
        <translation>记录的嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>the file is damaged: it is binary FBX, but seems to have been edited or converted as text</source>
        <translation>文件已损坏：它是二进制 FBX，但似乎曾被当作文本编辑或转换</translation>
    </message>
    <message>
        <source>the file is damaged: a record goes past the end of what holds it</source>
        <translation>文件已损坏：某条记录超出了其上级记录的末尾</translation>
    </message>
    <message>
        <source>the file is damaged: the sizes of the record &apos;%1&apos; do not fit together</source>
        <translation>文件已损坏：记录“%1”的各项大小互不相符</translation>
    </message>
    <message>
        <source>the file is damaged: a value has no known type</source>
        <translation>文件已损坏：某个值的类型未知</translation>
    </message>
    <message>
        <source>the file is damaged: an array&apos;s size does not fit its count</source>
        <translation>文件已损坏：某个数组的大小与其元素数不符</translation>
    </message>
    <message>
        <source>the keys of %1 in &apos;%2&apos; were left out, since this file has nothing that matches them</source>
        <translation>“%2”中 %1 的关键帧已略去，因为此文件中没有与之对应的内容</translation>
    </message>
    <message>
        <source>the base layer of &apos;%1&apos; is muted or weighted, but plays in full here</source>
        <translation>“%1”的基础层被静音或设有权重，但此处按完整权重播放</translation>
    </message>
    <message>
        <source>the keys of %1 were left out</source>
        <translation>%1 的关键帧已略去</translation>
    </message>
    <message>
        <source>%1 ask for quaternion interpolation, but turn by their Euler curves between keys here</source>
        <translation>%1 要求四元数插值，但此处在关键帧之间按其欧拉曲线旋转</translation>
    </message>
    <message>
        <source>%1 do not inherit visibility, but hide with their parents here</source>
        <translation>%1 不继承可见性，但此处随其父级一起隐藏</translation>
    </message>
    <message>
        <source>the file&apos;s axes are not valid, so Y was taken to be up; --up-axis sets another</source>
        <translation>文件的坐标轴无效，因此按 Y 轴向上处理；可用 --up-axis 另行指定</translation>
    </message>
    <message>
        <source>the file&apos;s unit is not valid, so it was taken to be 1 cm; --units sets another</source>
        <translation>文件的单位无效，因此按 1 厘米处理；可用 --units 另行指定</translation>
    </message>
    <message>
        <source>the file&apos;s frame rate is not valid, so it was taken to be 30; --fps sets another</source>
        <translation>文件的帧率无效，因此按 30 处理；可用 --fps 另行指定</translation>
    </message>
    <message>
        <source>this is FBX %1, and Keyloom reads 6.1 and later; save it again from a newer program</source>
        <translation>这是 FBX %1，而 Keyloom 只读取 6.1 及更高版本；请用较新的程序重新保存</translation>
    </message>
    <message>
        <source>this is FBX %1, which is newer than Keyloom knows</source>
        <translation>这是 FBX %1，比 Keyloom 已知的版本更新</translation>
    </message>
    <message>
        <source>the file is damaged: the times, values and tangents of a curve do not fit together</source>
        <translation>文件已损坏：某条曲线的时间、数值和切线互不相符</translation>
    </message>
    <message>
        <source>the file is damaged: the keys of a curve are not in order of time</source>
        <translation>文件已损坏：某条曲线的关键帧未按时间排序</translation>
    </message>
    <message>
        <source>the file is damaged: a key or a tangent of a curve is not a finite number</source>
        <translation>文件已损坏：某条曲线的关键帧或切线不是有限数值</translation>
    </message>
    <message>
        <source>the weights of the cluster &apos;%1&apos; were left out, since it has no bone</source>
        <translation>簇“%1”没有骨骼，其权重已略去</translation>
    </message>
    <message>
        <source>the additive cluster &apos;%1&apos; is blended like any other</source>
        <translation>叠加簇“%1”按普通簇混合</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has more than the limit of %2 blend shapes</source>
        <translation>“%1”的混合形状超过 %2 个的上限</translation>
    </message>
    <message>
        <source>the mesh &apos;%1&apos; has numbers that are not finite; they became 0</source>
        <translation>网格“%1”含有非有限的数值，已改为 0</translation>
    </message>
    <message>
        <source>points that are in no polygon were left out of &apos;%1&apos;: %2</source>
        <translation>“%1”中不属于任何多边形的点已略去：%2</translation>
    </message>
    <message>
        <source>of the mesh &apos;%1&apos;, %2 were left out</source>
        <translation>网格“%1”的 %2 已略去</translation>
    </message>
    <message>
        <source>the file is damaged: the parents of &apos;%1&apos; lead round in a circle</source>
        <translation>文件已损坏：“%1”的父级构成循环</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is aimed at &apos;%2&apos;, but turns only by its own rotation here; an FBX export keeps the aim</source>
        <translation>“%1”朝向“%2”，但此处只按自身的旋转转动；导出为 FBX 时会保留该朝向目标</translation>
    </message>
    <message>
        <source>all levels of detail of &apos;%1&apos; show at once</source>
        <translation>“%1”的所有细节级别同时显示</translation>
    </message>
    <message>
        <source>the file is cut short, or damaged: it has no section &apos;%1&apos;</source>
        <translation>文件被截断或已损坏：缺少“%1”部分</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the id of another object, so nothing is connected to it</source>
        <translation>“%1”与另一个对象的 ID 相同，因此没有任何内容连接到它</translation>
    </message>
    <message>
        <source>the %1 &apos;%2&apos; is connected to an object that the file lacks</source>
        <translation>%1“%2”连接到文件中不存在的对象</translation>
    </message>
    <message>
        <source>the file stands for more than Keyloom can hold: its objects are too large, or are used too many times</source>
        <translation>文件所表示的内容超出 Keyloom 的容量：其对象过大，或被使用的次数过多</translation>
    </message>
    <message>
        <source>the array &apos;%1&apos; does not hold the %2 numbers that it claims</source>
        <translation>数组“%1”并不包含其声称的 %2 个数值</translation>
    </message>
    <message>
        <source>the array &apos;%1&apos; holds something that is not a number</source>
        <translation>数组“%1”包含不是数字的内容</translation>
    </message>
    <message>
        <source>at byte %1: %2</source>
        <translation>在字节 %1 处：%2</translation>
    </message>
    <message>
        <source>the file is damaged: a polygon uses point %1 of a mesh that has %2</source>
        <translation>文件已损坏：某个多边形使用了点 %1，而该网格只有 %2 个点</translation>
    </message>
    <message>
        <source>geometry caches</source>
        <translation>几何缓存</translation>
    </message>
    <message>
        <source>further skins</source>
        <translation>其他蒙皮</translation>
    </message>
    <message>
        <source>constraints</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>NURBS, patches and curves</source>
        <translation>NURBS、面片和曲线</translation>
    </message>
    <message>
        <source>selection sets</source>
        <translation>选择集</translation>
    </message>
    <message>
        <source>shaders</source>
        <translation>着色器</translation>
    </message>
    <message>
        <source>layered and procedural textures</source>
        <translation>分层纹理和程序纹理</translation>
    </message>
    <message>
        <source>%1 were left out: %2</source>
        <translation>%1已略去：%2</translation>
    </message>
    <message>
        <source>the file would be larger than 2 GB; write a file for each clip, or fewer nodes</source>
        <translation>文件将超过 2 GB；请为每个片段写一个文件，或减少节点</translation>
    </message>
    <message>
        <source>the cycles of %1 were baked over the range of &apos;%2&apos;, since FBX has none like them</source>
        <translation>FBX 没有同类循环，因此 %1 的循环已在“%2”的范围内烘焙</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; lies further from frame 0 than FBX can count</source>
        <translation>片段“%1”距第 0 帧过远，超出 FBX 的计数范围</translation>
    </message>
    <message>
        <source>some importers, Blender among them, join keys with straight lines; for those, --bake puts a key on every frame</source>
        <translation>某些导入器（包括 Blender）用直线连接关键帧；对它们可用 --bake 在每一帧设置关键帧</translation>
    </message>
    <message>
        <source>the meshes, with their materials and morph targets, were left out, as asked</source>
        <translation>已按要求略去网格及其材质和变形目标</translation>
    </message>
    <message>
        <source>the custom vertex attributes of %1, and what morph targets add to tangents, UVs and colours, were left out</source>
        <translation>%1 的自定义顶点属性，以及变形目标对切线、UV 和颜色的改变已略去</translation>
    </message>
    <message>
        <source>the nodes %1 were added, to hold what FBX has no other place for</source>
        <translation>已添加节点 %1，用于保存 FBX 无处存放的内容</translation>
    </message>
    <message>
        <source>%1 channels of %2 were dropped, since they repeat another or drive nothing that Keyloom knows</source>
        <translation>%2 的 %1 个通道与其他通道重复，或其驱动的对象 Keyloom 无法识别，已丢弃</translation>
    </message>
    <message>
        <source>%1 channels of %2 repeat another or drive nothing that Keyloom knows; they do not play, and only glTF keeps them</source>
        <translation>%2 的 %1 个通道与其他通道重复，或其驱动的对象 Keyloom 无法识别；它们不会播放，且只有 glTF 会保留</translation>
    </message>
    <message>
        <source>the channels of %1 that Keyloom cannot play were written as they came, and follow no edit of their clips</source>
        <translation>%1 中 Keyloom 无法播放的通道已按原样写出，不随其片段的编辑而改变</translation>
    </message>
    <message>
        <source>it does not start as a mesh</source>
        <translation>其开头不是网格</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; has keys before time 0, from frame %2</source>
        <translation>片段“%1”在时间 0 之前有关键帧，从第 %2 帧开始</translation>
    </message>
    <message>
        <source>glTF allows no negative time, so an engine may refuse the file or skip those keys.</source>
        <translation>glTF 不允许负的时间，引擎可能拒绝该文件或跳过这些关键帧。</translation>
    </message>
    <message>
        <source>--%1 is &apos;%2&apos;, but the file has none to choose from</source>
        <translation>--%1 为“%2”，但文件中没有可选项</translation>
    </message>
    <message>
        <source>--%1 is &apos;%2&apos;, but the file has only %3</source>
        <translation>--%1 为“%2”，但文件中只有 %3</translation>
    </message>
    <message>
        <source>the scene has none of the data that a .%1 needs, so the file is a plain .glb under that name</source>
        <translation>场景中没有 .%1 所需的数据，因此该文件只是使用此名称的普通 .glb</translation>
    </message>
    <message>
        <source>the JSON is nested more than %1 deep</source>
        <translation>JSON 的嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>the data of %1 names something that was deleted; it now names a blank stand-in, or nothing</source>
        <translation>%1 的数据引用了已删除的内容；现在改为引用空白替代项，或不再引用</translation>
    </message>
    <message>
        <source>Keyloom does not know the extensions %1. Nodes, materials and textures keep their indices, but it cannot vouch for an index of anything else in them</source>
        <translation>Keyloom 无法识别扩展 %1。节点、材质和纹理保持原有索引，但无法保证其中的其他索引正确</translation>
    </message>
    <message>
        <source>nodes or materials have other indices now, and Keyloom cannot vouch for those within the extensions %1</source>
        <translation>节点或材质的索引已改变，Keyloom 无法保证扩展 %1 中的索引正确</translation>
    </message>
    <message>
        <source>the KTX2 textures %1 are kept as they are, and drawn as a placeholder</source>
        <translation>KTX2 纹理 %1 按原样保留，并以占位图显示</translation>
    </message>
    <message>
        <source>a primitive of %1 that draws nothing was left out</source>
        <translation>%1 中一个不绘制任何内容的图元已略去</translation>
    </message>
    <message>
        <source>%1 is compressed with a mode, filter, stride or count that Keyloom cannot read</source>
        <translation>%1 压缩所用的模式、滤镜、步长或数量 Keyloom 无法读取</translation>
    </message>
    <message>
        <source>the meshopt data of %1 is damaged, or of a version that Keyloom cannot read</source>
        <translation>%1 的 meshopt 数据已损坏，或其版本 Keyloom 无法读取</translation>
    </message>
    <message>
        <source>all variants were written, and the file opens in none of them</source>
        <translation>所有变体均已写出，文件打开时不启用任何变体</translation>
    </message>
    <message>
        <source>the extras and extensions of the file&apos;s buffers and buffer views were dropped</source>
        <translation>文件的缓冲区和缓冲区视图的 extras 与扩展已丢弃</translation>
    </message>
    <message>
        <source>textures that tile, have a normal map, are missing or are too large for an atlas have an object of their own</source>
        <translation>平铺、带法线贴图、缺失或过大而无法放入图集的纹理各有单独的对象</translation>
    </message>
    <message>
        <source>UV set %1</source>
        <translation>UV 集 %1</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>cannot be decoded</source>
        <translation>无法解码</translation>
    </message>
    <message>
        <source>Base colour</source>
        <translation>基础色</translation>
    </message>
    <message>
        <source>Metallic</source>
        <translation>金属度</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗糙度</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>遮蔽</translation>
    </message>
    <message>
        <source>Pivots</source>
        <translation>轴心</translation>
    </message>
    <message>
        <source>Inherits scale</source>
        <translation>继承缩放</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>自定义属性</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>The weight is keyed</source>
        <translation>权重设有关键帧</translation>
    </message>
    <message>
        <source>Blends rotation</source>
        <translation>旋转混合方式</translation>
    </message>
    <message>
        <source>By channel</source>
        <translation>按通道</translation>
    </message>
    <message>
        <source>By layer</source>
        <translation>按层</translation>
    </message>
    <message>
        <source>Adds scale</source>
        <translation>缩放相加</translation>
    </message>
    <message>
        <source>Layers above the base</source>
        <translation>基础层之上的动画层</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Tangents</source>
        <translation>切线</translation>
    </message>
    <message>
        <source>Numbers for each vertex</source>
        <translation>每个顶点的数值个数</translation>
    </message>
    <message>
        <source>Vertex attributes</source>
        <translation>顶点属性</translation>
    </message>
    <message>
        <source>In-between shapes</source>
        <translation>中间形状</translation>
    </message>
    <message>
        <source>Skinning</source>
        <translation>蒙皮方式</translation>
    </message>
    <message>
        <source>Dual quaternion</source>
        <translation>对偶四元数</translation>
    </message>
    <message>
        <source>Linear and dual quaternion</source>
        <translation>线性和对偶四元数</translation>
    </message>
    <message>
        <source>Geometric transform</source>
        <translation>几何变换</translation>
    </message>
    <message>
        <source>Emission Strength</source>
        <translation>自发光强度</translation>
    </message>
    <message>
        <source>Metal and roughness map</source>
        <translation>金属度与粗糙度贴图</translation>
    </message>
    <message>
        <source>Occlusion map</source>
        <translation>遮蔽贴图</translation>
    </message>
    <message>
        <source>Joint axes</source>
        <translation>关节轴</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>the extensions %1 belong to the whole file, and were left out when it joined another</source>
        <translation>扩展 %1 属于整个文件，在并入另一个文件时已略去</translation>
    </message>
    <message>
        <source>a name, or a number from 1</source>
        <translation>名称，或从 1 开始的编号</translation>
    </message>
    <message>
        <source>the transform and its curves</source>
        <translation>变换及其曲线</translation>
    </message>
    <message>
        <source>the project&apos;s range of frames counts every take from 0, but this file&apos;s takes start on different frames. Import it again, with the range that you want</source>
        <translation>项目的帧范围从 0 开始计数每个镜次，但此文件的各镜次起始帧不同。请按所需范围重新导入</translation>
    </message>
    <message>
        <source>In full (RSrs)</source>
        <translation>完全继承 (RSrs)</translation>
    </message>
    <message>
        <source>Without shear (RrSs)</source>
        <translation>无切变 (RrSs)</translation>
    </message>
    <message>
        <source>Segment scale compensation (Rrs)</source>
        <translation>分段比例补偿 (Rrs)</translation>
    </message>
    <message>
        <source>Horizontal Field of View</source>
        <translation>水平视野</translation>
    </message>
    <message>
        <source>Focal Length</source>
        <translation>焦距</translation>
    </message>
    <message>
        <source>View Width</source>
        <translation>视图宽度</translation>
    </message>
    <message>
        <source>Inner Cone Angle</source>
        <translation>内锥角</translation>
    </message>
    <message>
        <source>Light Range</source>
        <translation>灯光范围</translation>
    </message>
    <message>
        <source>Normal Strength</source>
        <translation>法线强度</translation>
    </message>
    <message>
        <source>Occlusion Strength</source>
        <translation>遮蔽强度</translation>
    </message>
    <message>
        <source>Alpha Cutoff</source>
        <translation>Alpha 阈值</translation>
    </message>
    <message>
        <source>Colour Map Offset</source>
        <translation>颜色贴图偏移</translation>
    </message>
    <message>
        <source>Colour Map Rotation</source>
        <translation>颜色贴图旋转</translation>
    </message>
    <message>
        <source>Colour Map Scale</source>
        <translation>颜色贴图缩放</translation>
    </message>
    <message>
        <source>Emission Map Offset</source>
        <translation>自发光贴图偏移</translation>
    </message>
    <message>
        <source>Emission Map Rotation</source>
        <translation>自发光贴图旋转</translation>
    </message>
    <message>
        <source>Emission Map Scale</source>
        <translation>自发光贴图缩放</translation>
    </message>
    <message>
        <source>Normal Map Offset</source>
        <translation>法线贴图偏移</translation>
    </message>
    <message>
        <source>Normal Map Rotation</source>
        <translation>法线贴图旋转</translation>
    </message>
    <message>
        <source>Normal Map Scale</source>
        <translation>法线贴图缩放</translation>
    </message>
    <message>
        <source>Metal and Roughness Map Offset</source>
        <translation>金属度与粗糙度贴图偏移</translation>
    </message>
    <message>
        <source>Metal and Roughness Map Rotation</source>
        <translation>金属度与粗糙度贴图旋转</translation>
    </message>
    <message>
        <source>Metal and Roughness Map Scale</source>
        <translation>金属度与粗糙度贴图缩放</translation>
    </message>
    <message>
        <source>Occlusion Map Offset</source>
        <translation>遮蔽贴图偏移</translation>
    </message>
    <message>
        <source>Occlusion Map Rotation</source>
        <translation>遮蔽贴图旋转</translation>
    </message>
    <message>
        <source>Occlusion Map Scale</source>
        <translation>遮蔽贴图缩放</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>场景 %1</translation>
    </message>
    <message>
        <source>material &apos;%1&apos; is damaged</source>
        <translation>材质“%1”已损坏</translation>
    </message>
    <message>
        <source>S&amp;cene</source>
        <translation>场景(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Variant</source>
        <translation>变体(&amp;V)</translation>
    </message>
    <message>
        <source>BVH motion capture</source>
        <translation>BVH 动作捕捉</translation>
    </message>
    <message>
        <source>The unit of length to write, by name or in metres.</source>
        <translation>写出时使用的长度单位，可用名称或米数表示。</translation>
    </message>
    <message>
        <source>Frames per second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>Write this many frames a second, instead of as many as the tolerance needs.</source>
        <translation>按此每秒帧数写出，而不是按容差所需的帧数。</translation>
    </message>
    <message>
        <source>FBX</source>
        <translation>FBX</translation>
    </message>
    <message>
        <source>Clip files too</source>
        <translation>包括片段文件</translation>
    </message>
    <message>
        <source>Also take the clips of the files NAME@CLIP.fbx that lie beside NAME.fbx.</source>
        <translation>同时读取与 NAME.fbx 同一文件夹中 NAME@CLIP.fbx 文件的片段。</translation>
    </message>
    <message>
        <source>ASCII</source>
        <translation>ASCII</translation>
    </message>
    <message>
        <source>Write text instead of binary. Blender cannot open it.</source>
        <translation>写为文本而非二进制。Blender 无法打开这种文件。</translation>
    </message>
    <message>
        <source>Convert all lengths to this unit, by name or in metres. The default is the scene&apos;s own.</source>
        <translation>将所有长度换算为此单位（名称或米数）。默认使用场景自身的单位。</translation>
    </message>
    <message>
        <source>Turn the top nodes so that this axis points up. The default is the scene&apos;s own.</source>
        <translation>旋转顶层节点，使此轴朝上。默认使用场景自身的向上轴。</translation>
    </message>
    <message>
        <source>Key every frame</source>
        <translation>每帧设置关键帧</translation>
    </message>
    <message>
        <source>Merge the layers, and write a linear key on every frame in place of the curves&apos; own keys.</source>
        <translation>合并动画层，并在每一帧写入线性关键帧，取代曲线自身的关键帧。</translation>
    </message>
    <message>
        <source>Skeleton and motion only</source>
        <translation>仅骨架和运动</translation>
    </message>
    <message>
        <source>Leave out meshes, materials and morph targets.</source>
        <translation>略去网格、材质和变形目标。</translation>
    </message>
    <message>
        <source>A file for each clip</source>
        <translation>每个片段一个文件</translation>
    </message>
    <message>
        <source>Write each clip to NAME@CLIP.fbx, beside a NAME.fbx that has none.</source>
        <translation>将每个片段写入 NAME@CLIP.fbx，并另写一个不含片段的 NAME.fbx。</translation>
    </message>
    <message>
        <source>Show this one of the file&apos;s scenes. The others are kept.</source>
        <translation>显示文件中的这个场景。其他场景会保留。</translation>
    </message>
    <message>
        <source>Show this one of the file&apos;s material variants. The others are kept.</source>
        <translation>显示文件中的这个材质变体。其他变体会保留。</translation>
    </message>
    <message>
        <source>Compress with meshopt</source>
        <translation>用 meshopt 压缩</translation>
    </message>
    <message>
        <source>Pack meshes and keys with EXT_meshopt_compression, which loses nothing. Not every program reads it.</source>
        <translation>用 EXT_meshopt_compression 无损压缩网格和关键帧。并非所有程序都能读取。</translation>
    </message>
    <message>
        <source>the rotations between frames, which put parts up to %1 apart: %2 has Euler angles on every frame, and the other file interpolates quaternions</source>
        <translation>帧之间的旋转，它使部件最多相差 %1：%2 每帧都有欧拉角，而另一个文件对四元数插值</translation>
    </message>
    <message>
        <source>written</source>
        <translation>已写入</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Written: %1. Skipped as unchanged: %2. Refused: %3. Failed: %4.</source>
        <translation>已写入：%1。未更改而跳过：%2。已拒绝：%3。失败：%4。</translation>
    </message>
    <message>
        <source>the next run cannot skip these files: %1</source>
        <translation>下次运行无法跳过这些文件：%1</translation>
    </message>
    <message>
        <source>--skip-unchanged is for a folder</source>
        <translation>--skip-unchanged 仅用于文件夹</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已改变</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>最大误差</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>--output and --to are for --fix</source>
        <translation>--output 和 --to 仅用于 --fix</translation>
    </message>
    <message>
        <source>Also apply an engine&apos;s rules: unity, unreal, godot or web</source>
        <translation>同时应用某个引擎的规则：unity、unreal、godot 或 web</translation>
    </message>
    <message>
        <source>The reference skeleton</source>
        <translation>参考骨架</translation>
    </message>
    <message>
        <source>A Python file of further checks</source>
        <translation>包含更多检查的 Python 文件</translation>
    </message>
    <message>
        <source>Write a mended copy of each file that has a problem with a fix, and say what moved</source>
        <translation>为每个有可修复问题的文件写出修复后的副本，并说明移动了什么</translation>
    </message>
    <message>
        <source>The folder for the mended copies; by default each input&apos;s name gets &apos;.fixed&apos;</source>
        <translation>修复副本的文件夹；默认在每个输入的名称后加“.fixed”</translation>
    </message>
    <message>
        <source>The format of the mended copies; the default is each file&apos;s own</source>
        <translation>修复副本的格式；默认为各文件自身的格式</translation>
    </message>
    <message>
        <source>Hold names against the DataRefs.txt, Commands.txt and lights.txt there</source>
        <translation>对照其中的 DataRefs.txt、Commands.txt 和 lights.txt 检查名称</translation>
    </message>
    <message>
        <source>For a folder: skip the files whose input, options and output are as in the last run</source>
        <translation>用于文件夹：跳过输入、选项和输出与上次运行相同的文件</translation>
    </message>
    <message>
        <source>give --json or --markdown, not both</source>
        <translation>--json 和 --markdown 只能二选一</translation>
    </message>
    <message>
        <source>Print a reply that is ready for a ticket</source>
        <translation>输出可直接用于工单的回复</translation>
    </message>
    <message>
        <source>Write a file or a folder in another format, read it back, and report the error</source>
        <translation>将文件或文件夹写为另一种格式，读回并报告误差</translation>
    </message>
    <message>
        <source>--%1 is &apos;%2&apos;, but the update asks nothing of that kind about such a part; the project is unchanged</source>
        <translation>--%1 为“%2”，但更新并未就该部件提出此类问题；项目未更改</translation>
    </message>
    <message>
        <source>the project is unchanged, since there are unresolved conflicts; decide them in the window, or give --conflicts, --orphans, --pair, --dataref or --unbound</source>
        <translation>存在未解决的冲突，项目未更改；请在窗口中决定，或指定 --conflicts、--orphans、--pair、--dataref 或 --unbound</translation>
    </message>
    <message>
        <source>A part that was renamed and reshaped; &apos;suggested&apos; takes every suggestion</source>
        <translation>被重命名并改变形状的部件；“suggested”表示接受所有建议</translation>
    </message>
    <message>
        <source>Bind a part&apos;s new motion to a dataref, from 0 to 1</source>
        <translation>将部件的新运动绑定到 dataref，范围 0 到 1</translation>
    </message>
    <message>
        <source>Whether other new motion is muted, or loops on the simulator&apos;s clock</source>
        <translation>其他新运动是禁用，还是按模拟器时钟循环</translation>
    </message>
    <message>
        <source>Keys before</source>
        <translation>原关键帧数</translation>
    </message>
    <message>
        <source>Keys after</source>
        <translation>现关键帧数</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>--camera takes the place of --view and --scale</source>
        <translation>--camera 会取代 --view 和 --scale</translation>
    </message>
    <message>
        <source>--sheet and --columns are for a PNG</source>
        <translation>--sheet 和 --columns 仅用于 PNG</translation>
    </message>
    <message>
        <source>Draw a PNG, a numbered sequence, a grid of frames, or an animated GIF or WebP</source>
        <translation>绘制 PNG、编号序列、帧网格，或 GIF、WebP 动图</translation>
    </message>
    <message>
        <source>The PNG, GIF or WebP to write; a run of &apos;#&apos; in a PNG&apos;s name makes a sequence</source>
        <translation>要写入的 PNG、GIF 或 WebP；PNG 名称中的一串“#”会生成序列</translation>
    </message>
    <message>
        <source>Look through this camera of the file, as it moves</source>
        <translation>通过文件中的此相机观看，并随其移动</translation>
    </message>
    <message>
        <source>no file of this folder could be retargeted</source>
        <translation>此文件夹中没有可重定向的文件</translation>
    </message>
    <message>
        <source>Retargeting</source>
        <translation>正在重定向</translation>
    </message>
    <message>
        <source>Put the clips of a file, or of a folder, on another skeleton</source>
        <translation>将文件或文件夹中的片段应用到另一骨架</translation>
    </message>
    <message>
        <source>The one clip to retarget; the default is all of them</source>
        <translation>要重定向的单个片段；默认为全部</translation>
    </message>
    <message>
        <source>A bone map, to correct what Keyloom finds by itself</source>
        <translation>骨骼映射，用于更正 Keyloom 自动识别的结果</translation>
    </message>
    <message>
        <source>Write the bone map that was used</source>
        <translation>写出所用的骨骼映射</translation>
    </message>
    <message>
        <source>Copy the legs&apos; angles, and let the feet go where they take them</source>
        <translation>复制腿部角度，任由双脚随之移动</translation>
    </message>
    <message>
        <source>The character that takes the clips</source>
        <translation>接收片段的角色</translation>
    </message>
    <message>
        <source>&apos;%1&apos; carries the skeleton, and is scaled by %2, %3, %4</source>
        <translation>“%1”承载骨架，其缩放为 %2、%3、%4</translation>
    </message>
    <message>
        <source>Shared clips, root motion and whatever is attached to a bone come out at another size.</source>
        <translation>共享片段、根运动以及附着在骨骼上的物体都会变成另一种大小。</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; ends in its first pose, but &apos;%2&apos; has drifted %3</source>
        <translation>片段“%1”以其首个姿态结束，但“%2”漂移了 %3</translation>
    </message>
    <message>
        <source>With root motion, the character creeps that far on every loop.</source>
        <translation>使用根运动时，角色每循环一次就会偏移这么远。</translation>
    </message>
    <message>
        <source>Remove the Drift</source>
        <translation>消除漂移</translation>
    </message>
    <message>
        <source>bones rest otherwise than in the reference skeleton (%1 in all); &apos;%2&apos; is off by %3 degrees and %4</source>
        <translation>骨骼的静置姿态与参考骨架不同（共 %1 个）；“%2”相差 %3 度和 %4</translation>
    </message>
    <message>
        <source>A clip that is shared between different rest poses twists or stretches the body.</source>
        <translation>在不同静置姿态间共享的片段会扭曲或拉伸身体。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; slides %2 along the floor, from frame %3 of &apos;%4&apos;</source>
        <translation>“%1”从“%4”的第 %3 帧起沿地面滑动 %2</translation>
    </message>
    <message>
        <source>The character seems to skate.</source>
        <translation>角色看起来像在滑行。</translation>
    </message>
    <message>
        <source>the skeleton is almost a humanoid, but lacks: %1</source>
        <translation>骨架接近人形，但缺少：%1</translation>
    </message>
    <message>
        <source>The engine can import it only as a generic rig.</source>
        <translation>引擎只能将其作为通用绑定导入。</translation>
    </message>
    <message>
        <source>it would replace %1, which Keyloom did not write for it</source>
        <translation>这会替换 %1，而它并非 Keyloom 为此写入的</translation>
    </message>
    <message>
        <source>in the mended copy, %1</source>
        <translation>在修复的副本中，%1</translation>
    </message>
    <message>
        <source>no mended copy was written: %1</source>
        <translation>未写入修复的副本：%1</translation>
    </message>
    <message>
        <source>None of its problems were fixed.</source>
        <translation>其问题均未修复。</translation>
    </message>
    <message>
        <source>%1, and %2 more of the kind</source>
        <translation>%1，另有 %2 个同类</translation>
    </message>
    <message>
        <source>the script &apos;%1&apos; cannot be read: %2</source>
        <translation>无法读取脚本“%1”：%2</translation>
    </message>
    <message>
        <source>vertices of &apos;%4&apos; have up to %1 weights, and the limit is %2 (%3 in all)</source>
        <translation>“%4”的顶点最多有 %1 个权重，而上限为 %2（共 %3 个）</translation>
    </message>
    <message>
        <source>The engine drops the weakest, so the skin bends otherwise than here.</source>
        <translation>引擎会丢弃最弱的权重，因此蒙皮的弯曲与此处不同。</translation>
    </message>
    <message>
        <source>Keep the Strongest Weights</source>
        <translation>保留最强的权重</translation>
    </message>
    <message>
        <source>a mesh of &apos;%3&apos; uses %1 bones, and the limit is %2</source>
        <translation>“%3”的一个网格使用了 %1 根骨骼，而上限为 %2</translation>
    </message>
    <message>
        <source>a mesh of &apos;%3&apos; uses %1 bones, and the limit on mobile is %2</source>
        <translation>“%3”的一个网格使用了 %1 根骨骼，而移动端上限为 %2</translation>
    </message>
    <message>
        <source>The engine splits it, and draws each piece by itself.</source>
        <translation>引擎会将其拆分并分别绘制。</translation>
    </message>
    <message>
        <source>Move the Clip to Frame 0</source>
        <translation>将片段移到第 0 帧</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; runs at %2 fps</source>
        <translation>片段“%1”的帧率为 %2 fps</translation>
    </message>
    <message>
        <source>The rules file asks for %1 fps.</source>
        <translation>规则文件要求 %1 fps。</translation>
    </message>
    <message>
        <source>The engine samples it at %1 fps unless it is told otherwise, which loses quick motion.</source>
        <translation>除非另行设置，引擎会以 %1 fps 采样，从而丢失快速运动。</translation>
    </message>
    <message>
        <source>The importer&apos;s sample rate is a whole number, so its samples may fall between these frames.</source>
        <translation>导入器的采样率是整数，因此采样点可能落在这些帧之间。</translation>
    </message>
    <message>
        <source>the name of clip &apos;%1&apos; does not fit the pattern</source>
        <translation>片段“%1”的名称不符合模式</translation>
    </message>
    <message>
        <source>The rules file sets this pattern.</source>
        <translation>此模式由规则文件设定。</translation>
    </message>
    <message>
        <source>more than one clip is named &apos;%1&apos;</source>
        <translation>有多个片段名为“%1”</translation>
    </message>
    <message>
        <source>the name of clip &apos;%1&apos; has one of the characters %2</source>
        <translation>片段“%1”的名称含有字符 %2 之一</translation>
    </message>
    <message>
        <source>Code finds a clip by its name, and will not find this one.</source>
        <translation>代码按名称查找片段，将找不到此片段。</translation>
    </message>
    <message>
        <source>Rename the Clip</source>
        <translation>重命名片段</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; loops, but its name does not start or end with &apos;loop&apos; or &apos;cycle&apos;</source>
        <translation>片段“%1”是循环的，但其名称不以“loop”或“cycle”开头或结尾</translation>
    </message>
    <message>
        <source>The engine imports it to play once.</source>
        <translation>引擎导入后只会播放一次。</translation>
    </message>
    <message>
        <source>Keyloom cannot write this file&apos;s own format; name another with --to</source>
        <translation>Keyloom 无法写入此文件自身的格式；请用 --to 指定其他格式</translation>
    </message>
    <message>
        <source>its result would replace &apos;%1&apos;, which is another input or result</source>
        <translation>其结果会替换“%1”，而那是另一个输入或结果</translation>
    </message>
    <message>
        <source>the results would replace the files that they are made from; choose another folder</source>
        <translation>结果会替换其来源文件；请选择其他文件夹</translation>
    </message>
    <message>
        <source>the input is a folder, so the output must be one too</source>
        <translation>输入是文件夹，因此输出也必须是文件夹</translation>
    </message>
    <message>
        <source>this folder cannot be made</source>
        <translation>无法创建此文件夹</translation>
    </message>
    <message>
        <source>It moved &apos;%1&apos; by up to %2, at frame %3 of &apos;%4&apos;.</source>
        <translation>它使“%1”最多移动了 %2，位于“%4”的第 %3 帧。</translation>
    </message>
    <message>
        <source>It moved &apos;%1&apos; by up to %2.</source>
        <translation>它使“%1”最多移动了 %2。</translation>
    </message>
    <message>
        <source>The script&apos;s checks were not made.</source>
        <translation>未执行脚本中的检查。</translation>
    </message>
    <message>
        <source>no longer loops</source>
        <translation>不再循环</translation>
    </message>
    <message>
        <source>now loops every %1</source>
        <translation>现在每 %1 循环一次</translation>
    </message>
    <message>
        <source>loops every %1, was %2</source>
        <translation>每 %1 循环一次，原为 %2</translation>
    </message>
    <message>
        <source>no longer stops at %1</source>
        <translation>不再停在 %1</translation>
    </message>
    <message>
        <source>now stops at %1</source>
        <translation>现在停在 %1</translation>
    </message>
    <message>
        <source>now turns instead of sliding</source>
        <translation>现在是旋转而非滑动</translation>
    </message>
    <message>
        <source>now slides instead of turning</source>
        <translation>现在是滑动而非旋转</translation>
    </message>
    <message>
        <source>turns about another axis</source>
        <translation>绕另一根轴旋转</translation>
    </message>
    <message>
        <source>slides in another direction</source>
        <translation>朝另一方向滑动</translation>
    </message>
    <message>
        <source>moves the other way</source>
        <translation>运动方向相反</translation>
    </message>
    <message>
        <source>turns %1, was %2</source>
        <translation>旋转 %1，原为 %2</translation>
    </message>
    <message>
        <source>slides %1, was %2</source>
        <translation>滑动 %1，原为 %2</translation>
    </message>
    <message>
        <source>moves between %1 and %2, was %3 and %4</source>
        <translation>在 %1 与 %2 之间运动，原为 %3 与 %4</translation>
    </message>
    <message>
        <source>has moved %1 at %2, was %3</source>
        <translation>在 %2 处已移动 %1，原为 %3</translation>
    </message>
    <message>
        <source>two</source>
        <translation>两</translation>
    </message>
    <message>
        <source>three</source>
        <translation>三</translation>
    </message>
    <message>
        <source>four</source>
        <translation>四</translation>
    </message>
    <message>
        <source>five</source>
        <translation>五</translation>
    </message>
    <message>
        <source>six</source>
        <translation>六</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>七</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>八</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>九</translation>
    </message>
    <message>
        <source>a key was dropped</source>
        <translation>去掉了一个关键帧</translation>
    </message>
    <message>
        <source>a key was added</source>
        <translation>添加了一个关键帧</translation>
    </message>
    <message>
        <source>%1 keys were dropped</source>
        <translation>去掉了%1个关键帧</translation>
    </message>
    <message>
        <source>%1 keys were added</source>
        <translation>添加了%1个关键帧</translation>
    </message>
    <message>
        <source>now moves with %1</source>
        <translation>现在随 %1 运动</translation>
    </message>
    <message>
        <source>no longer moves with %1</source>
        <translation>不再随 %1 运动</translation>
    </message>
    <message>
        <source>has its rotation split another way</source>
        <translation>其旋转以另一种方式拆分</translation>
    </message>
    <message>
        <source>on %1, %2; the motion is the same</source>
        <translation>在 %1 上，%2；运动相同</translation>
    </message>
    <message>
        <source>keys were dropped or added</source>
        <translation>去掉或添加了关键帧</translation>
    </message>
    <message>
        <source>each of %1 %2: %3</source>
        <translation>%1 个均%2：%3</translation>
    </message>
    <message>
        <source>sits in another place</source>
        <translation>位于另一位置</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Playhead</source>
        <translation>播放头</translation>
    </message>
    <message>
        <source>In full: %1</source>
        <translation>完整内容：%1</translation>
    </message>
    <message>
        <source>Parts: %1</source>
        <translation>部件：%1</translation>
    </message>
    <message>
        <source>Save a report to see the other %1 differences</source>
        <translation>保存报告以查看其余 %1 处差异</translation>
    </message>
    <message>
        <source>the library has no &apos;%1&apos;</source>
        <translation>库中没有“%1”</translation>
    </message>
    <message>
        <source>the library has &apos;%1&apos; already</source>
        <translation>库中已有“%1”</translation>
    </message>
    <message>
        <source>a pose or a set needs a name and a node</source>
        <translation>姿态或选择集需要名称和节点</translation>
    </message>
    <message>
        <source>there is nothing to pose</source>
        <translation>没有可摆姿态的对象</translation>
    </message>
    <message>
        <source>Stored the pose of %1.</source>
        <translation>已存储 %1 的姿态。</translation>
    </message>
    <message>
        <source>nothing was applied, because this scene has no node named %1</source>
        <translation>未应用任何内容，因为此场景没有名为 %1 的节点</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has none of the selected nodes</source>
        <translation>“%1”不含任何选中的节点</translation>
    </message>
    <message>
        <source>Applied all but %1, which this scene lacks.</source>
        <translation>除此场景缺少的 %1 外，均已应用。</translation>
    </message>
    <message>
        <source>Set</source>
        <comment>a selection set</comment>
        <translation>选择集</translation>
    </message>
    <message>
        <source>Selected all but %1, which this scene lacks.</source>
        <translation>除此场景缺少的 %1 外，均已选中。</translation>
    </message>
    <message>
        <source>New poses: %1. New selection sets: %2.</source>
        <translation>新姿态：%1。新选择集：%2。</translation>
    </message>
    <message>
        <source>the library is empty</source>
        <translation>库是空的</translation>
    </message>
    <message>
        <source>the name of a pose library must end in %1</source>
        <translation>姿态库的名称必须以 %1 结尾</translation>
    </message>
    <message>
        <source>Wrote the library to %1.</source>
        <translation>已将库写入 %1。</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新名称</translation>
    </message>
    <message>
        <source>Replace one of the same name</source>
        <translation>替换同名项</translation>
    </message>
    <message>
        <source>Selected nodes only</source>
        <translation>仅选中的节点</translation>
    </message>
    <message>
        <source>Store Pose</source>
        <translation>存储姿态</translation>
    </message>
    <message>
        <source>Puts the pose on show into the library.</source>
        <translation>将当前姿态放入库中。</translation>
    </message>
    <message>
        <source>Thumbnail&apos;s yaw</source>
        <translation>缩略图偏航角</translation>
    </message>
    <message>
        <source>Thumbnail&apos;s pitch</source>
        <translation>缩略图俯仰角</translation>
    </message>
    <message>
        <source>Apply Pose</source>
        <translation>应用姿态</translation>
    </message>
    <message>
        <source>Poses the nodes at the playhead as a pose of the library does.</source>
        <translation>在播放头处按库中的姿态摆放节点。</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Rename Pose</source>
        <translation>重命名姿态</translation>
    </message>
    <message>
        <source>Renames a pose of the library.</source>
        <translation>重命名库中的姿态。</translation>
    </message>
    <message>
        <source>Delete Pose</source>
        <translation>删除姿态</translation>
    </message>
    <message>
        <source>Deletes a pose from the library.</source>
        <translation>从库中删除姿态。</translation>
    </message>
    <message>
        <source>Store Selection Set</source>
        <translation>存储选择集</translation>
    </message>
    <message>
        <source>Keeps the selected nodes under a name.</source>
        <translation>以一个名称保存选中的节点。</translation>
    </message>
    <message>
        <source>Select Set</source>
        <translation>选取选择集</translation>
    </message>
    <message>
        <source>Selects the nodes of a selection set.</source>
        <translation>选择某个选择集中的节点。</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>添加到选择</translation>
    </message>
    <message>
        <source>Rename Selection Set</source>
        <translation>重命名选择集</translation>
    </message>
    <message>
        <source>Renames a selection set.</source>
        <translation>重命名选择集。</translation>
    </message>
    <message>
        <source>Delete Selection Set</source>
        <translation>删除选择集</translation>
    </message>
    <message>
        <source>Deletes a selection set, and none of its nodes.</source>
        <translation>删除选择集，但不删除其节点。</translation>
    </message>
    <message>
        <source>Import Pose Library</source>
        <translation>导入姿态库</translation>
    </message>
    <message>
        <source>Adds the poses and selection sets of a file.</source>
        <translation>添加文件中的姿态和选择集。</translation>
    </message>
    <message>
        <source>Export Pose Library</source>
        <translation>导出姿态库</translation>
    </message>
    <message>
        <source>Writes all poses and selection sets to a file.</source>
        <translation>将所有姿态和选择集写入文件。</translation>
    </message>
    <message>
        <source>a node of a pose needs a name, a form, and numbers for its location, rotation and scale</source>
        <translation>姿态中的节点需要名称、旋转形式，以及位置、旋转和缩放的数值</translation>
    </message>
    <message>
        <source>this is not a Keyloom pose library</source>
        <translation>这不是 Keyloom 姿态库</translation>
    </message>
    <message>
        <source>this pose library is from a later Keyloom; update Keyloom</source>
        <translation>此姿态库来自更新版本的 Keyloom；请更新 Keyloom</translation>
    </message>
    <message>
        <source>Move Path Key</source>
        <translation>移动路径关键帧</translation>
    </message>
    <message>
        <source>Moves a node&apos;s motion path at one time, by keying its location or by turning its limb.</source>
        <translation>通过为位置设置关键帧或旋转肢体，移动节点在某一时刻的运动路径。</translation>
    </message>
    <message>
        <source>What the path traces, in the node&apos;s own space.</source>
        <translation>路径所追踪的点，位于节点自身空间。</translation>
    </message>
    <message>
        <source>nothing has a key both before and after the playhead</source>
        <translation>没有任何对象在播放头前后都有关键帧</translation>
    </message>
    <message>
        <source>no selected node has a key both before and after the playhead</source>
        <translation>没有选中的节点在播放头前后都有关键帧</translation>
    </message>
    <message>
        <source>T&amp;ween</source>
        <translation>补间(&amp;W)</translation>
    </message>
    <message>
        <source>Keys a breakdown between the pose before the playhead (0) and the pose after it (100). It can overshoot both.</source>
        <translation>在播放头之前的姿态（0）与之后的姿态（100）之间设置过渡帧。可超出两端。</translation>
    </message>
    <message>
        <source>P&amp;ush Pose</source>
        <translation>夸张姿态(&amp;U)</translation>
    </message>
    <message>
        <source>Exaggerates the pose at the playhead, away from the even in-between of its neighbours.</source>
        <translation>夸张播放头处的姿态，使其远离相邻姿态的均匀中间值。</translation>
    </message>
    <message>
        <source>Rela&amp;x Pose</source>
        <translation>放松姿态(&amp;X)</translation>
    </message>
    <message>
        <source>Tones down the pose at the playhead, towards the even in-between of its neighbours.</source>
        <translation>减弱播放头处的姿态，使其靠近相邻姿态的均匀中间值。</translation>
    </message>
    <message>
        <source>Frame %1 repeats the first, so it now closes the loop and is not played.</source>
        <translation>第 %1 帧与首帧重复，因此现在用于闭合循环，不会播放。</translation>
    </message>
    <message>
        <source>&amp;Parent Constraint</source>
        <translation>父子约束(&amp;P)</translation>
    </message>
    <message>
        <source>P&amp;oint Constraint</source>
        <translation>点约束(&amp;O)</translation>
    </message>
    <message>
        <source>O&amp;rient Constraint</source>
        <translation>方向约束(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Aim Constraint</source>
        <translation>目标约束(&amp;A)</translation>
    </message>
    <message>
        <source>Keep the offset</source>
        <translation>保持偏移</translation>
    </message>
    <message>
        <source>&apos;%1&apos; now follows %2. The inspector has its influence and offset.</source>
        <translation>“%1”现在跟随 %2。其影响和偏移可在检查器中设置。</translation>
    </message>
    <message>
        <source>Pole</source>
        <translation>极向量</translation>
    </message>
    <message>
        <source>Aim axis</source>
        <translation>瞄准轴</translation>
    </message>
    <message>
        <source>Keep upright</source>
        <translation>保持直立</translation>
    </message>
    <message>
        <source>Soft reach</source>
        <translation>柔性伸展</translation>
    </message>
    <message>
        <source>The end turns with the goal</source>
        <translation>末端随目标点旋转</translation>
    </message>
    <message>
        <source>select the targets, and then with Shift the node that is to follow them</source>
        <translation>请先选择目标，再按住 Shift 选择要跟随它们的节点</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>nothing that is selected has a constraint</source>
        <translation>选中项均没有约束</translation>
    </message>
    <message>
        <source>Baked into keys in every clip, within %1 of the live rig.</source>
        <translation>已在每个片段中烘焙为关键帧，与实时绑定的误差在 %1 以内。</translation>
    </message>
    <message>
        <source>From here on, &apos;%1&apos; stays in the world.</source>
        <translation>从此处起，“%1”留在世界空间中。</translation>
    </message>
    <message>
        <source>From here on, &apos;%2&apos; carries &apos;%1&apos;.</source>
        <translation>从此处起，“%2”带动“%1”。</translation>
    </message>
    <message>
        <source>no switch of parent jumps here</source>
        <translation>此处没有跳动的父级切换</translation>
    </message>
    <message>
        <source>Mended a jump of %1.</source>
        <translation>已修复 %1 的跳动。</translation>
    </message>
    <message>
        <source>Add Constraint</source>
        <translation>添加约束</translation>
    </message>
    <message>
        <source>Makes the active node follow the other selected ones, from where it is now.</source>
        <translation>使活动节点从当前位置起跟随其他选中的节点。</translation>
    </message>
    <message>
        <source>Change Constraint</source>
        <translation>更改约束</translation>
    </message>
    <message>
        <source>Add Targets</source>
        <translation>添加目标</translation>
    </message>
    <message>
        <source>Gives a constraint the other selected nodes as targets, with no weight yet.</source>
        <translation>将其他选中的节点添加为约束的目标，暂不设权重。</translation>
    </message>
    <message>
        <source>Remove Target</source>
        <translation>移除目标</translation>
    </message>
    <message>
        <source>Takes a target, and the keys of its weight, from a constraint.</source>
        <translation>从约束中移除目标及其权重的关键帧。</translation>
    </message>
    <message>
        <source>Set Offset</source>
        <translation>设置偏移</translation>
    </message>
    <message>
        <source>Clears a constraint&apos;s offset, or takes the one that leaves its node where it would be without it.</source>
        <translation>清除约束的偏移，或采用能使节点停留在无约束位置的偏移。</translation>
    </message>
    <message>
        <source>&amp;Switch Parent Here</source>
        <translation>在此切换父级(&amp;S)</translation>
    </message>
    <message>
        <source>From the playhead on, the other selected node carries the active one, with no jump. With no other, the world does.</source>
        <translation>从播放头起，另一个选中的节点带动活动节点，且无跳动。若没有其他节点，则由世界带动。</translation>
    </message>
    <message>
        <source>&amp;Mend Switches</source>
        <translation>修复切换(&amp;M)</translation>
    </message>
    <message>
        <source>Takes out the jumps that edits have left at the selected nodes&apos; switches of parent.</source>
        <translation>消除编辑在选中节点的父级切换处留下的跳动。</translation>
    </message>
    <message>
        <source>&amp;Bake Constraints</source>
        <translation>烘焙约束(&amp;B)</translation>
    </message>
    <message>
        <source>Replaces the selected nodes&apos; constraints and IK by keys, in every clip.</source>
        <translation>在每个片段中，用关键帧替换选中节点的约束和 IK。</translation>
    </message>
    <message>
        <source>Remo&amp;ve Constraints</source>
        <translation>移除约束(&amp;V)</translation>
    </message>
    <message>
        <source>Removes the selected nodes&apos; constraints and IK, and the motion that they gave.</source>
        <translation>移除选中节点的约束和 IK，以及它们带来的运动。</translation>
    </message>
    <message>
        <source>Constraint</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>a constraint can have at most %1 targets</source>
        <translation>一个约束最多可有 %1 个目标</translation>
    </message>
    <message>
        <source>%1 is locked or muted; change that in the channel list</source>
        <translation>%1 已锁定或禁用；请在通道列表中更改</translation>
    </message>
    <message>
        <source>&apos;%1&apos; follows &apos;%2&apos; here. Pose that instead, or lower the influence in the inspector.</source>
        <translation>“%1”在此跟随“%2”。请改为调整后者，或在检查器中降低影响。</translation>
    </message>
    <message>
        <source>The motion is unchanged.</source>
        <translation>运动未改变。</translation>
    </message>
    <message>
        <source>The motion changed by at most %1.</source>
        <translation>运动最多改变了 %1。</translation>
    </message>
    <message>
        <source>select a limb that has IK, or its control</source>
        <translation>请选择带有 IK 的肢体或其控制器</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标点</translation>
    </message>
    <message>
        <source>This node is the last bone</source>
        <translation>此节点是最后一根骨骼</translation>
    </message>
    <message>
        <source>Add a pole</source>
        <translation>添加极向量</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no tail to reach with; select a goal first, and then this with Shift</source>
        <translation>“%1”没有可用于伸够的尾端；请先选择目标点，再按住 Shift 选择它</translation>
    </message>
    <message>
        <source>&apos;%1&apos; now reaches for &apos;%2&apos;.</source>
        <translation>“%1”现在伸向“%2”。</translation>
    </message>
    <message>
        <source>no humanoid was found, for want of: %1. Use Add IK on each hand and foot</source>
        <translation>未找到人形，缺少：%1。请对每只手和脚使用“添加 IK”</translation>
    </message>
    <message>
        <source>each of these limbs has IK already, or does not hang together as one chain</source>
        <translation>这些肢体均已有 IK，或未连成一条链</translation>
    </message>
    <message>
        <source>Added controls for %1.</source>
        <translation>已为 %1 添加控制器。</translation>
    </message>
    <message>
        <source>The controls now carry this clip.</source>
        <translation>此片段现在由控制器驱动。</translation>
    </message>
    <message>
        <source>From here on, the controls move the limb.</source>
        <translation>从此处起，肢体由控制器驱动。</translation>
    </message>
    <message>
        <source>From here on, the limb&apos;s own keys move it.</source>
        <translation>从此处起，肢体由其自身的关键帧驱动。</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>淡入淡出</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空间</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>no lowest angle may lie above its highest</source>
        <translation>最小角度不得大于最大角度</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no bone of an IK chain</source>
        <translation>“%1”不是 IK 链中的骨骼</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>方框</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Add &amp;Humanoid Controls</source>
        <translation>添加人形控制器(&amp;H)</translation>
    </message>
    <message>
        <source>Gives a humanoid&apos;s hands and feet IK controls, which take over the clip&apos;s motion without changing it.</source>
        <translation>为人形的手和脚添加 IK 控制器，它们会原样接管片段的运动。</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>手</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>脚</translation>
    </message>
    <message>
        <source>&amp;Add IK</source>
        <translation>添加 IK(&amp;A)</translation>
    </message>
    <message>
        <source>Makes the bones above the active node reach for a new control, or for the other selected node.</source>
        <translation>使活动节点上方的骨骼伸向新控制器或另一个选中的节点。</translation>
    </message>
    <message>
        <source>Joint &amp;Limits</source>
        <translation>关节限制(&amp;L)</translation>
    </message>
    <message>
        <source>How far IK may turn the active bone from rest, about its own X, Y and Z. Equal angles lock an axis.</source>
        <translation>IK 可使活动骨骼绕其自身 X、Y、Z 轴偏离静置姿态的范围。角度相等则锁定该轴。</translation>
    </message>
    <message>
        <source>Control &amp;Shape</source>
        <translation>控制器形状(&amp;S)</translation>
    </message>
    <message>
        <source>Draws the selected nodes as controls. Exports leave out a control that carries nothing.</source>
        <translation>将选中的节点绘制为控制器。导出时会略去不带动任何物体的控制器。</translation>
    </message>
    <message>
        <source>Switch to &amp;IK Here</source>
        <translation>在此切换到 IK(&amp;I)</translation>
    </message>
    <message>
        <source>Puts the controls where the limb is, and keys the blend to IK, with no jump.</source>
        <translation>将控制器放到肢体所在处，并为切换到 IK 设置关键帧，且无跳动。</translation>
    </message>
    <message>
        <source>Switch to &amp;FK Here</source>
        <translation>在此切换到 FK(&amp;F)</translation>
    </message>
    <message>
        <source>Keys the bones as IK has them, and the blend to FK, with no jump.</source>
        <translation>按 IK 的结果为骨骼设置关键帧并切换到 FK，且无跳动。</translation>
    </message>
    <message>
        <source>&amp;Move Motion to Controls</source>
        <translation>将运动转到控制器(&amp;M)</translation>
    </message>
    <message>
        <source>Keys the controls of the selected limbs, or of all, to follow this clip, and turns their IK on.</source>
        <translation>为选中（或全部）肢体的控制器设置关键帧以跟随此片段，并开启其 IK。</translation>
    </message>
    <message>
        <source>&amp;Pin Limb</source>
        <translation>固定肢体(&amp;P)</translation>
    </message>
    <message>
        <source>Holds the active limb&apos;s goal still over a range: in the world, or on the other selected node.</source>
        <translation>在一段范围内保持活动肢体的目标点不动：相对于世界，或相对于另一个选中的节点。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has too few nodes above it for a chain of %2</source>
        <translation>“%1”上方的节点太少，无法组成长度为 %2 的链</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has IK already</source>
        <translation>“%1”已有 IK</translation>
    </message>
    <message>
        <source>the chain above &apos;%1&apos; has no length</source>
        <translation>“%1”上方的链没有长度</translation>
    </message>
    <message>
        <source>the IK of &apos;%1&apos; has no goal</source>
        <translation>“%1”的 IK 没有目标点</translation>
    </message>
    <message>
        <source>give &apos;%1&apos; a rotation in Euler angles first</source>
        <translation>请先将“%1”的旋转改为欧拉角</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds still, and the limb reaches throughout.</source>
        <translation>“%1”保持不动，且肢体始终能够到。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is pinned, but the limb falls short at %2: by up to %3, at %4.</source>
        <translation>“%1”已固定，但肢体在 %2 够不到：最多差 %3，位于 %4。</translation>
    </message>
    <message>
        <source>The layer &apos;%1&apos; is locked, so nothing was keyed.</source>
        <translation>层“%1”已锁定，因此未设置关键帧。</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>choose a layer above the base in the Layers panel</source>
        <translation>请在“层”面板中选择基础层之上的层</translation>
    </message>
    <message>
        <source>the layer &apos;%1&apos; is locked</source>
        <translation>层“%1”已锁定</translation>
    </message>
    <message>
        <source>Keys now go on the layer &apos;%1&apos;.</source>
        <translation>关键帧现在设置在层“%1”上。</translation>
    </message>
    <message>
        <source>a layer needs a name that no other of its clip has</source>
        <translation>层的名称不能与同一片段中的其他层相同</translation>
    </message>
    <message>
        <source>select the nodes to key, within the layer&apos;s mask</source>
        <translation>请在层的遮罩内选择要设置关键帧的节点</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>添加层</translation>
    </message>
    <message>
        <source>Adds an empty layer on top of the clip, and makes it the active one.</source>
        <translation>在片段顶部添加空层并设为活动层。</translation>
    </message>
    <message>
        <source>Add an &amp;Additive Layer</source>
        <translation>添加加法层(&amp;A)</translation>
    </message>
    <message>
        <source>Add an &amp;Override Layer</source>
        <translation>添加覆盖层(&amp;O)</translation>
    </message>
    <message>
        <source>Select Layer</source>
        <translation>选择层</translation>
    </message>
    <message>
        <source>Chooses the layer that keys go on; with none, the base.</source>
        <translation>选择设置关键帧的层；未指定则为基础层。</translation>
    </message>
    <message>
        <source>Change Layer</source>
        <translation>更改层</translation>
    </message>
    <message>
        <source>Renames, mutes, solos or locks a layer, or sets how it blends.</source>
        <translation>重命名、禁用、独显或锁定层，或设置其混合方式。</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>独显</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>已锁定</translation>
    </message>
    <message>
        <source>Set Layer Weight</source>
        <translation>设置层权重</translation>
    </message>
    <message>
        <source>Sets a layer&apos;s weight at the playhead, or keys it.</source>
        <translation>设置层在播放头处的权重，或为其设置关键帧。</translation>
    </message>
    <message>
        <source>&amp;Zero Key</source>
        <translation>归零关键帧(&amp;Z)</translation>
    </message>
    <message>
        <source>Keys the selection so that the layer changes nothing at the playhead.</source>
        <translation>为选中项设置关键帧，使该层在播放头处不产生任何改变。</translation>
    </message>
    <message>
        <source>Move Layer &amp;Up</source>
        <translation>上移层(&amp;U)</translation>
    </message>
    <message>
        <source>Move Layer &amp;Down</source>
        <translation>下移层(&amp;D)</translation>
    </message>
    <message>
        <source>Move Layer</source>
        <translation>移动层</translation>
    </message>
    <message>
        <source>Moves a layer one place in the stack.</source>
        <translation>将层在堆栈中移动一位。</translation>
    </message>
    <message>
        <source>D&amp;elete Layer</source>
        <translation>删除层(&amp;E)</translation>
    </message>
    <message>
        <source>Deletes a layer with its curves.</source>
        <translation>删除层及其曲线。</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>遮罩</translation>
    </message>
    <message>
        <source>The Selection and All &amp;Below It</source>
        <translation>选中项及其所有下级(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Only the Selection</source>
        <translation>仅选中项(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Add the Selection</source>
        <translation>加入选中项(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Remove the Selection</source>
        <translation>移除选中项(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;No Mask</source>
        <translation>无遮罩(&amp;N)</translation>
    </message>
    <message>
        <source>Mask Layer</source>
        <translation>设置层遮罩</translation>
    </message>
    <message>
        <source>Sets which nodes a layer moves. Its other curves stay, and do not play.</source>
        <translation>设置层可移动哪些节点。其他曲线会保留，但不播放。</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>This layer into the one below</source>
        <translation>将此层并入下一层</translation>
    </message>
    <message>
        <source>All layers into the base</source>
        <translation>将所有层并入基础层</translation>
    </message>
    <message>
        <source>this clip has no layers</source>
        <translation>此片段没有层</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>Its first frame</source>
        <translation>其首帧</translation>
    </message>
    <message>
        <source>Its frame given below</source>
        <translation>下方指定的帧</translation>
    </message>
    <message>
        <source>The pose on show</source>
        <translation>当前姿态</translation>
    </message>
    <message>
        <source>The rest pose</source>
        <translation>静置姿态</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>A layer on the active clip</source>
        <translation>活动片段上的层</translation>
    </message>
    <message>
        <source>A new clip</source>
        <translation>新片段</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Repeat it</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>%1 additive</source>
        <translation>%1 叠加</translation>
    </message>
    <message>
        <source>&amp;Merge Layers</source>
        <translation>合并层(&amp;M)</translation>
    </message>
    <message>
        <source>Makes layers one, with few keys, and measures how far anything moved.</source>
        <translation>以少量关键帧将多个层合为一层，并测量产生的位移。</translation>
    </message>
    <message>
        <source>Make a &amp;Clip Additive</source>
        <translation>将片段转为叠加(&amp;C)</translation>
    </message>
    <message>
        <source>Puts how a clip differs from a pose on an additive layer, of the active clip or of a new one.</source>
        <translation>将片段相对某姿态的差值放到活动片段或新片段的加法层上。</translation>
    </message>
    <message>
        <source>Strip</source>
        <translation>片段条</translation>
    </message>
    <message>
        <source>Crossfade</source>
        <translation>交叉淡化</translation>
    </message>
    <message>
        <source>the active clip is no sequence; add a strip to start one</source>
        <translation>活动片段不是序列；添加片段条即可开始</translation>
    </message>
    <message>
        <source>a clip of this sequence is gone</source>
        <translation>此序列的某个片段已不存在</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复次数</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Continues</source>
        <translation>衔接方式</translation>
    </message>
    <message>
        <source>From its own place</source>
        <translation>从其自身位置</translation>
    </message>
    <message>
        <source>From the last position</source>
        <translation>从上一个位置</translation>
    </message>
    <message>
        <source>From the last position and heading</source>
        <translation>从上一个位置和朝向</translation>
    </message>
    <message>
        <source>Move the later strips along</source>
        <translation>同时移动后面的片段条</translation>
    </message>
    <message>
        <source>choose a strip that follows another</source>
        <translation>请选择位于另一片段条之后的片段条</translation>
    </message>
    <message>
        <source>May cut</source>
        <translation>可剪去</translation>
    </message>
    <message>
        <source>The selected nodes are the feet</source>
        <translation>选中的节点即为双脚</translation>
    </message>
    <message>
        <source>&amp;Add Strip</source>
        <translation>添加片段条(&amp;A)</translation>
    </message>
    <message>
        <source>Adds a clip to the end of the active sequence, or starts a new sequence with it.</source>
        <translation>将片段添加到活动序列末尾，或以它开始新序列。</translation>
    </message>
    <message>
        <source>Change Strip</source>
        <translation>更改片段条</translation>
    </message>
    <message>
        <source>Sets a strip&apos;s start, crossfade, trim, speed or repeats.</source>
        <translation>设置片段条的开始、交叉淡化、修剪、速度或重复次数。</translation>
    </message>
    <message>
        <source>&amp;Match Feet</source>
        <translation>匹配双脚(&amp;M)</translation>
    </message>
    <message>
        <source>Finds the overlap with the strip before at which the feet agree best. That strip may end sooner for it.</source>
        <translation>查找与前一片段条双脚最吻合的重叠位置。前一片段条可能因此提前结束。</translation>
    </message>
    <message>
        <source>&amp;Remove Strip</source>
        <translation>移除片段条(&amp;R)</translation>
    </message>
    <message>
        <source>Takes a strip out of the sequence, and closes the gap.</source>
        <translation>从序列中移除片段条并闭合空隙。</translation>
    </message>
    <message>
        <source>&amp;Bake Sequence</source>
        <translation>烘焙序列(&amp;B)</translation>
    </message>
    <message>
        <source>Keeps a sequence&apos;s motion as curves that can be edited, and drops its strips.</source>
        <translation>将序列的运动保留为可编辑的曲线，并丢弃其片段条。</translation>
    </message>
    <message>
        <source>select the hand or foot of a limb that is bent</source>
        <translation>请选择弯曲肢体的手或脚</translation>
    </message>
    <message>
        <source>&amp;Flip the Limb&apos;s Bend</source>
        <translation>翻转肢体的弯曲方向(&amp;F)</translation>
    </message>
    <message>
        <source>Puts the elbow or knee above the selected hand or foot on the other side.</source>
        <translation>将选中的手或脚上方的肘或膝翻到另一侧。</translation>
    </message>
    <message>
        <source>The layer &apos;%1&apos; is muted, or another is solo, so nothing was keyed.</source>
        <translation>层“%1”已禁用，或另有层处于独显，因此未设置关键帧。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is outside the mask of the layer &apos;%2&apos;, so it was not keyed.</source>
        <translation>“%1”不在层“%2”的遮罩内，因此未设置关键帧。</translation>
    </message>
    <message>
        <source>The layer &apos;%1&apos; has no weight here, so nothing was keyed.</source>
        <translation>层“%1”在此处没有权重，因此未设置关键帧。</translation>
    </message>
    <message>
        <source>%1 was not keyed: a layer above overrides it, its scale is 0, or at this weight it would have to turn by more than 180°.</source>
        <translation>%1 未设置关键帧：上方的层覆盖了它、其缩放为 0，或在此权重下需旋转超过 180°。</translation>
    </message>
    <message>
        <source>Looks at</source>
        <translation>看向</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上方向</translation>
    </message>
    <message>
        <source>a camera must look at a point away from itself, and not along its own up direction</source>
        <translation>相机必须看向自身以外的点，且不能沿其上方向</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no size here, so it cannot be steered</source>
        <translation>“%1”在此处没有大小，因此无法操控</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no camera</source>
        <translation>“%1”没有相机</translation>
    </message>
    <message>
        <source>the far limit must lie beyond the near one, or be 0 for none</source>
        <translation>远端必须大于近端，或为 0 表示不限</translation>
    </message>
    <message>
        <source>Add Ca&amp;mera</source>
        <translation>添加相机(&amp;M)</translation>
    </message>
    <message>
        <source>Adds a camera that sees what the viewport does.</source>
        <translation>添加与视口所见相同的相机。</translation>
    </message>
    <message>
        <source>Ca&amp;mera</source>
        <translation>相机(&amp;M)</translation>
    </message>
    <message>
        <source>Steer Camera</source>
        <translation>操控相机</translation>
    </message>
    <message>
        <source>Puts a camera at a place, looking at a point, at the playhead.</source>
        <translation>在播放头处将相机放到某位置并看向某点。</translation>
    </message>
    <message>
        <source>Change Camera</source>
        <translation>更改相机</translation>
    </message>
    <message>
        <source>Sets a camera&apos;s lens, frame or limits, and can key its lens.</source>
        <translation>设置相机的镜头、画幅或裁剪范围，并可为镜头设置关键帧。</translation>
    </message>
    <message>
        <source>Starts on frame</source>
        <translation>起始帧</translation>
    </message>
    <message>
        <source>this clip has no sound</source>
        <translation>此片段没有声音</translation>
    </message>
    <message>
        <source>Set Sound</source>
        <translation>设置声音</translation>
    </message>
    <message>
        <source>Gives the clip a sound file to play with it.</source>
        <translation>为片段指定同步播放的声音文件。</translation>
    </message>
    <message>
        <source>&amp;Move Sound</source>
        <translation>移动声音(&amp;M)</translation>
    </message>
    <message>
        <source>Sets the frame on which the clip&apos;s sound starts.</source>
        <translation>设置片段声音的起始帧。</translation>
    </message>
    <message>
        <source>&amp;Remove Sound</source>
        <translation>移除声音(&amp;R)</translation>
    </message>
    <message>
        <source>Takes the sound from the clip. Its file stays.</source>
        <translation>从片段中移除声音。其文件会保留。</translation>
    </message>
    <message>
        <source>this clip has no quaternion curves</source>
        <translation>此片段没有四元数曲线</translation>
    </message>
    <message>
        <source>Left as quaternions: %1.</source>
        <translation>仍为四元数：%1。</translation>
    </message>
    <message>
        <source>Make Euler Curves</source>
        <translation>生成欧拉曲线</translation>
    </message>
    <message>
        <source>Turns the clip&apos;s quaternion rotations into three curves in degrees. The motion stays.</source>
        <translation>将片段的四元数旋转转为三条以度为单位的曲线。运动保持不变。</translation>
    </message>
    <message>
        <source>Take out turning too</source>
        <translation>同时去除转向</translation>
    </message>
    <message>
        <source>Start at the origin</source>
        <translation>从原点开始</translation>
    </message>
    <message>
        <source>Reduce All Clips</source>
        <translation>精简所有片段</translation>
    </message>
    <message>
        <source>Fits fewer Bezier keys to every clip. No joint or vertex moves further than the tolerance.</source>
        <translation>用更少的贝塞尔关键帧拟合每个片段。关节和顶点的位移都不超过容差。</translation>
    </message>
    <message>
        <source>Bone map</source>
        <translation>骨骼映射</translation>
    </message>
    <message>
        <source>The JSON of a map file. By default, the map that this scene keeps for the source&apos;s skeleton.</source>
        <translation>映射文件的 JSON。默认为此场景为源骨架保存的映射。</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Their names in the source. By default, all of them.</source>
        <translation>它们在源中的名称。默认为全部。</translation>
    </message>
    <message>
        <source>Lock the feet</source>
        <translation>锁定双脚</translation>
    </message>
    <message>
        <source>the source has no clip named &apos;%1&apos;</source>
        <translation>源中没有名为“%1”的片段</translation>
    </message>
    <message>
        <source>Retarget</source>
        <translation>重定向</translation>
    </message>
    <message>
        <source>Puts the clips of another file on this skeleton, and holds its feet on the floor.</source>
        <translation>将另一文件的片段应用到此骨架，并使其双脚贴地。</translation>
    </message>
    <message>
        <source>Largest error: %1 of 255, with every frame drawn back from the files.</source>
        <translation>最大误差：%1/255，每一帧均从文件回绘验证。</translation>
    </message>
    <message>
        <source>the strips of %1 were baked into curves</source>
        <translation>%1 的片段条已烘焙为曲线</translation>
    </message>
    <message>
        <source>the sound of %1 was left out</source>
        <translation>%1 的声音已略去</translation>
    </message>
    <message>
        <source>the rig controls %1 stay in the project</source>
        <translation>绑定控制器 %1 仅保留在项目中</translation>
    </message>
    <message>
        <source>the constraints and IK of %1 were baked into keys, within %2 of the live rig</source>
        <translation>%1 的约束和 IK 已烘焙为关键帧，与实时绑定的误差在 %2 以内</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is up to %2 off the live rig, since a constraint follows several inputs at once, and keys follow only one</source>
        <translation>“%1”与实时绑定最多相差 %2，因为约束同时跟随多个输入，而关键帧只能跟随一个</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is up to %2 off the live rig: keys cannot follow a constraint there, as at a flip or under an uneven scale</source>
        <translation>“%1”与实时绑定最多相差 %2：关键帧在该处无法跟随约束，例如发生翻转或处于非均匀缩放下</translation>
    </message>
    <message>
        <source>the plugin for &apos;%1&apos; did not check its pictures</source>
        <translation>“%1”的插件未检查其图片</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is attached twice in one place, and is shown once</source>
        <translation>“%1”在同一位置附加了两次，仅显示一次</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is attached in several places; only the edits to the first are exported</source>
        <translation>“%1”附加在多个位置；仅导出对第一个的编辑</translation>
    </message>
    <message>
        <source>the path to &apos;%1&apos; is absolute</source>
        <translation>“%1”的路径是绝对路径</translation>
    </message>
    <message>
        <source>X-Plane looks from the object&apos;s folder, and other computers have no such place.</source>
        <translation>X-Plane 从对象所在文件夹查找，而其他电脑上没有该位置。</translation>
    </message>
    <message>
        <source>the texture &apos;%1&apos; is a JPEG</source>
        <translation>纹理“%1”是 JPEG</translation>
    </message>
    <message>
        <source>X-Plane loads only PNG and DDS textures.</source>
        <translation>X-Plane 只加载 PNG 和 DDS 纹理。</translation>
    </message>
    <message>
        <source>the dataref &apos;%1&apos; has a space in it</source>
        <translation>dataref“%1”中含有空格</translation>
    </message>
    <message>
        <source>X-Plane ends the name at the space, and so follows another dataref or none.</source>
        <translation>X-Plane 会在空格处截断名称，因而跟随另一个 dataref 或不跟随。</translation>
    </message>
    <message>
        <source>X-Plane reads it as 0.</source>
        <translation>X-Plane 将其读作 0。</translation>
    </message>
    <message>
        <source>%1 needs a %2 that the object&apos;s header lacks</source>
        <translation>%1 需要 %2，但对象的文件头中没有</translation>
    </message>
    <message>
        <source>X-Plane shows nothing for it, or refuses the object.</source>
        <translation>X-Plane 不会显示它，或会拒绝该对象。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not follow a manipulator, and so does nothing</source>
        <translation>“%1”不在操纵器之后，因此不起作用</translation>
    </message>
    <message>
        <source>A wheel or a detent belongs after its manipulator, and before the draw.</source>
        <translation>滚轮或卡位应位于其操纵器之后、绘制之前。</translation>
    </message>
    <message>
        <source>it drags through %1°, and the part turns %2°</source>
        <translation>它拖动 %1°，而部件旋转 %2°</translation>
    </message>
    <message>
        <source>it drags about another axis than the part turns about, or the other way</source>
        <translation>其拖动轴与部件的旋转轴不同，或方向相反</translation>
    </message>
    <message>
        <source>its pivot is not on the part&apos;s hinge</source>
        <translation>其轴心不在部件的铰链上</translation>
    </message>
    <message>
        <source>it drags in another direction than the part slides in</source>
        <translation>其拖动方向与部件的滑动方向不同</translation>
    </message>
    <message>
        <source>it drags %1, and the part slides %2</source>
        <translation>它拖动 %1，而部件滑动 %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a raised detent, but cannot be lifted</source>
        <translation>“%1”有抬高的卡位，但无法提起</translation>
    </message>
    <message>
        <source>The lever cannot be dragged into that detent.</source>
        <translation>操纵杆无法拖入该卡位。</translation>
    </message>
    <message>
        <source>the drag of &apos;%1&apos; disagrees with its motion: %2</source>
        <translation>“%1”的拖动与其运动不一致：%2</translation>
    </message>
    <message>
        <source>The part slips from under the mouse, or moves against it.</source>
        <translation>部件会从鼠标下滑开，或与其反向运动。</translation>
    </message>
    <message>
        <source>Follow the Motion</source>
        <translation>跟随运动</translation>
    </message>
    <message>
        <source>%1 differ only in case</source>
        <translation>%1 仅大小写不同</translation>
    </message>
    <message>
        <source>X-Plane takes them for different names, so one probably does nothing.</source>
        <translation>X-Plane 将它们视为不同的名称，因此其中一个可能不起作用。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not in your %2</source>
        <translation>“%1”不在您的 %2 中</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not in your %2, but &apos;%3&apos; is</source>
        <translation>“%1”不在您的 %2 中，但“%3”在</translation>
    </message>
    <message>
        <source>A dataref that X-Plane does not know reads 0, and such a command does nothing.</source>
        <translation>X-Plane 不认识的 dataref 读作 0，不认识的命令不起作用。</translation>
    </message>
    <message>
        <source>X-Plane leaves the light out.</source>
        <translation>X-Plane 会略去该灯光。</translation>
    </message>
    <message>
        <source>the animation between IF and ENDIF now always applies; the draws keep their conditions</source>
        <translation>IF 与 ENDIF 之间的动画现在始终生效；绘制保留其条件</translation>
    </message>
    <message>
        <source>&apos;%1&apos; on line %2 was dropped, since it reaches no draw</source>
        <translation>第 %2 行的“%1”未作用于任何绘制，已丢弃</translation>
    </message>
    <message>
        <source>%1 further commands and attributes were baked in, or dropped for having no effect</source>
        <translation>另有 %1 条命令和属性已烘焙，或因无效果而丢弃</translation>
    </message>
    <message>
        <source>each material has an object of its own, since the header&apos;s maps need the UVs as they are</source>
        <translation>每种材质各有一个对象，因为文件头中的贴图需要保持 UV 不变</translation>
    </message>
    <message>
        <source>with clip &apos;%1&apos; the sheet has more than the limit of %2 frames</source>
        <translation>加上片段“%1”后，精灵表超出了 %2 帧的上限</translation>
    </message>
    <message>
        <source>nothing shows in these frames, so there is no sheet to make</source>
        <translation>这些帧中没有可见内容，无法生成精灵表</translation>
    </message>
    <message>
        <source>frame &apos;%1&apos; lies too far from the origin</source>
        <translation>帧“%1”离原点太远</translation>
    </message>
    <message>
        <source>frame &apos;%1&apos; needs %2 by %3 pixels, and a page has %4; raise the page size or draw it smaller</source>
        <translation>帧“%1”需要 %2×%3 像素，而一页只有 %4；请增大页面尺寸或缩小绘制</translation>
    </message>
    <message>
        <source>the sheet would have more than %1 million pixels; choose fewer clips or a smaller size</source>
        <translation>精灵表将超过 %1 百万像素；请减少片段或缩小尺寸</translation>
    </message>
    <message>
        <source>there is no clip &apos;%1&apos; to draw; the clips are %2</source>
        <translation>没有可绘制的片段“%1”；现有片段为 %2</translation>
    </message>
    <message>
        <source>the elevation must be from -90 to 90 degrees</source>
        <translation>仰角必须在 -90 到 90 度之间</translation>
    </message>
    <message>
        <source>the view is &apos;%1&apos;; it must be %2, eight, or an angle in degrees</source>
        <translation>视角为“%1”；必须是 %2、eight 或以度为单位的角度</translation>
    </message>
    <message>
        <source>--%1 is &apos;%2&apos;; it must be a whole number from %3 to %4</source>
        <translation>--%1 为“%2”；必须是 %3 到 %4 的整数</translation>
    </message>
    <message>
        <source>--scale is for 2D scenes, and --view and --elevation are for 3D ones</source>
        <translation>--scale 用于 2D 场景，--view 和 --elevation 用于 3D 场景</translation>
    </message>
    <message>
        <source>give a scale or a frame size, not both</source>
        <translation>缩放和帧尺寸只能指定其一</translation>
    </message>
    <message>
        <source>frame &apos;%1&apos; does not come back as it was drawn</source>
        <translation>帧“%1”读回后与绘制结果不一致</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>已存储</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页数</translation>
    </message>
    <message>
        <source>Percent filled</source>
        <translation>填充率</translation>
    </message>
    <message>
        <source>untrimmed, each frame is %1 by %2 pixels, with the origin at %3, %4</source>
        <translation>未裁剪时每帧为 %1×%2 像素，原点位于 %3, %4</translation>
    </message>
    <message>
        <source>the frames lie on several pages, so a game must look them up by name</source>
        <translation>各帧分布在多页上，游戏必须按名称查找</translation>
    </message>
    <message>
        <source>the markers %1 lie outside their clips, and were left out</source>
        <translation>标记 %1 位于其片段之外，已略去</translation>
    </message>
    <message>
        <source>Play Sort Keys</source>
        <translation>播放排序关键帧</translation>
    </message>
    <message>
        <source>as in Studio, its sort keys do not change the drawing order; to turn them on, choose Play Sort Keys in the Draw Order panel, or give --sort-keys</source>
        <translation>与 Studio 中一样，其排序关键帧不改变绘制顺序；要启用，请在“绘制顺序”面板中选择“播放排序关键帧”，或指定 --sort-keys</translation>
    </message>
    <message>
        <source>root bone</source>
        <translation>根骨骼</translation>
    </message>
    <message>
        <source>hips</source>
        <translation>髋部</translation>
    </message>
    <message>
        <source>chest</source>
        <translation>胸部</translation>
    </message>
    <message>
        <source>head</source>
        <translation>头部</translation>
    </message>
    <message>
        <source>clavicle</source>
        <translation>锁骨</translation>
    </message>
    <message>
        <source>upper arm</source>
        <translation>上臂</translation>
    </message>
    <message>
        <source>forearm</source>
        <translation>前臂</translation>
    </message>
    <message>
        <source>hand</source>
        <translation>手</translation>
    </message>
    <message>
        <source>thigh</source>
        <translation>大腿</translation>
    </message>
    <message>
        <source>shin</source>
        <translation>小腿</translation>
    </message>
    <message>
        <source>foot</source>
        <translation>脚</translation>
    </message>
    <message>
        <source>toe</source>
        <translation>脚趾</translation>
    </message>
    <message>
        <source>thumb %1</source>
        <translation>拇指 %1</translation>
    </message>
    <message>
        <source>index finger %1</source>
        <translation>食指 %1</translation>
    </message>
    <message>
        <source>middle finger %1</source>
        <translation>中指 %1</translation>
    </message>
    <message>
        <source>ring finger %1</source>
        <translation>无名指 %1</translation>
    </message>
    <message>
        <source>little finger %1</source>
        <translation>小指 %1</translation>
    </message>
    <message>
        <source>left %1</source>
        <translation>左%1</translation>
    </message>
    <message>
        <source>right %1</source>
        <translation>右%1</translation>
    </message>
    <message>
        <source>a %1 holds at most %2 pixels each way</source>
        <translation>%1 每边最多 %2 像素</translation>
    </message>
    <message>
        <source>the frames are too far apart for a %1</source>
        <translation>帧间隔对 %1 来说太长</translation>
    </message>
    <message>
        <source>the %1 could not be made; try a smaller size or fewer frames</source>
        <translation>无法生成 %1；请尝试更小的尺寸或更少的帧</translation>
    </message>
    <message>
        <source>picture %1 does not come back as it was drawn</source>
        <translation>第 %1 张图读回后与绘制结果不一致</translation>
    </message>
    <message>
        <source>Drawn back, every frame has the colours of the render.</source>
        <translation>回绘后，每一帧的颜色都与渲染一致。</translation>
    </message>
    <message>
        <source>Drawn back, colours are off by %1 of 255 on average, and by %2 at most.</source>
        <translation>回绘后，颜色平均相差 %1/255，最多相差 %2。</translation>
    </message>
    <message>
        <source>Partly clear pixels became clear or opaque; a WebP keeps them.</source>
        <translation>半透明像素变成了全透明或不透明；WebP 可保留它们。</translation>
    </message>
    <message>
        <source>Only %1 of %2 frames were kept, since browsers show no more in that time.</source>
        <translation>%2 帧中仅保留了 %1 帧，因为浏览器在这段时间内无法显示更多。</translation>
    </message>
    <message>
        <source>the name must end in .png; or in .gif or .webp, for an animated picture</source>
        <translation>名称必须以 .png 结尾；动图则以 .gif 或 .webp 结尾</translation>
    </message>
    <message>
        <source>the name must end in .mp4, .mov, .webm, .gif or .webp; or in .png, with #### where the number goes</source>
        <translation>名称必须以 .mp4、.mov、.webm、.gif 或 .webp 结尾；或以 .png 结尾，并在编号处写 ####</translation>
    </message>
    <message>
        <source>Nodes in its mask</source>
        <translation>遮罩中的节点</translation>
    </message>
    <message>
        <source>this Keyloom was built without its Python module</source>
        <translation>此 Keyloom 构建时未包含 Python 模块</translation>
    </message>
    <message>
        <source>Python was not found at %1; install python3 and python3-numpy, or set KEYLOOM_PYTHON</source>
        <translation>在 %1 未找到 Python；请安装 python3 和 python3-numpy，或设置 KEYLOOM_PYTHON</translation>
    </message>
    <message>
        <source>Python ended without an answer. %1</source>
        <translation>Python 未作应答便已结束。%1</translation>
    </message>
    <message>
        <source>a muted layer cannot be merged; unmute it first</source>
        <translation>已禁用的层无法合并；请先启用</translation>
    </message>
    <message>
        <source>turn solo off before you merge layers</source>
        <translation>合并层之前请关闭独显</translation>
    </message>
    <message>
        <source>%1 keys became %2. Nothing is further than %3 from where it was.</source>
        <translation>%1 个关键帧变为 %2 个。所有位移均不超过 %3。</translation>
    </message>
    <message>
        <source>Muted or masked curves that were dropped: %1.</source>
        <translation>已丢弃的禁用或被遮罩的曲线：%1。</translation>
    </message>
    <message>
        <source>Cycles were baked over the clip, and stop beyond it.</source>
        <translation>循环已在片段范围内烘焙，超出范围即停止。</translation>
    </message>
    <message>
        <source>the merged motion of &apos;%1&apos; would be %2 off; raise the tolerance</source>
        <translation>“%1”合并后的运动将偏差 %2；请提高容差</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no curves that can be added</source>
        <translation>“%1”没有可叠加的曲线</translation>
    </message>
    <message>
        <source>The layer &apos;%1&apos; holds the differences, on %2 curves.</source>
        <translation>层“%1”以 %2 条曲线保存差值。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has IK; use Pin Limb in the Rig menu</source>
        <translation>“%1”带有 IK；请使用“绑定”菜单中的“固定肢体”</translation>
    </message>
    <message>
        <source>It turned by %1°.</source>
        <translation>它转向了 %1°。</translation>
    </message>
    <message>
        <source>It was moved %1 to the origin.</source>
        <translation>已将其移动 %1 至原点。</translation>
    </message>
    <message>
        <source>no feet were found; select them</source>
        <translation>未找到双脚；请选择它们</translation>
    </message>
    <message>
        <source>The crossfade now runs from frame %1 to %2, with the feet %3 apart instead of %4.</source>
        <translation>交叉淡化现在从第 %1 帧到第 %2 帧，双脚相差 %3，原为 %4。</translation>
    </message>
    <message>
        <source>no crossfade of these lengths fits the two strips</source>
        <translation>这些长度的交叉淡化都不适合这两个片段条</translation>
    </message>
    <message>
        <source>The feet are %1.</source>
        <translation>双脚为 %1。</translation>
    </message>
    <message>
        <source>the strips of &apos;%1&apos; move &apos;%2&apos;, so its base takes no edits; add a layer, or bake the sequence</source>
        <translation>“%1”的片段条在驱动“%2”，因此其基础层不可编辑；请添加层或烘焙序列</translation>
    </message>
    <message>
        <source>A clip that %1 played is gone. The motion stays, as plain curves with no strips.</source>
        <translation>%1 播放的某个片段已不存在。运动保留为不含片段条的普通曲线。</translation>
    </message>
    <message>
        <source>nothing was mirrored, because neither names nor the rest pose show the opposite of &apos;%1&apos;; end the names of the two sides in .L and .R</source>
        <translation>未镜像任何内容，因为从名称和静置姿态都无法确定“%1”的对侧；请让两侧的名称以 .L 和 .R 结尾</translation>
    </message>
    <message>
        <source>%1; it may now be &apos;%2&apos;</source>
        <translation>%1；现在可能是“%2”</translation>
    </message>
    <message>
        <source>a constraint</source>
        <translation>一个约束</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no new part of the source, or is paired already</source>
        <translation>“%1”不是源中的新部件，或已配对</translation>
    </message>
    <message>
        <source>it is now &apos;%1&apos;</source>
        <translation>现在是“%1”</translation>
    </message>
    <message>
        <source>it moves in &apos;%1&apos;, and no dataref drives that</source>
        <translation>它在“%1”中运动，但没有 dataref 驱动</translation>
    </message>
    <message>
        <source>this scene has no camera</source>
        <translation>此场景没有相机</translation>
    </message>
    <message>
        <source>no camera is named &apos;%1&apos;; the scene has %2</source>
        <translation>没有名为“%1”的相机；场景中有 %2</translation>
    </message>
    <message>
        <source>Of %1 moving nodes, %2 are left out.</source>
        <translation>%1 个运动节点中有 %2 个被略去。</translation>
    </message>
    <message>
        <source>the clip &apos;%1&apos; shrinks a limb to nothing, or moves it out of all range</source>
        <translation>片段“%1”将某个肢体缩为零，或将其移出有效范围</translation>
    </message>
    <message>
        <source>a map has no &apos;%1&apos;, or not of this type</source>
        <translation>映射中没有“%1”，或其类型不对</translation>
    </message>
    <message>
        <source>this link names no target</source>
        <translation>此链接未指定目标</translation>
    </message>
    <message>
        <source>a map must be a JSON object</source>
        <translation>映射必须是 JSON 对象</translation>
    </message>
    <message>
        <source>the map names the bone &apos;%1&apos;, which the source does not have</source>
        <translation>映射指定了骨骼“%1”，但源中没有</translation>
    </message>
    <message>
        <source>the map names the bone &apos;%1&apos;, which the target does not have</source>
        <translation>映射指定了骨骼“%1”，但目标中没有</translation>
    </message>
    <message>
        <source>the map names the joint &apos;%1&apos;, which no humanoid has</source>
        <translation>映射指定了关节“%1”，但人形没有此关节</translation>
    </message>
    <message>
        <source>the map gives the bone &apos;%1&apos; to two joints: %2 and %3</source>
        <translation>映射将骨骼“%1”分配给了两个关节：%2 和 %3</translation>
    </message>
    <message>
        <source>the map has a chain from &apos;%1&apos; to &apos;%2&apos;, which does not lie below it</source>
        <translation>映射中有从“%1”到“%2”的链，但后者不在前者之下</translation>
    </message>
    <message>
        <source>the map&apos;s arm spread, stance or hip height is out of range</source>
        <translation>映射的手臂张开、站距或髋部高度超出范围</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be the %2: it does not lie beyond &apos;%3&apos;</source>
        <translation>“%1”不能作为%2：它不在“%3”之后</translation>
    </message>
    <message>
        <source>Limbs point as the source&apos;s do.</source>
        <translation>肢体朝向与源一致。</translation>
    </message>
    <message>
        <source>Limb directions differ by up to %1°: &apos;%2&apos;, on frame %3.</source>
        <translation>肢体方向最多相差 %1°：“%2”，第 %3 帧。</translation>
    </message>
    <message>
        <source>A planted foot slides by %1.</source>
        <translation>着地的脚滑动了 %1。</translation>
    </message>
    <message>
        <source>A foot sinks by %1.</source>
        <translation>脚下陷了 %1。</translation>
    </message>
    <message>
        <source>A planted foot floats by %1.</source>
        <translation>着地的脚悬空了 %1。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; points %2° away from the source&apos;s.</source>
        <translation>“%1”的朝向与源相差 %2°。</translation>
    </message>
    <message>
        <source>The rig is the same, and takes the keys unchanged.</source>
        <translation>绑定相同，关键帧原样采用。</translation>
    </message>
    <message>
        <source>Matched as humanoids.</source>
        <translation>已按人形匹配。</translation>
    </message>
    <message>
        <source>Matched by names and links.</source>
        <translation>已按名称和链接匹配。</translation>
    </message>
    <message>
        <source>It walks on the spot, so its feet are not pinned.</source>
        <translation>它是原地行走，因此未固定双脚。</translation>
    </message>
    <message>
        <source>Foot contacts: %1.</source>
        <translation>触地次数：%1。</translation>
    </message>
    <message>
        <source>The result is good.</source>
        <translation>结果良好。</translation>
    </message>
    <message>
        <source>The result is poor. %1</source>
        <translation>结果不佳。%1</translation>
    </message>
    <message>
        <source>Foot slide: %1; in the source %2.</source>
        <translation>脚部滑动：%1；源中为 %2。</translation>
    </message>
    <message>
        <source>Sinking: %1; in the source %2.</source>
        <translation>下陷：%1；源中为 %2。</translation>
    </message>
    <message>
        <source>Floating: %1; in the source %2.</source>
        <translation>悬空：%1；源中为 %2。</translation>
    </message>
    <message>
        <source>Slide, mm (source)</source>
        <translation>滑动，mm（源）</translation>
    </message>
    <message>
        <source>Sinking</source>
        <translation>下陷</translation>
    </message>
    <message>
        <source>Floating</source>
        <translation>悬空</translation>
    </message>
    <message>
        <source>Limbs</source>
        <translation>肢体</translation>
    </message>
    <message>
        <source>Unmapped</source>
        <translation>未映射</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>poor</source>
        <translation>不佳</translation>
    </message>
    <message>
        <source>good</source>
        <translation>良好</translation>
    </message>
    <message>
        <source>the source is no humanoid: it lacks %1</source>
        <translation>源不是人形：缺少 %1</translation>
    </message>
    <message>
        <source>the target is no humanoid: it lacks %1</source>
        <translation>目标不是人形：缺少 %1</translation>
    </message>
    <message>
        <source>%1; a map can name these joints, or pair other bones</source>
        <translation>%1；可用映射指定这些关节，或配对其他骨骼</translation>
    </message>
    <message>
        <source>the clip &apos;%1&apos; moves nothing</source>
        <translation>片段“%1”没有任何运动</translation>
    </message>
    <message>
        <source>constraints follow one another more than %1 deep</source>
        <translation>约束相互跟随超过了 %1 层</translation>
    </message>
    <message>
        <source>constraints must not form a cycle, in which each node follows the next: %1</source>
        <translation>约束不得形成每个节点跟随下一个的循环：%1</translation>
    </message>
    <message>
        <source>constraint &apos;%1&apos; is damaged</source>
        <translation>约束“%1”已损坏</translation>
    </message>
    <message>
        <source>the control shape of &apos;%1&apos; is damaged</source>
        <translation>“%1”的控制器形状已损坏</translation>
    </message>
    <message>
        <source>Parent constraint</source>
        <translation>父子约束</translation>
    </message>
    <message>
        <source>Point constraint</source>
        <translation>点约束</translation>
    </message>
    <message>
        <source>Orient constraint</source>
        <translation>方向约束</translation>
    </message>
    <message>
        <source>Aim constraint</source>
        <translation>目标约束</translation>
    </message>
    <message>
        <source>IK</source>
        <translation>IK</translation>
    </message>
    <message>
        <source>Weight of %1</source>
        <translation>%1 的权重</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Influence</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>Offset Location</source>
        <translation>位置偏移</translation>
    </message>
    <message>
        <source>Offset Rotation</source>
        <translation>旋转偏移</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; has a damaged strip or sound</source>
        <translation>片段“%1”的片段条或声音已损坏</translation>
    </message>
    <message>
        <source>the pose &apos;%1&apos; has values that are not valid</source>
        <translation>姿态“%1”含有无效的值</translation>
    </message>
    <message>
        <source>%1 has no key %2</source>
        <translation>%1 没有关键帧 %2</translation>
    </message>
    <message>
        <source>this is not a folder</source>
        <translation>这不是文件夹</translation>
    </message>
    <message>
        <source>the tolerance must be at least a micrometre</source>
        <translation>容差至少为一微米</translation>
    </message>
    <message>
        <source>nothing was written, because motion would change: %1</source>
        <translation>未写入任何内容，因为运动会改变：%1</translation>
    </message>
    <message>
        <source>nothing was written: the export would replace this file, which Keyloom did not write for it, or which was changed since; choose another output name, or give force=True</source>
        <translation>未写入任何内容：导出会替换此文件，而它并非 Keyloom 为此写入的，或之后被更改过；请另选输出名称，或指定 force=True</translation>
    </message>
    <message>
        <source>a picture needs a width and a height above 0</source>
        <translation>图片的宽和高必须大于 0</translation>
    </message>
    <message>
        <source>there is no mesh %1</source>
        <translation>没有网格 %1</translation>
    </message>
    <message>
        <source>a sprite&apos;s mesh is made from its picture, and cannot be changed</source>
        <translation>精灵的网格由其图片生成，无法更改</translation>
    </message>
    <message>
        <source>weights need a row for each vertex, and a column for each joint</source>
        <translation>权重需要每个顶点一行、每个关节一列</translation>
    </message>
    <message>
        <source>the scene has no problem of that id and message</source>
        <translation>场景中没有具有该 id 和消息的问题</translation>
    </message>
    <message>
        <source>there is no command &apos;%1&apos;; keyloom.commands() lists them</source>
        <translation>没有命令“%1”；keyloom.commands() 可列出所有命令</translation>
    </message>
    <message>
        <source>there is no command &apos;%1&apos;; there are %2</source>
        <translation>没有命令“%1”；现有 %2</translation>
    </message>
    <message>
        <source>a list of %1</source>
        <translation>由 %1 组成的列表</translation>
    </message>
    <message>
        <source>this value</source>
        <translation>此值</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 不是%2</translation>
    </message>
    <message>
        <source>True or False</source>
        <translation>True 或 False</translation>
    </message>
    <message>
        <source>a finite number</source>
        <translation>有限的数</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>there is no node &apos;%1&apos;</source>
        <translation>没有节点“%1”</translation>
    </message>
    <message>
        <source>%2 nodes are named &apos;%1&apos;; give the node itself, or its index</source>
        <translation>有 %2 个节点名为“%1”；请提供节点本身或其索引</translation>
    </message>
    <message>
        <source>a node of this scene</source>
        <translation>此场景的节点</translation>
    </message>
    <message>
        <source>a layer of this clip</source>
        <translation>此片段的层</translation>
    </message>
    <message>
        <source>a channel of this scene</source>
        <translation>此场景的通道</translation>
    </message>
    <message>
        <source>an object of this scene</source>
        <translation>此场景的对象</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no channel &apos;%2&apos;; it has %3</source>
        <translation>“%1”没有通道“%2”；它有 %3</translation>
    </message>
    <message>
        <source>a curve needs frames in rising order, finite numbers, and known kinds of interpolation</source>
        <translation>曲线需要递增的帧、有限的数值和已知的插值类型</translation>
    </message>
    <message>
        <source>the curve %1 of &apos;%2&apos; is locked</source>
        <translation>“%2”的曲线 %1 已锁定</translation>
    </message>
    <message>
        <source>the clip is too long to sample whole; give the frames</source>
        <translation>片段太长，无法整体采样；请指定帧</translation>
    </message>
    <message>
        <source>Run Script</source>
        <translation>运行脚本</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>the sound file is missing</source>
        <translation>声音文件缺失</translation>
    </message>
    <message>
        <source>the sound cannot be read: %1</source>
        <translation>无法读取声音：%1</translation>
    </message>
    <message>
        <source>this is no sound that Keyloom can read; use WAV, AIFF, FLAC, Ogg or MP3</source>
        <translation>Keyloom 无法读取此声音；请使用 WAV、AIFF、FLAC、Ogg 或 MP3</translation>
    </message>
    <message>
        <source>the sound is longer than %1 minutes at 48 kHz</source>
        <translation>声音按 48 kHz 计超过 %1 分钟</translation>
    </message>
    <message>
        <source>the sound is empty</source>
        <translation>声音为空</translation>
    </message>
    <message>
        <source>Change Draw Order</source>
        <translation>更改绘制顺序</translation>
    </message>
    <message>
        <source>Draws the sprites in this order, from the back.</source>
        <translation>按此顺序从后往前绘制精灵。</translation>
    </message>
    <message>
        <source>Let sort keys change the drawing order, which they do not in Studio.</source>
        <translation>让排序关键帧改变绘制顺序（在 Studio 中不会）。</translation>
    </message>
    <message>
        <source>the order must name each sprite once</source>
        <translation>顺序中每个精灵必须恰好出现一次</translation>
    </message>
    <message>
        <source>the sort keys of &apos;%1&apos; do not play; choose Play Sort Keys in the Draw Order panel first</source>
        <translation>“%1”的排序关键帧不会播放；请先在“绘制顺序”面板中选择“播放排序关键帧”</translation>
    </message>
    <message>
        <source>the sort of &apos;%1&apos; is locked</source>
        <translation>“%1”的排序已锁定</translation>
    </message>
    <message>
        <source>Copied %1, with all below, its art and its keys.</source>
        <translation>已复制 %1 及其所有下级、素材和关键帧。</translation>
    </message>
    <message>
        <source>there is no limb on the clipboard</source>
        <translation>剪贴板中没有肢体</translation>
    </message>
    <message>
        <source>The limb&apos;s keys are on the same frames, but %1 has another rate or length here.</source>
        <translation>肢体的关键帧位于相同的帧，但 %1 在此处的帧率或长度不同。</translation>
    </message>
    <message>
        <source>Copy Limb</source>
        <translation>复制肢体</translation>
    </message>
    <message>
        <source>Copies the selected nodes and all below them, with their art and keys.</source>
        <translation>复制选中的节点及其所有下级，连同素材和关键帧。</translation>
    </message>
    <message>
        <source>Paste Limb</source>
        <translation>粘贴肢体</translation>
    </message>
    <message>
        <source>Hangs the copied limb on the selected joint. Its keys join the clips of the same names.</source>
        <translation>将复制的肢体挂到选中的关节上。其关键帧会加入同名片段。</translation>
    </message>
    <message>
        <source>the swaps and sort keys of %1 became twin sprites that take turns</source>
        <translation>%1 的换图和排序关键帧已变为轮流显示的孪生精灵</translation>
    </message>
    <message>
        <source>%1 got the tint and visibility from above as their own</source>
        <translation>%1 已将上级的染色和可见性作为自身属性</translation>
    </message>
    <message>
        <source>the swaps and sort keys that controls drive on %1 were left out</source>
        <translation>%1 上由控制量驱动的换图和排序关键帧已略去</translation>
    </message>
    <message>
        <source>the pixel-art setting was left out, so the pictures may be drawn blurred</source>
        <translation>像素画设置已略去，图片可能会显示模糊</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has tint or visibility keys; delete them first</source>
        <translation>“%1”有染色或可见性关键帧；请先删除</translation>
    </message>
    <message>
        <source>Set Default Picture</source>
        <translation>设置默认图片</translation>
    </message>
    <message>
        <source>Shows this picture wherever no key chooses another.</source>
        <translation>在没有关键帧选择其他图片时显示此图片。</translation>
    </message>
    <message>
        <source>Show by &amp;Default</source>
        <translation>默认显示(&amp;D)</translation>
    </message>
    <message>
        <source>Pass to Children</source>
        <translation>传递给子级</translation>
    </message>
    <message>
        <source>Lets a node&apos;s tint and visibility apply to all below it.</source>
        <translation>使节点的染色和可见性作用于其所有下级。</translation>
    </message>
    <message>
        <source>Pixel Art</source>
        <translation>像素画</translation>
    </message>
    <message>
        <source>Draws and exports the scene with hard pixels, and no blur.</source>
        <translation>以锐利像素绘制和导出场景，不做模糊。</translation>
    </message>
    <message>
        <source>the picture of &apos;%1&apos; is locked</source>
        <translation>“%1”的图片已锁定</translation>
    </message>
    <message>
        <source>in detent %1, %2</source>
        <translation>卡位 %1 中，%2</translation>
    </message>
    <message>
        <source>detent %1 must start at %2, where the one before it ends</source>
        <translation>卡位 %1 必须从 %2 开始，即前一个的结束处</translation>
    </message>
    <message>
        <source>%1 is %2, was %3</source>
        <translation>%1 为 %2，原为 %3</translation>
    </message>
    <message>
        <source>detents were added</source>
        <translation>添加了卡位</translation>
    </message>
    <message>
        <source>its detents were removed</source>
        <translation>其卡位已移除</translation>
    </message>
    <message>
        <source>the number of detents is %1, was %2</source>
        <translation>卡位数量为 %1，原为 %2</translation>
    </message>
    <message>
        <source>detent %1 starts at %2, was %3</source>
        <translation>卡位 %1 从 %2 开始，原为 %3</translation>
    </message>
    <message>
        <source>detent %1 ends at %2, was %3</source>
        <translation>卡位 %1 到 %2 结束，原为 %3</translation>
    </message>
    <message>
        <source>detent %1 is %2 high, was %3</source>
        <translation>卡位 %1 的高度为 %2，原为 %3</translation>
    </message>
    <message>
        <source>a mouse wheel was added</source>
        <translation>添加了鼠标滚轮</translation>
    </message>
    <message>
        <source>the mouse wheel was removed</source>
        <translation>移除了鼠标滚轮</translation>
    </message>
    <message>
        <source>%1 was added</source>
        <translation>添加了 %1</translation>
    </message>
    <message>
        <source>%1 was removed</source>
        <translation>移除了 %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; of %2</source>
        <translation>%2 的“%1”</translation>
    </message>
    <message>
        <source>%1 became %2</source>
        <translation>%1 变为 %2</translation>
    </message>
    <message>
        <source>a manipulator was added (%1)</source>
        <translation>添加了操纵器（%1）</translation>
    </message>
    <message>
        <source>it can no longer be clicked (was %1)</source>
        <translation>无法再单击（原为 %1）</translation>
    </message>
    <message>
        <source>the manipulator works the other way</source>
        <translation>操纵器的方向相反</translation>
    </message>
    <message>
        <source>Luminance, nits</source>
        <translation>亮度，尼特</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>左边缘</translation>
    </message>
    <message>
        <source>Bottom edge</source>
        <translation>下边缘</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>右边缘</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>上边缘</translation>
    </message>
    <message>
        <source>Metal in the normal map</source>
        <translation>法线贴图含金属度</translation>
    </message>
    <message>
        <source>Normal map, two channels</source>
        <translation>法线贴图，双通道</translation>
    </message>
    <message>
        <source>Metal and gloss map</source>
        <translation>金属度与光泽贴图</translation>
    </message>
    <message>
        <source>Gloss map</source>
        <translation>光泽贴图</translation>
    </message>
    <message>
        <source>Blend as glass</source>
        <translation>按玻璃混合</translation>
    </message>
    <message>
        <source>Luminance of the lit texture</source>
        <translation>发光纹理的亮度</translation>
    </message>
    <message>
        <source>Gloss of all parts</source>
        <translation>所有部件的光泽</translation>
    </message>
    <message>
        <source>Panel lit in 3D</source>
        <translation>面板接受 3D 光照</translation>
    </message>
    <message>
        <source>Panel region</source>
        <translation>面板区域</translation>
    </message>
    <message>
        <source>Rain scale</source>
        <translation>雨滴缩放</translation>
    </message>
    <message>
        <source>Thermal texture</source>
        <translation>热纹理</translation>
    </message>
    <message>
        <source>Thermal source</source>
        <translation>热源</translation>
    </message>
    <message>
        <source>Seconds to defrost</source>
        <translation>除霜秒数</translation>
    </message>
    <message>
        <source>Wiper texture</source>
        <translation>雨刷纹理</translation>
    </message>
    <message>
        <source>Wiper</source>
        <translation>雨刷</translation>
    </message>
    <message>
        <source>Blade&apos;s width</source>
        <translation>刷片宽度</translation>
    </message>
    <message>
        <source>Particle system</source>
        <translation>粒子系统</translation>
    </message>
    <message>
        <source>Whole panel</source>
        <translation>整个面板</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Panel, lit only</source>
        <translation>面板，仅发光</translation>
    </message>
    <message>
        <source>Buses, as bits</source>
        <translation>母线，按位表示</translation>
    </message>
    <message>
        <source>Lighting channel</source>
        <translation>照明通道</translation>
    </message>
    <message>
        <source>Follows daylight</source>
        <translation>随日光调节</translation>
    </message>
    <message>
        <source>HUD picture</source>
        <translation>HUD 画面</translation>
    </message>
    <message>
        <source>HUD glass</source>
        <translation>HUD 玻璃</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>硬质</translation>
    </message>
    <message>
        <source>Deck, open below</source>
        <translation>甲板，下方可通行</translation>
    </message>
    <message>
        <source>Draped on the ground</source>
        <translation>贴合地面</translation>
    </message>
    <message>
        <source>Old diffuse colour</source>
        <translation>旧式漫反射颜色</translation>
    </message>
    <message>
        <source>Old emissive colour</source>
        <translation>旧式自发光颜色</translation>
    </message>
    <message>
        <source>Mouse wheel step</source>
        <translation>鼠标滚轮步长</translation>
    </message>
    <message>
        <source>Key of the drag</source>
        <translation>拖动关键点</translation>
    </message>
    <message>
        <source>Detent</source>
        <translation>卡位</translation>
    </message>
    <message>
        <source>Cosine of the cone</source>
        <translation>锥角余弦</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>航向</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>俯仰</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>横滚</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Named light</source>
        <translation>命名灯光</translation>
    </message>
    <message>
        <source>Parameter light</source>
        <translation>参数灯光</translation>
    </message>
    <message>
        <source>Spill light</source>
        <translation>投射光</translation>
    </message>
    <message>
        <source>Custom light</source>
        <translation>自定义灯光</translation>
    </message>
    <message>
        <source>Old-style light</source>
        <translation>旧式灯光</translation>
    </message>
    <message>
        <source>Particle emitter</source>
        <translation>粒子发射器</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>磁吸点</translation>
    </message>
    <message>
        <source>Wheel of the gear</source>
        <translation>起落架机轮</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>起落架</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>机轮</translation>
    </message>
    <message>
        <source>Panel texture</source>
        <translation>面板纹理</translation>
    </message>
    <message>
        <source>Hard surface</source>
        <translation>硬质表面</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 不是整数</translation>
    </message>
    <message>
        <source>%1 is too small; X-Plane takes %2 or more</source>
        <translation>%1 太小；X-Plane 接受 %2 及以上</translation>
    </message>
    <message>
        <source>%1 is out of range; X-Plane takes %2 to %3</source>
        <translation>%1 超出范围；X-Plane 接受 %2 到 %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an absolute path; X-Plane needs one from the object&apos;s folder</source>
        <translation>“%1”是绝对路径；X-Plane 需要相对于对象文件夹的路径</translation>
    </message>
    <message>
        <source>X-Plane ends a path at a space or a &apos;#&apos;; rename &apos;%1&apos;</source>
        <translation>X-Plane 会在空格或“#”处截断路径；请重命名“%1”</translation>
    </message>
    <message>
        <source>X-Plane cannot load &apos;%1&apos;; it takes %2</source>
        <translation>X-Plane 无法加载“%1”；它接受 %2</translation>
    </message>
    <message>
        <source>the region is %1 by %2 pixels; each side must be a power of two</source>
        <translation>区域为 %1×%2 像素；每边必须是 2 的幂</translation>
    </message>
    <message>
        <source>the start must come before the end</source>
        <translation>开始必须早于结束</translation>
    </message>
    <message>
        <source>X-Plane needs a value here</source>
        <translation>X-Plane 在此需要一个值</translation>
    </message>
    <message>
        <source>X-Plane does not know &apos;%1&apos;; it takes %2</source>
        <translation>X-Plane 不认识“%1”；它接受 %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be one word, with no &apos;#&apos;</source>
        <translation>“%1”必须是一个词，且不含“#”</translation>
    </message>
    <message>
        <source>%1 takes %2 values at most</source>
        <translation>%1 最多接受 %2 个值</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not start with a directive&apos;s name, or with &apos;#&apos;</source>
        <translation>“%1”既不以指令名开头，也不以“#”开头</translation>
    </message>
    <message>
        <source>%1 would change the file&apos;s structure, which Keyloom writes itself</source>
        <translation>%1 会改变文件结构，而结构由 Keyloom 自行写入</translation>
    </message>
    <message>
        <source>%1 has a field of its own; set it there</source>
        <translation>%1 有专门的字段；请在那里设置</translation>
    </message>
    <message>
        <source>%1 is about the whole object; put it among the object&apos;s lines</source>
        <translation>%1 作用于整个对象；请将其放入对象的行中</translation>
    </message>
    <message>
        <source>Directive</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>select a node first</source>
        <translation>请先选择节点</translation>
    </message>
    <message>
        <source>its node is scaled to nothing, so it cannot be moved</source>
        <translation>其节点缩放为零，因此无法移动</translation>
    </message>
    <message>
        <source>Set Object Header</source>
        <translation>设置对象文件头</translation>
    </message>
    <message>
        <source>Replaces the lines of one directive in an X-Plane object&apos;s header. With no node, the object is the whole scene.</source>
        <translation>替换 X-Plane 对象文件头中某条指令的行。未指定节点时，对象为整个场景。</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Set X-Plane Light</source>
        <translation>设置 X-Plane 灯光</translation>
    </message>
    <message>
        <source>Makes a light, or else a node, an X-Plane light, emitter or magnet. The values leave out the position.</source>
        <translation>将灯光或节点设为 X-Plane 灯光、发射器或磁吸点。数值中不含位置。</translation>
    </message>
    <message>
        <source>Move Light</source>
        <translation>移动灯光</translation>
    </message>
    <message>
        <source>Puts a light at a place in the world, and leaves its node.</source>
        <translation>将灯光放到世界中的某位置，其节点不动。</translation>
    </message>
    <message>
        <source>X-Plane Light</source>
        <translation>X-Plane 灯光</translation>
    </message>
    <message>
        <source>Particle Emitter</source>
        <translation>粒子发射器</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a line of %2</source>
        <translation>“%1”不是 %2 的行</translation>
    </message>
    <message>
        <source>an object can have %1 of %2 at most</source>
        <translation>一个对象最多可有 %1 个 %2</translation>
    </message>
    <message>
        <source>Fixed mesh near %1, %2, %3</source>
        <translation>%1, %2, %3 附近的固定网格</translation>
    </message>
    <message>
        <source>It shows a glow, and lights what is around it.</source>
        <translation>它显示光晕，并照亮周围。</translation>
    </message>
    <message>
        <source>It lights what is around it, and shows no glow of its own.</source>
        <translation>它照亮周围，自身不显示光晕。</translation>
    </message>
    <message>
        <source>It shows a glow, and lights nothing.</source>
        <translation>它显示光晕，但不照亮任何物体。</translation>
    </message>
    <message>
        <source>It follows %1.</source>
        <translation>它跟随 %1。</translation>
    </message>
    <message>
        <source>It takes %1.</source>
        <translation>它接受 %1。</translation>
    </message>
    <message>
        <source>The index says which of the aircraft&apos;s lights of this kind switches it, from 0.</source>
        <translation>索引（从 0 起）表示由飞机的第几个此类灯光控制它。</translation>
    </message>
    <message>
        <source>your lights.txt has no light called &apos;%1&apos;</source>
        <translation>您的 lights.txt 中没有名为“%1”的灯光</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes no values, so it must be a named light</source>
        <translation>“%1”不接受数值，因此必须是命名灯光</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a parameter light with the values %2</source>
        <translation>“%1”必须是带有数值 %2 的参数灯光</translation>
    </message>
    <message>
        <source>Clicks reach the panel</source>
        <translation>单击传递到面板</translation>
    </message>
    <message>
        <source>Shadow cut below</source>
        <translation>阴影裁切阈值</translation>
    </message>
    <message>
        <source>Rain cannot escape</source>
        <translation>雨水不可流出</translation>
    </message>
    <message>
        <source>Raw lines before it</source>
        <translation>之前的原始行</translation>
    </message>
    <message>
        <source>Raw lines after it</source>
        <translation>之后的原始行</translation>
    </message>
    <message>
        <source>For directives that Keyloom does not know. An attribute lasts, so reset it after the part.</source>
        <translation>用于 Keyloom 不认识的指令。属性会持续生效，请在部件之后重置。</translation>
    </message>
    <message>
        <source>Detents</source>
        <translation>卡位</translation>
    </message>
    <message>
        <source>Each stretch of the travel, and how far the lever must be lifted to enter it</source>
        <translation>行程的每一段，以及进入该段需将操纵杆提起多少</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>仅当</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>始终</translation>
    </message>
    <message>
        <source>A rendering setting that X-Plane looks at when it loads the object</source>
        <translation>X-Plane 加载对象时检查的渲染设置</translation>
    </message>
    <message>
        <source>F flips the bend. The wheel, or Page Up and Page Down, changes the chain&apos;s length. Escape cancels.</source>
        <translation>按 F 翻转弯曲方向。滚轮或 Page Up、Page Down 可更改链长。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Drag the key to reshape the path; with Ctrl, along one axis. Click it to go to its frame.</source>
        <translation>拖动关键帧以改变路径；按 Ctrl 则沿单轴。单击可转到其所在帧。</translation>
    </message>
    <message>
        <source>The clips to draw, with commas between them; the default is all.</source>
        <translation>要绘制的片段，以逗号分隔；默认为全部。</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Trimmed and packed, which is the default, or a plain grid of equal cells.</source>
        <translation>裁剪并打包（默认），或等大单元格的普通网格。</translation>
    </message>
    <message>
        <source>Frame size</source>
        <translation>帧尺寸</translation>
    </message>
    <message>
        <source>The pixels on the longest side of any frame; the default in a 3D scene is 256.</source>
        <translation>任一帧最长边的像素数；3D 场景默认为 256。</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视角</translation>
    </message>
    <message>
        <source>Where a 3D scene is seen from: a side, an angle in degrees from the front, or eight directions.</source>
        <translation>观察 3D 场景的方位：某一侧、相对正面的角度，或八个方向。</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>仰角</translation>
    </message>
    <message>
        <source>Degrees above the horizon; the default is 30 for eight directions, and otherwise 0.</source>
        <translation>高于地平线的度数；八方向默认为 30，否则为 0。</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>着色</translation>
    </message>
    <message>
        <source>How a 3D scene is lit; the default is plain.</source>
        <translation>3D 场景的照明方式；默认为简单着色。</translation>
    </message>
    <message>
        <source>Page size</source>
        <translation>页面尺寸</translation>
    </message>
    <message>
        <source>The most pixels on a side of a page; the default is 4096.</source>
        <translation>页面每边的最大像素数；默认为 4096。</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>The clear pixels between packed frames, besides one of edge bleed round each; the default is 2.</source>
        <translation>打包帧之间的空白像素，不含每帧四周一个像素的出血；默认为 2。</translation>
    </message>
    <message>
        <source>Smooth no edges. A 2D scene has a setting of its own for this.</source>
        <translation>不平滑边缘。2D 场景对此有自己的设置。</translation>
    </message>
    <message>
        <source>Also a Godot SpriteFrames resource</source>
        <translation>同时生成 Godot SpriteFrames 资源</translation>
    </message>
    <message>
        <source>Write a .tres file for Godot 4 beside the sheet.</source>
        <translation>在精灵表旁写入供 Godot 4 使用的 .tres 文件。</translation>
    </message>
    <message>
        <source>Play sort keys</source>
        <translation>播放排序关键帧</translation>
    </message>
    <message>
        <source>Weight of the world</source>
        <translation>世界的权重</translation>
    </message>
    <message>
        <source>the pictures of %1 that no frame shows differ</source>
        <translation>%1 中未在任何帧显示的图片不同</translation>
    </message>
    <message>
        <source>the pictures of %1 that no frame shows were left out</source>
        <translation>%1 中未在任何帧显示的图片已略去</translation>
    </message>
</context>
<context>
    <name>keyloom::TrackModel</name>
    <message>
        <source>Unlock Channels</source>
        <translation>解锁通道</translation>
    </message>
    <message>
        <source>Unmute Channels</source>
        <translation>启用通道</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>汇总</translation>
    </message>
</context>
<context>
    <name>keyloom::Transport</name>
    <message>
        <source>Transport</source>
        <translation>播放控制</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>Current frame</source>
        <translation>当前帧</translation>
    </message>
    <message>
        <source>First frame of playback</source>
        <translation>播放起始帧</translation>
    </message>
    <message>
        <source>Last frame of playback</source>
        <translation>播放结束帧</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>The clip to play and edit</source>
        <translation>要播放和编辑的片段</translation>
    </message>
    <message>
        <source>No clip</source>
        <translation>无片段</translation>
    </message>
    <message>
        <source>Go to &amp;Start</source>
        <translation>跳到开头(&amp;S)</translation>
    </message>
    <message>
        <source>Previous &amp;Key</source>
        <translation>上一个关键帧(&amp;K)</translation>
    </message>
    <message>
        <source>Play &amp;Backwards</source>
        <translation>倒放(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>播放或暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Key</source>
        <translation>下一个关键帧(&amp;N)</translation>
    </message>
    <message>
        <source>Go to &amp;End</source>
        <translation>跳到末尾(&amp;E)</translation>
    </message>
    <message>
        <source>P&amp;revious Frame</source>
        <translation>上一帧(&amp;R)</translation>
    </message>
    <message>
        <source>Next &amp;Frame</source>
        <translation>下一帧(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>循环(&amp;L)</translation>
    </message>
    <message>
        <source>Spee&amp;d</source>
        <translation>速度(&amp;D)</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>播放速度</translation>
    </message>
    <message>
        <source>Show &amp;Time in Seconds</source>
        <translation>以秒显示时间(&amp;T)</translation>
    </message>
    <message>
        <source>Frames or seconds</source>
        <translation>帧或秒</translation>
    </message>
    <message>
        <source>Switch between frames and seconds</source>
        <translation>在帧和秒之间切换</translation>
    </message>
    <message>
        <source>Pre&amp;view Range</source>
        <translation>预览范围(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Markers</source>
        <translation>标记(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Previous Marker</source>
        <translation>上一个标记(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Marker</source>
        <translation>下一个标记(&amp;N)</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>s, at %1 fps</source>
        <translation>秒，%1 fps</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 fps</translation>
    </message>
    <message>
        <source>Stepped Previe&amp;w</source>
        <translation>阶梯预览(&amp;W)</translation>
    </message>
    <message>
        <source>Holds each key until the next, without changing the curves.</source>
        <translation>将每个关键帧保持到下一个，不更改曲线。</translation>
    </message>
</context>
<context>
    <name>keyloom::TryOutTool</name>
    <message>
        <source>Sends the command %1</source>
        <translation>发送命令 %1</translation>
    </message>
    <message>
        <source>Click or drag a tinted part to work it. Shift+click turns a knob or switch the other way.</source>
        <translation>单击或拖动着色的部件即可操作。Shift+单击可反向转动旋钮或拨动开关。</translation>
    </message>
    <message>
        <source>Click areas are green, drags blue, and blockers red. Click one to select it.</source>
        <translation>点击区域为绿色，拖动区域为蓝色，阻挡区域为红色。单击即可选择。</translation>
    </message>
</context>
<context>
    <name>keyloom::UpdateDialog</name>
    <message>
        <source>Update from %1</source>
        <translation>从 %1 更新</translation>
    </message>
    <message>
        <source>What the update found</source>
        <translation>更新发现的内容</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>情况</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>处理方式</translation>
    </message>
    <message>
        <source>&amp;Update</source>
        <translation>更新(&amp;U)</translation>
    </message>
    <message>
        <source>Follow the &amp;Source in All</source>
        <translation>全部以源文件为准(&amp;S)</translation>
    </message>
    <message>
        <source>Keep All of &amp;Mine</source>
        <translation>全部保留我的(&amp;M)</translation>
    </message>
    <message>
        <source>Choose what to do where a row asks for it.</source>
        <translation>请为需要处理的行选择处理方式。</translation>
    </message>
    <message>
        <source>All else that you set up is kept. The update is one undo step.</source>
        <translation>您设置的其他内容都会保留。此次更新可一步撤销。</translation>
    </message>
    <message>
        <source>The whole scene</source>
        <translation>整个场景</translation>
    </message>
    <message>
        <source>What to do about %1</source>
        <translation>如何处理 %1</translation>
    </message>
    <message>
        <source>Choose...</source>
        <translation>请选择...</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>Take the source&apos;s</source>
        <translation>采用源文件的</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>略去</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Merging...</source>
        <translation>正在合并...</translation>
    </message>
    <message>
        <source>Keep it still for now</source>
        <translation>暂时保持静止</translation>
    </message>
    <message>
        <source>Loop it on the clock</source>
        <translation>按时钟循环</translation>
    </message>
    <message>
        <source>It is now &apos;%1&apos; (likely)</source>
        <translation>现在是“%1”（很可能）</translation>
    </message>
    <message>
        <source>It is now &apos;%1&apos;</source>
        <translation>现在是“%1”</translation>
    </message>
    <message>
        <source>Type a dataref, or choose</source>
        <translation>输入 dataref，或选择</translation>
    </message>
</context>
<context>
    <name>keyloom::ViewMenu</name>
    <message>
        <source>Show &amp;Grid</source>
        <translation>显示栅格(&amp;G)</translation>
    </message>
    <message>
        <source>Show &amp;Bones</source>
        <translation>显示骨骼(&amp;B)</translation>
    </message>
    <message>
        <source>Show &amp;Lights and Empties</source>
        <translation>显示灯光和空对象(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Night, with Lit Textures</source>
        <translation>夜间，显示发光纹理(&amp;N)</translation>
    </message>
    <message>
        <source>Motion &amp;Paths</source>
        <translation>运动路径(&amp;P)</translation>
    </message>
    <message>
        <source>Onion S&amp;kins</source>
        <translation>洋葱皮(&amp;K)</translation>
    </message>
    <message>
        <source>Onion Skin Settings...</source>
        <translation>洋葱皮设置...</translation>
    </message>
    <message>
        <source>&amp;Wireframe</source>
        <translation>线框(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Normals</source>
        <translation>法线(&amp;N)</translation>
    </message>
    <message>
        <source>Bone Na&amp;mes</source>
        <translation>骨骼名称(&amp;M)</translation>
    </message>
    <message>
        <source>Bone A&amp;xes</source>
        <translation>骨骼轴向(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Pivots and Hinge Axes</source>
        <translation>轴心和铰链轴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Rest Pose</source>
        <translation>静置姿态(&amp;R)</translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translation>框显全部(&amp;A)</translation>
    </message>
    <message>
        <source>Frame &amp;Selected</source>
        <translation>框显所选(&amp;S)</translation>
    </message>
    <message>
        <source>Actual Si&amp;ze</source>
        <translation>实际大小(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Orthographic</source>
        <translation>正交(&amp;O)</translation>
    </message>
    <message>
        <source>Look &amp;From</source>
        <translation>视角(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Front</source>
        <translation>前(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>右(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>左(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation>上(&amp;T)</translation>
    </message>
    <message>
        <source>B&amp;ottom</source>
        <translation>下(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Back Faces in Red</source>
        <translation>背面显示为红色(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;UV Checker</source>
        <translation>UV 棋盘格(&amp;U)</translation>
    </message>
    <message>
        <source>W&amp;eights of the Selected Bones</source>
        <translation>所选骨骼的权重(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Colour by Animation Context</source>
        <translation>按动画上下文着色(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Isolate the Selection</source>
        <translation>隔离选中项(&amp;I)</translation>
    </message>
    <message>
        <source>Select something first.</source>
        <translation>请先选择内容。</translation>
    </message>
    <message>
        <source>&amp;Hide the Selection</source>
        <translation>隐藏选中项(&amp;H)</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>全部显示(&amp;A)</translation>
    </message>
    <message>
        <source>Onion Skins</source>
        <translation>洋葱皮</translation>
    </message>
    <message>
        <source>&amp;Before, in green</source>
        <translation>之前，绿色(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;After, in blue</source>
        <translation>之后，蓝色(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Frames between them</source>
        <translation>间隔帧数(&amp;F)</translation>
    </message>
    <message>
        <source>On &amp;keys only</source>
        <translation>仅在关键帧上(&amp;K)</translation>
    </message>
    <message>
        <source>Overla&amp;ys</source>
        <translation>叠加层(&amp;Y)</translation>
    </message>
</context>
<context>
    <name>keyloom::ViewOverlays</name>
    <message>
        <source>Weight, 0 to 1</source>
        <translation>权重（0 到 1）</translation>
    </message>
    <message>
        <source>Rest pose: the tools change the rig, not the clip.</source>
        <translation>静置姿态：工具更改的是装配，而不是片段。</translation>
    </message>
    <message>
        <source>Posed but not keyed. Insert a key before you move the playhead.</source>
        <translation>已调整姿态但未设置关键帧。请在移动播放头之前插入关键帧。</translation>
    </message>
    <message>
        <source>Every part is hidden by its controls.
In the Controls panel, change %1.</source>
        <translation>所有部件都被其控制量隐藏。
请在“控制量”面板中更改 %1。</translation>
    </message>
    <message>
        <source>Isolated: %1</source>
        <translation>已隔离：%1</translation>
    </message>
    <message>
        <source>Hidden: %1</source>
        <translation>已隐藏：%1</translation>
    </message>
    <message>
        <source>No mesh here has weights.</source>
        <translation>此处没有带权重的网格。</translation>
    </message>
    <message>
        <source>Select a bone to see its weights.</source>
        <translation>选择骨骼以查看其权重。</translation>
    </message>
    <message>
        <source>Select a node to see its motion path.</source>
        <translation>选择节点以查看其运动路径。</translation>
    </message>
    <message>
        <source>Stepped preview</source>
        <translation>阶梯预览</translation>
    </message>
</context>
<context>
    <name>keyloom::Viewport</name>
    <message>
        <source>Viewport</source>
        <translation>视口</translation>
    </message>
    <message>
        <source>The pose was not keyed, so it is gone. Undo and then Redo bring it back.</source>
        <translation>该姿态未设关键帧，因此已丢失。先撤销再重做即可恢复。</translation>
    </message>
    <message>
        <source>Select something first.</source>
        <translation>请先选择内容。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Import pictures in the Assets panel and drag them here, or drop image files here.</source>
        <translation>在“资源”面板中导入图片并拖到此处，或将图像文件拖放到此处。</translation>
    </message>
    <message>
        <source>Open an animated file from the File menu, or drop one here.
To start from nothing, use Add.</source>
        <translation>从“文件”菜单打开动画文件，或将文件拖放到此处。
若要从零开始，请使用“添加”。</translation>
    </message>
</context>
<context>
    <name>keyloom::ViewportPanel</name>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>The viewport needs OpenGL 3.3, which this system does not offer.
Curves, saving and export still work.</source>
        <translation>视口需要 OpenGL 3.3，而此系统不支持。
曲线、保存和导出功能仍可使用。</translation>
    </message>
    <message>
        <source>Level of detail</source>
        <translation>细节级别</translation>
    </message>
    <message>
        <source>Detail from %1 to %2 m</source>
        <translation>细节级别：%1 到 %2 m</translation>
    </message>
</context>
<context>
    <name>keyloom::WindowKeymap</name>
    <message>
        <source>Your stored keys were not used: %1.</source>
        <translation>未使用您保存的按键：%1。</translation>
    </message>
    <message>
        <source>there is no preset named &apos;%1&apos;</source>
        <translation>没有名为“%1”的预设</translation>
    </message>
</context>
</TS>
