<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. No native speaker has reviewed it. -->
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>keyloom::AssetsPanel</name>
    <message>
        <source>Drop images or a TexturePacker atlas here, then drag them into the viewport.</source>
        <translation>Legen Sie Bilder oder einen TexturePacker-Atlas hier ab und ziehen Sie sie dann ins Ansichtsfenster.</translation>
    </message>
    <message>
        <source>Import Art...</source>
        <translation>Grafiken importieren...</translation>
    </message>
    <message>
        <source>Pic&amp;tures</source>
        <translation>Bi&amp;lder</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Drag a picture into the viewport, or double-click it, to make a sprite. Right-click for more.</source>
        <translation>Ziehen Sie ein Bild ins Ansichtsfenster oder doppelklicken Sie darauf, um ein Sprite zu erstellen. Mehr per Rechtsklick.</translation>
    </message>
    <message>
        <source>Define &amp;Frames...</source>
        <translation>&amp;Frames festlegen...</translation>
    </message>
    <message>
        <source>S&amp;wap on Click</source>
        <translation>Per &amp;Klick tauschen</translation>
    </message>
    <message>
        <source>Select a sprite, then click the picture that it should show from the playhead on.</source>
        <translation>Wählen Sie ein Sprite aus und klicken Sie auf das Bild, das es ab dem Abspielkopf zeigen soll.</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>While this is on, clicking a picture swaps it in for the selected sprite, at the playhead</source>
        <translation>Solange dies aktiv ist, tauscht ein Klick auf ein Bild das Bild des ausgewählten Sprites am Abspielkopf aus</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>Bilder (%1)</translation>
    </message>
    <message>
        <source>Images and atlases (*.json %1)</source>
        <translation>Bilder und Atlanten (*.json %1)</translation>
    </message>
    <message>
        <source>Replace Image</source>
        <translation>Bilddatei ersetzen</translation>
    </message>
    <message>
        <source>Import Art</source>
        <translation>Grafiken importieren</translation>
    </message>
    <message>
        <source>Define Frames</source>
        <translation>Frames festlegen</translation>
    </message>
    <message>
        <source>Some art could not be read.</source>
        <translation>Einige Grafiken konnten nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Pixel Art</source>
        <translation>Pixel-Art</translation>
    </message>
</context>
<context>
    <name>keyloom::Autosave</name>
    <message>
        <source>this folder cannot be written</source>
        <translation>dieser Ordner ist nicht beschreibbar</translation>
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
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Part, and all below it</source>
        <translation>Teil und alles darunter</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>Erster Frame</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>Letzter Frame</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Whole scene</source>
        <translation>Ganze Szene</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number</source>
        <translation>&apos;%1&apos; ist keine Zahl</translation>
    </message>
    <message>
        <source>Extrapolation</source>
        <translation>Extrapolation</translation>
    </message>
</context>
<context>
    <name>keyloom::BindingPanel</name>
    <message>
        <source>Bindings</source>
        <translation>Bindungen</translation>
    </message>
    <message>
        <source>Bindings are for clips that play over time, and this scene has none.</source>
        <translation>Bindungen sind für zeitbasierte Clips gedacht, und diese Szene hat keine.</translation>
    </message>
    <message>
        <source>A binding lets a dataref drive a clip in X-Plane. Move its slider under Controls to preview it.</source>
        <translation>Mit einer Bindung steuert ein Dataref einen Clip in X-Plane. Bewegen Sie zur Vorschau seinen Schieber unter „Regler“.</translation>
    </message>
    <message>
        <source>Not changed. %1</source>
        <translation>Nicht geändert. %1</translation>
    </message>
</context>
<context>
    <name>keyloom::BodyDiagram</name>
    <message>
        <source>Body diagram</source>
        <translation>Körperschema</translation>
    </message>
    <message>
        <source>Green: both have it. Grey: only one. Red: it is needed, and missing.</source>
        <translation>Grün: Beide haben ihn. Grau: nur einer. Rot: Er wird gebraucht und fehlt.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
</context>
<context>
    <name>keyloom::CameraSection</name>
    <message>
        <source>Lens</source>
        <translation>Objektiv</translation>
    </message>
    <message>
        <source>Width over height</source>
        <translation>Breite durch Höhe</translation>
    </message>
    <message>
        <source>Near, m</source>
        <translation>Nah, m</translation>
    </message>
    <message>
        <source>Far, m</source>
        <translation>Fern, m</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>0 sets no limit</source>
        <translation>0 setzt keine Grenze</translation>
    </message>
    <message>
        <source>Key the lens at the playhead</source>
        <translation>Das Objektiv am Abspielkopf als Keyframe setzen</translation>
    </message>
    <message>
        <source>Height, m</source>
        <translation>Höhe, m</translation>
    </message>
    <message>
        <source>Lens, mm</source>
        <translation>Brennweite, mm</translation>
    </message>
</context>
<context>
    <name>keyloom::ChannelList</name>
    <message>
        <source>Hide or show</source>
        <translation>Aus- oder einblenden</translation>
    </message>
    <message>
        <source>Lock against edits</source>
        <translation>Gegen Änderungen sperren</translation>
    </message>
    <message>
        <source>Mute: no effect on the pose, and not exported</source>
        <translation>Stumm: ohne Wirkung auf die Pose und nicht exportiert</translation>
    </message>
    <message>
        <source>Solo: show only soloed channels</source>
        <translation>Solo: nur Solo-Kanäle anzeigen</translation>
    </message>
    <message>
        <source>Pin: keep listed whatever is selected</source>
        <translation>Anheften: bleibt unabhängig von der Auswahl in der Liste</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Click a channel to show it alone, and Ctrl+click to add others. Click Summary to show all. Double-click selects a row&apos;s keys.</source>
        <translation>Ein Klick zeigt einen Kanal allein, Strg+Klick fügt weitere hinzu. Ein Klick auf „Übersicht“ zeigt alle. Doppelklick wählt die Keyframes einer Zeile aus.</translation>
    </message>
</context>
<context>
    <name>keyloom::ChannelRow</name>
    <message>
        <source>Key these values at the playhead, on all that is selected</source>
        <translation>Diese Werte für die ganze Auswahl am Abspielkopf als Keyframes setzen</translation>
    </message>
    <message>
        <source>Insert Keys</source>
        <translation>Keyframes einfügen</translation>
    </message>
</context>
<context>
    <name>keyloom::ClipChoice</name>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
</context>
<context>
    <name>keyloom::ClipModel</name>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Driven by a control</source>
        <translation>Von einem Regler gesteuert</translation>
    </message>
    <message>
        <source>In a loop, the first frame follows the last, and each curve runs round from its last key to its first.</source>
        <translation>In einer Schleife folgt der erste Frame auf den letzten, und jede Kurve läuft von ihrem letzten Keyframe zum ersten weiter.</translation>
    </message>
    <message>
        <source>%1 s at %2 fps</source>
        <translation>%1 s bei %2 fps</translation>
    </message>
</context>
<context>
    <name>keyloom::ClipPanel</name>
    <message>
        <source>C&amp;lip</source>
        <translation>C&amp;lip</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>This scene has no clips. Add one, or import one from another file.</source>
        <translation>Diese Szene hat keine Clips. Fügen Sie einen hinzu oder importieren Sie einen aus einer anderen Datei.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Re&amp;target...</source>
        <translation>Re&amp;targeting...</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search the clips</source>
        <translation>Clips durchsuchen</translation>
    </message>
    <message>
        <source>Retarget a Clip from a File</source>
        <translation>Einen Clip aus einer Datei übertragen</translation>
    </message>
</context>
<context>
    <name>keyloom::CockpitTable</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search the parts</source>
        <translation>Teile durchsuchen</translation>
    </message>
    <message>
        <source>Still parts too</source>
        <translation>Auch starre Teile</translation>
    </message>
    <message>
        <source>Also list the parts that neither move nor can be clicked</source>
        <translation>Auch Teile auflisten, die sich weder bewegen noch anklicken lassen</translation>
    </message>
    <message>
        <source>Fill Down</source>
        <translation>Nach unten ausfüllen</translation>
    </message>
    <message>
        <source>Fill, Counting Up</source>
        <translation>Aufsteigend ausfüllen</translation>
    </message>
    <message>
        <source>Clear Cells</source>
        <translation>Zellen leeren</translation>
    </message>
    <message>
        <source>Cockpit parts</source>
        <translation>Cockpit-Teile</translation>
    </message>
    <message>
        <source>What you type goes into every selected cell of the column. {name} stands for each part&apos;s name.</source>
        <translation>Ihre Eingabe gilt für jede ausgewählte Zelle der Spalte. {name} steht für den Namen des jeweiligen Teils.</translation>
    </message>
    <message>
        <source>Select a cell together with those below it that should take its value.</source>
        <translation>Wählen Sie eine Zelle zusammen mit den Zellen darunter aus, die ihren Wert übernehmen sollen.</translation>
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
        <translation>Befehlspalette</translation>
    </message>
    <message>
        <source>Search the commands</source>
        <translation>Befehle durchsuchen</translation>
    </message>
    <message>
        <source>Type a few words of a command</source>
        <translation>Einige Wörter eines Befehls eingeben</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>No command has those words.</source>
        <translation>Kein Befehl enthält diese Wörter.</translation>
    </message>
</context>
<context>
    <name>keyloom::ComparePage</name>
    <message>
        <source>Motion only</source>
        <translation>Nur Bewegung</translation>
    </message>
    <message>
        <source>&amp;Side by Side</source>
        <translation>&amp;Nebeneinander</translation>
    </message>
    <message>
        <source>&amp;Overlay</source>
        <translation>Über&amp;lagern</translation>
    </message>
    <message>
        <source>&amp;Heat Map</source>
        <translation>&amp;Heatmap</translation>
    </message>
    <message>
        <source>&amp;Isolate</source>
        <translation>&amp;Isolieren</translation>
    </message>
    <message>
        <source>&amp;Frame the Difference</source>
        <translation>&amp;Unterschied einpassen</translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translation>&amp;Alles einpassen</translation>
    </message>
    <message>
        <source>S&amp;wap A and B</source>
        <translation>A und B &amp;tauschen</translation>
    </message>
    <message>
        <source>Read &amp;Both Again</source>
        <translation>&amp;Beide neu einlesen</translation>
    </message>
    <message>
        <source>Save &amp;Report...</source>
        <translation>Be&amp;richt speichern...</translation>
    </message>
    <message>
        <source>Bindings</source>
        <translation>Bindungen</translation>
    </message>
    <message>
        <source>Bind CONTROL:FROM:TO</source>
        <translation>Bindung CONTROL:FROM:TO</translation>
    </message>
    <message>
        <source>Pairs the clip of one file with a control of the other, as --bind does. Put a semicolon between several.</source>
        <translation>Ordnet wie --bind den Clip der einen Datei einem Regler der anderen zu. Trennen Sie mehrere mit Semikolon.</translation>
    </message>
    <message>
        <source>Compare only where vertices and lights are, and whether they show</source>
        <translation>Nur vergleichen, wo Vertices und Lichter liegen und ob sie sichtbar sind</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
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
        <translation>Vergleich läuft...</translation>
    </message>
    <message>
        <source>Choose a file on the left to see how it differs.</source>
        <translation>Wählen Sie links eine Datei, um ihre Unterschiede zu sehen.</translation>
    </message>
    <message>
        <source>See how two files differ in what is seen, whatever their formats.
Drop two files or two folders on the window, or choose:</source>
        <translation>Sehen Sie, worin sich zwei Dateien sichtbar unterscheiden, egal in welchem Format.
Legen Sie zwei Dateien oder zwei Ordner im Fenster ab, oder wählen Sie:</translation>
    </message>
    <message>
        <source>Save Report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>&amp;Copy as Text</source>
        <translation>Als Text &amp;kopieren</translation>
    </message>
</context>
<context>
    <name>keyloom::CompareSession</name>
    <message>
        <source>Your edits</source>
        <translation>Ihre Änderungen</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleich läuft</translation>
    </message>
    <message>
        <source>the remaining files</source>
        <translation>die übrigen Dateien</translation>
    </message>
    <message>
        <source>Comparing folders</source>
        <translation>Ordner werden verglichen</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Bericht wird geschrieben</translation>
    </message>
    <message>
        <source>Wrote the report %1.</source>
        <translation>Bericht %1 geschrieben.</translation>
    </message>
</context>
<context>
    <name>keyloom::CompareStage</name>
    <message>
        <source>Picture of A</source>
        <translation>Bild von A</translation>
    </message>
    <message>
        <source>Picture of B</source>
        <translation>Bild von B</translation>
    </message>
    <message>
        <source>Pictures need OpenGL 3.3, which this system does not offer.</source>
        <translation>Bilder erfordern OpenGL 3.3, das dieses System nicht bietet.</translation>
    </message>
    <message>
        <source>%1, see-through</source>
        <translation>%1, durchscheinend</translation>
    </message>
    <message>
        <source>Distance from A; grey is the same</source>
        <translation>Abstand zu A; Grau heißt gleich</translation>
    </message>
</context>
<context>
    <name>keyloom::CompareTimeline</name>
    <message>
        <source>Frame or value</source>
        <translation>Frame oder Wert</translation>
    </message>
    <message>
        <source>Distance along the clip or control</source>
        <translation>Abstand im Verlauf des Clips oder Reglers</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Wiedergabe oder Pause</translation>
    </message>
    <message>
        <source>Clip or control</source>
        <translation>Clip oder Regler</translation>
    </message>
    <message>
        <source>The clip or control that the playhead moves; the others keep their values</source>
        <translation>Der Clip oder Regler, den der Abspielkopf bewegt; die anderen behalten ihre Werte</translation>
    </message>
    <message>
        <source>Reset All Controls</source>
        <translation>Alle Regler zurücksetzen</translation>
    </message>
    <message>
        <source>The largest distance over all parts; the dashes are the tolerance</source>
        <translation>Der größte Abstand über alle Teile; die gestrichelte Linie ist die Toleranz</translation>
    </message>
    <message>
        <source>Clip &apos;%1&apos;</source>
        <translation>Clip &apos;%1&apos;</translation>
    </message>
    <message>
        <source>%1: up to %2</source>
        <translation>%1: bis zu %2</translation>
    </message>
    <message>
        <source>Neither file has anything that moves.</source>
        <translation>In keiner der beiden Dateien bewegt sich etwas.</translation>
    </message>
</context>
<context>
    <name>keyloom::ConstraintForm</name>
    <message>
        <source>Remove this constraint</source>
        <translation>Diesen Constraint entfernen</translation>
    </message>
    <message>
        <source>FK 0, IK 1</source>
        <translation>FK 0, IK 1</translation>
    </message>
    <message>
        <source>Influence</source>
        <translation>Einfluss</translation>
    </message>
    <message>
        <source>Aim axis</source>
        <translation>Zielachse</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>Hochachse</translation>
    </message>
    <message>
        <source>Keep upright</source>
        <translation>Aufrecht halten</translation>
    </message>
    <message>
        <source>Key this at the playhead</source>
        <translation>Dies am Abspielkopf als Keyframe setzen</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Targets and weights</source>
        <translation>Ziele und Gewichte</translation>
    </message>
    <message>
        <source>Add the other selected nodes as targets</source>
        <translation>Die anderen ausgewählten Knoten als Ziele hinzufügen</translation>
    </message>
    <message>
        <source>Remove this target</source>
        <translation>Dieses Ziel entfernen</translation>
    </message>
    <message>
        <source>The world</source>
        <translation>Die Welt</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Make the other selected node the pole</source>
        <translation>Den anderen ausgewählten Knoten zum Pol machen</translation>
    </message>
    <message>
        <source>Select the pole, and then with Shift this node.</source>
        <translation>Wählen Sie den Pol und dann mit Umschalt diesen Knoten.</translation>
    </message>
    <message>
        <source>Use no pole</source>
        <translation>Keinen Pol verwenden</translation>
    </message>
    <message>
        <source>No pole</source>
        <translation>Kein Pol</translation>
    </message>
    <message>
        <source>Pole: %1</source>
        <translation>Pol: %1</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Keep Own Pose</source>
        <translation>Eigene Pose behalten</translation>
    </message>
    <message>
        <source>Snap to Target</source>
        <translation>Am Ziel einrasten</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>Soft reach, %</source>
        <translation>Weiches Strecken, %</translation>
    </message>
    <message>
        <source>The end turns with the goal</source>
        <translation>Das Ende dreht mit dem Ziel</translation>
    </message>
    <message>
        <source>To IK Here</source>
        <translation>Hier zu IK</translation>
    </message>
    <message>
        <source>To FK Here</source>
        <translation>Hier zu FK</translation>
    </message>
    <message>
        <source>The limb falls short by %1.</source>
        <translation>Der Gliedmaße fehlen %1.</translation>
    </message>
    <message>
        <source>Mend Switches</source>
        <translation>Wechsel reparieren</translation>
    </message>
    <message>
        <source>The switch at %1 jumps by %2.</source>
        <translation>Der Wechsel bei %1 springt um %2.</translation>
    </message>
</context>
<context>
    <name>keyloom::ControlList</name>
    <message>
        <source>Controls</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Drag a slider, click its value to type one, or press its button to sweep it. Click a name to edit its curves.</source>
        <translation>Ziehen Sie einen Schieber, klicken Sie zur Eingabe auf seinen Wert oder starten Sie mit seiner Schaltfläche einen Durchlauf. Klicken Sie auf einen Namen, um die Kurven zu bearbeiten.</translation>
    </message>
</context>
<context>
    <name>keyloom::ControlPanel</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search the controls</source>
        <translation>Regler durchsuchen</translation>
    </message>
    <message>
        <source>Of the selection</source>
        <translation>Der Auswahl</translation>
    </message>
    <message>
        <source>While something is selected, list only the controls that move, hide or show it</source>
        <translation>Solange etwas ausgewählt ist, nur die Regler auflisten, die es bewegen, aus- oder einblenden</translation>
    </message>
    <message>
        <source>%1 of %2 controls</source>
        <translation>%1 von %2 Reglern</translation>
    </message>
</context>
<context>
    <name>keyloom::ControlSection</name>
    <message>
        <source>Moved by</source>
        <translation>Bewegt durch</translation>
    </message>
    <message>
        <source>Hidden and shown by</source>
        <translation>Aus- und eingeblendet durch</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>Dataref</source>
        <translation>Dataref</translation>
    </message>
    <message>
        <source>Loop period; 0 for none</source>
        <translation>Schleifenperiode; 0 für keine</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Hide or show</source>
        <translation>Aus- oder einblenden</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation>Diese Regel entfernen</translation>
    </message>
    <message>
        <source>from</source>
        <translation>von</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Add Visibility Rule</source>
        <translation>Sichtbarkeitsregel hinzufügen</translation>
    </message>
</context>
<context>
    <name>keyloom::CurveCanvas</name>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
</context>
<context>
    <name>keyloom::DetailsPanel</name>
    <message>
        <source>Details of</source>
        <translation>Details zu</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Texture preview</source>
        <translation>Texturvorschau</translation>
    </message>
    <message>
        <source>Click a part in the viewport or in the outliner.</source>
        <translation>Klicken Sie im Ansichtsfenster oder im Outliner auf ein Teil.</translation>
    </message>
    <message>
        <source>Open a file to see what it holds.</source>
        <translation>Öffnen Sie eine Datei, um ihren Inhalt zu sehen.</translation>
    </message>
    <message>
        <source>And %1 more</source>
        <translation>Und %1 weitere</translation>
    </message>
    <message>
        <source>The texture was not found.</source>
        <translation>Die Textur wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>Reading the texture</source>
        <translation>Textur wird gelesen</translation>
    </message>
    <message>
        <source>The texture cannot be shown.</source>
        <translation>Die Textur kann nicht angezeigt werden.</translation>
    </message>
</context>
<context>
    <name>keyloom::DetentTable</name>
    <message>
        <source>Detents</source>
        <translation>Rasten</translation>
    </message>
    <message>
        <source>Add a detent</source>
        <translation>Eine Raste hinzufügen</translation>
    </message>
    <message>
        <source>Remove the detent</source>
        <translation>Die Raste entfernen</translation>
    </message>
</context>
<context>
    <name>keyloom::DirectiveFields</name>
    <message>
        <source>Choose an image. It is exported under its own name.</source>
        <translation>Wählen Sie eine Bilddatei. Sie wird unter ihrem eigenen Namen exportiert.</translation>
    </message>
</context>
<context>
    <name>keyloom::Document</name>
    <message>
        <source>the drag manipulators of %1 are now stale: they still describe the motion from before it was edited</source>
        <translation>die Zieh-Manipulatoren von %1 sind jetzt veraltet: Sie beschreiben noch die Bewegung vor der Bearbeitung</translation>
    </message>
    <message>
        <source>The scene changed meanwhile, so &apos;%1&apos; was not done. Try it again.</source>
        <translation>Die Szene hat sich inzwischen geändert, daher wurde &apos;%1&apos; nicht ausgeführt. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>That will follow once &apos;%1&apos; has ended.</source>
        <translation>Das folgt, sobald &apos;%1&apos; beendet ist.</translation>
    </message>
    <message>
        <source>That was not done, because &apos;%1&apos; is still running. Wait for it, or cancel it.</source>
        <translation>Das wurde nicht ausgeführt, weil &apos;%1&apos; noch läuft. Warten Sie darauf oder brechen Sie es ab.</translation>
    </message>
    <message>
        <source>%1 Requests that waited for it were dropped: %2.</source>
        <translation>%1 Darauf wartende Anforderungen wurden verworfen: %2.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Abgebrochen. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was closed without being applied.</source>
        <translation>&apos;%1&apos; wurde geschlossen, ohne angewendet zu werden.</translation>
    </message>
</context>
<context>
    <name>keyloom::DopeSheet</name>
    <message>
        <source>Dope sheet</source>
        <translation>Dope Sheet</translation>
    </message>
</context>
<context>
    <name>keyloom::DrawOrderPanel</name>
    <message>
        <source>As in Studio, this file&apos;s sort keys do not change the order.</source>
        <translation>Wie in Studio ändern die Sortier-Keyframes dieser Datei die Reihenfolge nicht.</translation>
    </message>
    <message>
        <source>Play Sort Keys</source>
        <translation>Sortier-Keyframes abspielen</translation>
    </message>
    <message>
        <source>Draw Order</source>
        <translation>Zeichenreihenfolge</translation>
    </message>
    <message>
        <source>The front is at the top. Drag a sprite, or press ] or [; with Auto Key that sets a key.</source>
        <translation>Vorn ist oben. Ziehen Sie ein Sprite oder drücken Sie ] oder [; mit Auto-Keyframe setzt das einen Keyframe.</translation>
    </message>
</context>
<context>
    <name>keyloom::EditorContext</name>
    <message>
        <source>%1, at %2</source>
        <translation>%1, bei %2</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <translation>%1, %2 bis %3</translation>
    </message>
</context>
<context>
    <name>keyloom::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>Export report</source>
        <translation>Exportbericht</translation>
    </message>
    <message>
        <source>Show the &amp;Comparison</source>
        <translation>&amp;Vergleich anzeigen</translation>
    </message>
    <message>
        <source>See the scene beside what the file reads back as</source>
        <translation>Die Szene neben der wieder eingelesenen Datei ansehen</translation>
    </message>
    <message>
        <source>What this export keeps</source>
        <translation>Was dieser Export beibehält</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>Only if all motion is kept within the tolerance</source>
        <translation>Nur wenn jede Bewegung innerhalb der Toleranz erhalten bleibt</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>F&amp;ormat</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>C&amp;lip</source>
        <translation>C&amp;lip</translation>
    </message>
    <message>
        <source>&amp;Tolerance, in pixels</source>
        <translation>&amp;Toleranz, in Pixeln</translation>
    </message>
    <message>
        <source>&amp;Tolerance, in mm</source>
        <translation>&amp;Toleranz in mm</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>Exportieren nach</translation>
    </message>
    <message>
        <source>choose a file name in a folder that exists</source>
        <translation>wählen Sie einen Dateinamen in einem vorhandenen Ordner</translation>
    </message>
    <message>
        <source>the tolerance must be a number, at least %1</source>
        <translation>die Toleranz muss eine Zahl von mindestens %1 sein</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Messung läuft</translation>
    </message>
    <message>
        <source>Writes %1</source>
        <translation>Schreibt %1</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Nichts wurde exportiert.</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>tick at least one clip</source>
        <translation>haken Sie mindestens einen Clip an</translation>
    </message>
    <message>
        <source>Clips written: %1</source>
        <translation>Geschriebene Clips: %1</translation>
    </message>
</context>
<context>
    <name>keyloom::FileCommands</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>The project cannot be saved.</source>
        <translation>Das Projekt kann nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>the project plugin is missing; install Keyloom again</source>
        <translation>das Projekt-Plugin fehlt; installieren Sie Keyloom erneut</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>The project was not saved.</source>
        <translation>Das Projekt wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Exported %1. %2</source>
        <translation>%1 exportiert. %2</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>%1 konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 Dateien</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Reloading %1</source>
        <translation>%1 wird neu geladen</translation>
    </message>
    <message>
        <source>Reloaded %1.</source>
        <translation>%1 neu geladen.</translation>
    </message>
    <message>
        <source>a project&apos;s name must end in .%1; other formats are in File &gt; Export</source>
        <translation>der Name eines Projekts muss auf .%1 enden; andere Formate stehen unter Datei &gt; Exportieren</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
</context>
<context>
    <name>keyloom::FileSection</name>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>None is open.</source>
        <translation>Keine geöffnet.</translation>
    </message>
</context>
<context>
    <name>keyloom::FindingDetails</name>
    <message>
        <source>Both curves</source>
        <translation>Beide Kurven</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>Source of A</source>
        <translation>Quelle von A</translation>
    </message>
    <message>
        <source>Source of B</source>
        <translation>Quelle von B</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>This difference does not depend on time or on a control.</source>
        <translation>Dieser Unterschied hängt weder von der Zeit noch von einem Regler ab.</translation>
    </message>
    <message>
        <source>Choose a difference to see both curves.</source>
        <translation>Wählen Sie einen Unterschied, um beide Kurven zu sehen.</translation>
    </message>
    <message>
        <source>The playhead is on another input. Click the difference to go back to its own.</source>
        <translation>Der Abspielkopf steht auf einem anderen Clip oder Regler. Klicken Sie auf den Unterschied, um zu dessen eigenem zurückzukehren.</translation>
    </message>
</context>
<context>
    <name>keyloom::FindingList</name>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not listed</source>
        <translation>Nicht aufgeführt</translation>
    </message>
    <message>
        <source>Save a report to see the other %1 differences</source>
        <translation>Speichern Sie einen Bericht, um die übrigen %1 Unterschiede zu sehen</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>Nicht verglichen</translation>
    </message>
    <message>
        <source>in %1, %2</source>
        <translation>in %1, %2</translation>
    </message>
    <message>
        <source>Written differently, to no effect</source>
        <translation>Anders geschrieben, ohne Auswirkung</translation>
    </message>
    <message>
        <source>Warnings from reading</source>
        <translation>Warnungen beim Lesen</translation>
    </message>
</context>
<context>
    <name>keyloom::FolderList</name>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>%1 off</source>
        <translation>%1 Abweichung</translation>
    </message>
    <message>
        <source>Comparing. Files done: %1.</source>
        <translation>Vergleich läuft. Fertige Dateien: %1.</translation>
    </message>
</context>
<context>
    <name>keyloom::FolderPanel</name>
    <message>
        <source>Choose Check Folder to check every file in it, with the rules of the Problems panel.</source>
        <translation>Wählen Sie „Ordner prüfen“, um jede Datei darin nach den Regeln des Panels „Probleme“ zu prüfen.</translation>
    </message>
    <message>
        <source>Check &amp;Folder...</source>
        <translation>&amp;Ordner prüfen...</translation>
    </message>
    <message>
        <source>Check Folder</source>
        <translation>Ordner prüfen</translation>
    </message>
    <message>
        <source>Check Folder Again</source>
        <translation>Ordner erneut prüfen</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Erneut</translation>
    </message>
    <message>
        <source>Save Folder Report...</source>
        <translation>Ordnerbericht speichern...</translation>
    </message>
    <message>
        <source>Save Report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Checking...</source>
        <translation>Prüfung läuft...</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>Checked files</source>
        <translation>Geprüfte Dateien</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Keys</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>%1 wird geprüft</translation>
    </message>
    <message>
        <source>Not checked.</source>
        <translation>Nicht geprüft.</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Nicht bestanden</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Double-click to open %1</source>
        <translation>Doppelklick öffnet %1</translation>
    </message>
    <message>
        <source>No problems were found in this file.</source>
        <translation>In dieser Datei wurden keine Probleme gefunden.</translation>
    </message>
    <message>
        <source>Save Folder Report</source>
        <translation>Ordnerbericht speichern</translation>
    </message>
    <message>
        <source>Web page (*.html);;Table (*.csv)</source>
        <translation>Webseite (*.html);;Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>keyloom::FrameCanvas</name>
    <message>
        <source>Sheet</source>
        <translation>Sheet</translation>
    </message>
</context>
<context>
    <name>keyloom::FramesDialog</name>
    <message>
        <source>Lies &amp;turned clockwise</source>
        <translation>Im Uhrzeigersinn &amp;gedreht</translation>
    </message>
    <message>
        <source>Frames of %1</source>
        <translation>Frames von %1</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>&amp;Links</translation>
    </message>
    <message>
        <source>To&amp;p</source>
        <translation>&amp;Oben</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Höhe</translation>
    </message>
    <message>
        <source>&amp;Remove Frame</source>
        <translation>Frame &amp;entfernen</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>&amp;Add These Frames</source>
        <translation>Diese &amp;Frames hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>&amp;Spalten</translation>
    </message>
    <message>
        <source>Row&amp;s</source>
        <translation>&amp;Zeilen</translation>
    </message>
    <message>
        <source>Drag on the sheet to add a frame. Click a frame to change it.</source>
        <translation>Ziehen Sie auf dem Sheet, um einen Frame hinzuzufügen. Klicken Sie auf einen Frame, um ihn zu ändern.</translation>
    </message>
</context>
<context>
    <name>keyloom::GestureSlider</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>keyloom::HistoryScriptView</name>
    <message>
        <source>The history as Python</source>
        <translation>Der Verlauf als Python</translation>
    </message>
    <message>
        <source>Copy the History as Python</source>
        <translation>Den Verlauf als Python kopieren</translation>
    </message>
    <message>
        <source>Save the History as a Script...</source>
        <translation>Den Verlauf als Skript speichern...</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Save...</source>
        <translation>Speichern...</translation>
    </message>
    <message>
        <source>Save the History as a Script</source>
        <translation>Den Verlauf als Skript speichern</translation>
    </message>
    <message>
        <source>Python (*.py)</source>
        <translation>Python (*.py)</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
</context>
<context>
    <name>keyloom::KeyCanvas</name>
    <message>
        <source>Open a file, or add something to the scene, to see its keys.</source>
        <translation>Öffnen Sie eine Datei oder fügen Sie der Szene etwas hinzu, um Keyframes zu sehen.</translation>
    </message>
    <message>
        <source>These channels are hidden. Click an eye in the list to show one.</source>
        <translation>Diese Kanäle sind ausgeblendet. Klicken Sie in der Liste auf ein Auge, um einen einzublenden.</translation>
    </message>
    <message>
        <source>No channel matches the search.</source>
        <translation>Kein Kanal passt zur Suche.</translation>
    </message>
    <message>
        <source>Select a bone or an object to see its keys.</source>
        <translation>Wählen Sie einen Knochen oder ein Objekt aus, um seine Keyframes zu sehen.</translation>
    </message>
    <message>
        <source>%1 does not move the selection. Choose Keys &gt; Insert Keys to key it.</source>
        <translation>%1 bewegt die Auswahl nicht. Wählen Sie Keyframes &gt; Keyframes einfügen, um sie zu animieren.</translation>
    </message>
    <message>
        <source>The selection has no keys in this clip. Choose Keys &gt; Insert Keys to key it.</source>
        <translation>Die Auswahl hat in diesem Clip keine Keyframes. Wählen Sie Keyframes &gt; Keyframes einfügen, um sie zu animieren.</translation>
    </message>
    <message>
        <source>The selection has no keys on this layer. Choose Keys &gt; Insert Keys to key it.</source>
        <translation>Die Auswahl hat auf dieser Ebene keine Keyframes. Wählen Sie Keyframes &gt; Keyframes einfügen, um sie zu animieren.</translation>
    </message>
    <message>
        <source>Point at a curve or a row to insert a key on it.</source>
        <translation>Zeigen Sie auf eine Kurve oder Zeile, um dort einen Keyframe einzufügen.</translation>
    </message>
</context>
<context>
    <name>keyloom::KeyEditors</name>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Keyframes</translation>
    </message>
    <message>
        <source>&amp;Curves</source>
        <translation>K&amp;urven</translation>
    </message>
    <message>
        <source>Search the channels</source>
        <translation>Kanäle durchsuchen</translation>
    </message>
    <message>
        <source>Search channels</source>
        <translation>Kanäle suchen</translation>
    </message>
</context>
<context>
    <name>keyloom::KeySection</name>
    <message>
        <source>Breakdown</source>
        <translation>Breakdown</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Keyframe</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>%1 handle</source>
        <translation>Anfasser %1</translation>
    </message>
    <message>
        <source>%1: position</source>
        <translation>%1: Position</translation>
    </message>
    <message>
        <source>%1: value</source>
        <translation>%1: Wert</translation>
    </message>
    <message>
        <source>%1: type</source>
        <translation>%1: Typ</translation>
    </message>
    <message>
        <source>Interpolation to the next key</source>
        <translation>Interpolation zum nächsten Keyframe</translation>
    </message>
    <message>
        <source>Key of %1</source>
        <translation>Keyframe von %1</translation>
    </message>
    <message>
        <source>First of %L1 keys, on %2</source>
        <translation>Erster von %L1 Keyframes, auf %2</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Regler</translation>
    </message>
</context>
<context>
    <name>keyloom::KeyStrip</name>
    <message>
        <source>By %1. Escape cancels.</source>
        <translation>Um %1. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Click a key, or Shift+drag over several. Drag to move them; with Ctrl, to copy; with Ctrl+Shift, to ripple. The arrows at the ends scale.</source>
        <translation>Klicken Sie auf einen Keyframe oder ziehen Sie mit Umschalt über mehrere. Ziehen verschiebt sie; mit Strg kopiert es; mit Strg+Umschalt rücken die späteren nach. Die Pfeile an den Enden skalieren.</translation>
    </message>
</context>
<context>
    <name>keyloom::KeymapDialog</name>
    <message>
        <source>Keys and Mouse</source>
        <translation>Tasten und Maus</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Search the commands</source>
        <translation>Befehle durchsuchen</translation>
    </message>
    <message>
        <source>Search by command, menu or key</source>
        <translation>Nach Befehl, Menü oder Taste suchen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Neue Taste</translation>
    </message>
    <message>
        <source>New mouse button</source>
        <translation>Neue Maustaste</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Import...</source>
        <translation>Importieren...</translation>
    </message>
    <message>
        <source>Export...</source>
        <translation>Exportieren...</translation>
    </message>
    <message>
        <source>Restore All</source>
        <translation>Alle zurücksetzen</translation>
    </message>
    <message>
        <source>Forget all of your changes to the keys and the mouse?</source>
        <translation>Alle Ihre Änderungen an Tasten und Maus verwerfen?</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Mouse, in Curves and Dope Sheet</source>
        <translation>Maus, in Kurven und Dope Sheet</translation>
    </message>
    <message>
        <source>Shift, Ctrl or Alt</source>
        <translation>Shift, Ctrl oder Alt</translation>
    </message>
    <message>
        <source>Such as Alt+Middle, or K+Left</source>
        <translation>Etwa Alt+Middle oder K+Left</translation>
    </message>
    <message>
        <source>Type the buttons, then press Replace or Add.</source>
        <translation>Geben Sie die Maustasten ein und wählen Sie „Ersetzen“ oder „Hinzufügen“.</translation>
    </message>
    <message>
        <source>Pick a command, press its new key, then press Replace or Add. Your changes show in bold.</source>
        <translation>Wählen Sie einen Befehl, drücken Sie seine neue Taste und dann „Ersetzen“ oder „Hinzufügen“. Ihre Änderungen erscheinen fett.</translation>
    </message>
    <message>
        <source>Nothing was changed: %1.</source>
        <translation>Nichts wurde geändert: %1.</translation>
    </message>
    <message>
        <source>Click the field and press the new key first.</source>
        <translation>Klicken Sie zuerst in das Feld und drücken Sie die neue Taste.</translation>
    </message>
    <message>
        <source>The key was taken from &quot;%1&quot;.</source>
        <translation>Die Taste wurde bei „%1“ entfernt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the key too; the command of the panel under the pointer comes first.</source>
        <translation>„%1“ hat diese Taste ebenfalls; der Befehl des Panels unter dem Mauszeiger hat Vorrang.</translation>
    </message>
    <message>
        <source>Import Keymap</source>
        <translation>Tastenbelegung importieren</translation>
    </message>
    <message>
        <source>Keymaps (*.json)</source>
        <translation>Tastenbelegungen (*.json)</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>%1 importiert.</translation>
    </message>
    <message>
        <source>Export Keymap</source>
        <translation>Tastenbelegung exportieren</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 exportiert.</translation>
    </message>
    <message>
        <source>A keymap&apos;s name must end in .json.</source>
        <translation>Der Name einer Tastenbelegung muss auf .json enden.</translation>
    </message>
</context>
<context>
    <name>keyloom::LayerPanel</name>
    <message>
        <source>La&amp;yers</source>
        <translation>E&amp;benen</translation>
    </message>
    <message>
        <source>Weight in percent</source>
        <translation>Gewicht in Prozent</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Key the weight at the playhead</source>
        <translation>Das Gewicht am Abspielkopf als Keyframe setzen</translation>
    </message>
    <message>
        <source>Mas&amp;k</source>
        <translation>Mas&amp;ke</translation>
    </message>
    <message>
        <source>&amp;Select Its Nodes</source>
        <translation>Ihre Knoten au&amp;swählen</translation>
    </message>
    <message>
        <source>Re&amp;name Layer</source>
        <translation>Ebene umbe&amp;nennen</translation>
    </message>
    <message>
        <source>Mu&amp;ted</source>
        <translation>S&amp;tumm</translation>
    </message>
    <message>
        <source>&amp;Solo</source>
        <translation>&amp;Solo</translation>
    </message>
    <message>
        <source>&amp;Locked</source>
        <translation>&amp;Gesperrt</translation>
    </message>
    <message>
        <source>O&amp;verrides What Is Below</source>
        <translation>Ü&amp;berschreibt Darunterliegendes</translation>
    </message>
    <message>
        <source>Blends &amp;Whole Rotations</source>
        <translation>Mischt gan&amp;ze Drehungen</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Base, from the strips</source>
        <translation>Basis, aus den Strips</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>Additiv</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>%1. Nodes in its mask: %2</source>
        <translation>%1. Knoten in ihrer Maske: %2</translation>
    </message>
    <message>
        <source>Mute: the layer does not play</source>
        <translation>Stumm: Die Ebene spielt nicht</translation>
    </message>
    <message>
        <source>Solo: only such layers play, over the base</source>
        <translation>Solo: Nur solche Ebenen spielen, über der Basis</translation>
    </message>
    <message>
        <source>Lock: the layer takes no edits</source>
        <translation>Sperren: Die Ebene lässt sich nicht bearbeiten</translation>
    </message>
</context>
<context>
    <name>keyloom::LibraryList</name>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
</context>
<context>
    <name>keyloom::LightForm</name>
    <message>
        <source>Which of the node&apos;s lights</source>
        <translation>Welches Licht des Knotens</translation>
    </message>
    <message>
        <source>Kind of light</source>
        <translation>Art des Lichts</translation>
    </message>
    <message>
        <source>Choose...</source>
        <translation>Wählen...</translation>
    </message>
    <message>
        <source>Light, emitter or magnet</source>
        <translation>Licht, Emitter oder Magnet</translation>
    </message>
    <message>
        <source>Light %1 of %2</source>
        <translation>Licht %1 von %2</translation>
    </message>
    <message>
        <source>It is exported as a spill light, unless you choose another kind.</source>
        <translation>Es wird als Streulicht exportiert, wenn Sie keine andere Art wählen.</translation>
    </message>
    <message>
        <source>Tools &gt; Cockpit &gt; Complete Names from X-Plane lists and explains its lights.</source>
        <translation>Werkzeuge &gt; Cockpit &gt; Namen aus X-Plane vervollständigen listet und erklärt seine Lichter.</translation>
    </message>
</context>
<context>
    <name>keyloom::LightPlaceSection</name>
    <message>
        <source>Place in the world, m</source>
        <translation>Ort in der Welt, m</translation>
    </message>
    <message>
        <source>Of the light, emitter or magnet, which may stand away from its node</source>
        <translation>Des Lichts, Emitters oder Magneten, der abseits seines Knotens liegen kann</translation>
    </message>
</context>
<context>
    <name>keyloom::LightSection</name>
    <message>
        <source>Colour of the Light</source>
        <translation>Farbe des Lichts</translation>
    </message>
    <message>
        <source>Reach in metres</source>
        <translation>Reichweite in Metern</translation>
    </message>
    <message>
        <source>Cone in degrees</source>
        <translation>Kegel in Grad</translation>
    </message>
    <message>
        <source>Make It a Plain Light</source>
        <translation>In einfaches Licht umwandeln</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Reach, m</source>
        <translation>Reichweite, m</translation>
    </message>
    <message>
        <source>Cone, degrees</source>
        <translation>Kegel, Grad</translation>
    </message>
    <message>
        <source>Which of the node&apos;s lights</source>
        <translation>Welches Licht des Knotens</translation>
    </message>
    <message>
        <source>Kind of light</source>
        <translation>Art des Lichts</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Spot</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Where the light has fallen to 1; its intensity is the square of this.</source>
        <translation>Wo das Licht auf 1 abgefallen ist; seine Intensität ist das Quadrat davon.</translation>
    </message>
    <message>
        <source>The whole angle, from edge to edge</source>
        <translation>Der ganze Winkel, von Rand zu Rand</translation>
    </message>
    <message>
        <source>Its file describes this light in its own terms, which an export repeats. A plain light gives them up, and can be edited here.</source>
        <translation>Die Datei beschreibt dieses Licht mit eigenen Angaben, die ein Export übernimmt. Ein einfaches Licht verzichtet darauf und lässt sich hier bearbeiten.</translation>
    </message>
    <message>
        <source>Light %1 of %2</source>
        <translation>Licht %1 von %2</translation>
    </message>
</context>
<context>
    <name>keyloom::LookThrough</name>
    <message>
        <source>Look Through the Ca&amp;mera</source>
        <translation>Durch die Ka&amp;mera blicken</translation>
    </message>
    <message>
        <source>This scene has no camera. Add one where the view is now, with Add.</source>
        <translation>Diese Szene hat keine Kamera. Fügen Sie über Hinzufügen eine dort ein, wo die Ansicht jetzt steht.</translation>
    </message>
    <message>
        <source>Through &apos;%1&apos;: moving the view steers it</source>
        <translation>Durch &apos;%1&apos;: Das Bewegen der Ansicht steuert sie</translation>
    </message>
</context>
<context>
    <name>keyloom::MainWindow</name>
    <message>
        <source>Undo history</source>
        <translation>Bearbeitungsverlauf</translation>
    </message>
    <message>
        <source>Click a step to go back or forward to it. The disk marks what is saved.</source>
        <translation>Klicken Sie auf einen Schritt, um dorthin zurück- oder vorzugehen. Die Diskette markiert den gespeicherten Stand.</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>Wie geöffnet</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Undo &amp;History</source>
        <translation>Bearbeitungs&amp;verlauf</translation>
    </message>
    <message>
        <source>Find a &amp;Command...</source>
        <translation>Befehl &amp;suchen...</translation>
    </message>
    <message>
        <source>&amp;Keymap</source>
        <translation>&amp;Tastenbelegung</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse...</source>
        <translation>Tasten und &amp;Maus...</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Dope Sheet</source>
        <translation>Dope Sheet</translation>
    </message>
    <message>
        <source>&amp;Panel Commands</source>
        <translation>&amp;Panel-Befehle</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Folder Check</source>
        <translation>Ordnerprüfung</translation>
    </message>
    <message>
        <source>Check for &amp;Problems</source>
        <translation>Auf &amp;Probleme prüfen</translation>
    </message>
    <message>
        <source>Show &amp;Click Areas</source>
        <translation>&amp;Klickbereiche anzeigen</translation>
    </message>
    <message>
        <source>&amp;Try Out</source>
        <translation>&amp;Ausprobieren</translation>
    </message>
    <message>
        <source>Where Is X-Plane?</source>
        <translation>Wo liegt X-Plane?</translation>
    </message>
    <message>
        <source>No names were found.</source>
        <translation>Keine Namen gefunden.</translation>
    </message>
    <message>
        <source>Cockpit</source>
        <translation>Cockpit</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Coc&amp;kpit</source>
        <translation>&amp;Cockpit</translation>
    </message>
    <message>
        <source>Complete &amp;Names from X-Plane...</source>
        <translation>&amp;Namen aus X-Plane vervollständigen...</translation>
    </message>
    <message>
        <source>Compare: Choose Folder A</source>
        <translation>Vergleichen: Ordner A wählen</translation>
    </message>
    <message>
        <source>Compare: Choose Folder B</source>
        <translation>Vergleichen: Ordner B wählen</translation>
    </message>
    <message>
        <source>Compare: Choose File A, or Both</source>
        <translation>Vergleichen: Datei A oder beide wählen</translation>
    </message>
    <message>
        <source>Compare: Choose File B</source>
        <translation>Vergleichen: Datei B wählen</translation>
    </message>
    <message>
        <source>Compare with &amp;Saved File</source>
        <translation>Mit &amp;gespeicherter Datei vergleichen</translation>
    </message>
    <message>
        <source>Compare Two &amp;Files...</source>
        <translation>Zwei &amp;Dateien vergleichen...</translation>
    </message>
    <message>
        <source>Compare Two Fol&amp;ders...</source>
        <translation>Zwei &amp;Ordner vergleichen...</translation>
    </message>
    <message>
        <source>C&amp;ompare</source>
        <translation>Verglei&amp;chen</translation>
    </message>
    <message>
        <source>The Scene and Its Export</source>
        <translation>Die Szene und ihr Export</translation>
    </message>
    <message>
        <source>Bindings</source>
        <translation>Bindungen</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Pre&amp;ferences...</source>
        <translation>&amp;Einstellungen...</translation>
    </message>
    <message>
        <source>&amp;New 3D Scene</source>
        <translation>&amp;Neue 3D-Szene</translation>
    </message>
    <message>
        <source>New &amp;2D Scene</source>
        <translation>Neue &amp;2D-Szene</translation>
    </message>
    <message>
        <source>&amp;Open...</source>
        <translation>Ö&amp;ffnen...</translation>
    </message>
    <message>
        <source>Open &amp;with Options...</source>
        <translation>Mit &amp;Optionen öffnen...</translation>
    </message>
    <message>
        <source>&amp;Reopen with Options...</source>
        <translation>Mit Optionen e&amp;rneut öffnen...</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>Beis&amp;piel öffnen</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>Projekt &amp;speichern</translation>
    </message>
    <message>
        <source>Save Project &amp;As...</source>
        <translation>Projekt speichern &amp;unter...</translation>
    </message>
    <message>
        <source>&amp;Export...</source>
        <translation>&amp;Exportieren...</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Arbeitsbereich</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>Animieren</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Layout &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Keyloom</source>
        <translation>Über &amp;Keyloom</translation>
    </message>
    <message>
        <source>About Keyloom</source>
        <translation>Über Keyloom</translation>
    </message>
    <message>
        <source>Keyloom %1

An animation workstation, under the MIT licence.
Built with Qt %2 and Assimp.</source>
        <translation>Keyloom %1

Eine Animations-Workstation unter der MIT-Lizenz.
Erstellt mit Qt %2 und Assimp.</translation>
    </message>
    <message>
        <source>%1[*] - Keyloom</source>
        <translation>%1[*] - Keyloom</translation>
    </message>
    <message>
        <source>Changed on disk</source>
        <translation>Extern geändert</translation>
    </message>
    <message>
        <source>Update, Keeping My Work</source>
        <translation>Aktualisieren, meine Arbeit behalten</translation>
    </message>
    <message>
        <source>Reload, Discarding It</source>
        <translation>Neu laden, Arbeit verwerfen</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>%1 wurde extern geändert.</translation>
    </message>
    <message>
        <source>Missing. Double-click to locate it.</source>
        <translation>Fehlt. Zum Suchen doppelklicken.</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Select the node to export first. All below it goes with it.</source>
        <translation>Wählen Sie zuerst den zu exportierenden Knoten aus. Alles darunter wird mitexportiert.</translation>
    </message>
    <message>
        <source>&amp;Update from Source</source>
        <translation>Aus &amp;Quelle aktualisieren</translation>
    </message>
    <message>
        <source>Export A&amp;ll</source>
        <translation>&amp;Alle exportieren</translation>
    </message>
    <message>
        <source>Add Saved Export...</source>
        <translation>Gespeicherten Export hinzufügen...</translation>
    </message>
    <message>
        <source>Add Export of Selection...</source>
        <translation>Export der Auswahl hinzufügen...</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>Wiederherstellung läuft</translation>
    </message>
    <message>
        <source>The work could not be recovered. Its file has been kept.</source>
        <translation>Die Arbeit konnte nicht wiederhergestellt werden. Ihre Datei wurde aufbewahrt.</translation>
    </message>
    <message>
        <source>Keyloom did not close properly. It kept your unsaved work on %1, from %2.</source>
        <translation>Keyloom wurde nicht richtig beendet. Ihre ungespeicherte Arbeit an %1 wurde aufbewahrt (Stand: %2).</translation>
    </message>
    <message>
        <source>a new scene</source>
        <translation>einer neuen Szene</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Autosave failed, so save your work soon. %1</source>
        <translation>Das automatische Speichern ist fehlgeschlagen; speichern Sie Ihre Arbeit bald. %1</translation>
    </message>
    <message>
        <source>Open a file first.</source>
        <translation>Öffnen Sie zuerst eine Datei.</translation>
    </message>
    <message>
        <source>There is no other file to open in this folder.</source>
        <translation>In diesem Ordner gibt es keine weitere Datei zum Öffnen.</translation>
    </message>
    <message>
        <source>Open Recen&amp;t</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>Next File in Folder</source>
        <translation>Nächste Datei im Ordner</translation>
    </message>
    <message>
        <source>Previous File in Folder</source>
        <translation>Vorherige Datei im Ordner</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>The file has changed but cannot be read, so the last good scene stays. %1</source>
        <translation>Die Datei wurde geändert, ist aber nicht lesbar; die letzte intakte Szene bleibt daher erhalten. %1</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Another program has changed this project on disk.</source>
        <translation>Ein anderes Programm hat diese Projektdatei geändert.</translation>
    </message>
    <message>
        <source>Reload, Discarding My Edits</source>
        <translation>Neu laden, meine Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Import Meshes</source>
        <translation>Meshes importieren</translation>
    </message>
    <message>
        <source>All that Keyloom opens</source>
        <translation>Alles, was Keyloom öffnet</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>%1 wird importiert</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Nichts wurde importiert.</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Assets</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>Outliner</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>&amp;Import Meshes...</source>
        <translation>Meshes &amp;importieren...</translation>
    </message>
    <message>
        <source>A playblast needs a clip, and this scene has none.</source>
        <translation>Ein Playblast braucht einen Clip, und diese Szene hat keinen.</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>From capture to a game loop</source>
        <translation>Von der Aufnahme zur Schleife fürs Spiel</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>&amp;Playblast...</source>
        <translation>Play&amp;blast...</translation>
    </message>
    <message>
        <source>This file names files outside its folder, which were not read: %1. Messages lists them.</source>
        <translation>Diese Datei nennt Dateien außerhalb ihres Ordners, die nicht gelesen wurden: %1. Sie stehen unter Meldungen.</translation>
    </message>
    <message>
        <source>Trust It, and Read Them</source>
        <translation>Vertrauen und lesen</translation>
    </message>
    <message>
        <source>This file is not Unicode, and was read as %1. Names may look wrong.</source>
        <translation>Diese Datei ist nicht in Unicode und wurde als %1 gelesen. Namen können falsch aussehen.</translation>
    </message>
    <message>
        <source>Choose an Encoding...</source>
        <translation>Kodierung wählen...</translation>
    </message>
    <message>
        <source>Cancel the Running Edit</source>
        <translation>Laufende Bearbeitung abbrechen</translation>
    </message>
    <message>
        <source>Poses</source>
        <translation>Posen</translation>
    </message>
    <message>
        <source>%1 datarefs, commands and lights will now complete as you type.</source>
        <translation>%1 Datarefs, Befehle und Lichter werden nun beim Tippen vervollständigt.</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>&amp;Maximise or Restore the Panel</source>
        <translation>Bereich &amp;maximieren oder wiederherstellen</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>Python Console</source>
        <translation>Python-Konsole</translation>
    </message>
    <message>
        <source>Draw Order</source>
        <translation>Zeichenreihenfolge</translation>
    </message>
    <message>
        <source>Choose Sound</source>
        <translation>Ton wählen</translation>
    </message>
    <message>
        <source>Sounds (%1);;All files (*)</source>
        <translation>Töne (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>T&amp;on</translation>
    </message>
    <message>
        <source>&amp;Choose Sound...</source>
        <translation>Ton &amp;wählen...</translation>
    </message>
    <message>
        <source>M&amp;ute Sound</source>
        <translation>Ton st&amp;umm</translation>
    </message>
    <message>
        <source>Choose Sound...</source>
        <translation>Ton wählen...</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Sequenz</translation>
    </message>
</context>
<context>
    <name>keyloom::MapEditor</name>
    <message>
        <source>Humanoid</source>
        <translation>Humanoid</translation>
    </message>
    <message>
        <source>Other Bones</source>
        <translation>Andere Knochen</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keiner)</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>No humanoid: pair by name</source>
        <translation>Kein Humanoid: nach Namen paaren</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Verknüpfungen</translation>
    </message>
    <message>
        <source>as a chain to</source>
        <translation>als Kette bis</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Verknüpfen</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Chosen: %1. Click its bone in a picture, or choose it here.</source>
        <translation>Gewählt: %1. Klicken Sie in einem Bild auf den Knochen oder wählen Sie ihn hier.</translation>
    </message>
    <message>
        <source>Click a bone of the figure to see or correct it.</source>
        <translation>Klicken Sie auf einen Knochen der Figur, um ihn zu sehen oder zu korrigieren.</translation>
    </message>
</context>
<context>
    <name>keyloom::MaterialSection</name>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Which of the node&apos;s materials</source>
        <translation>Welches Material des Knotens</translation>
    </message>
    <message>
        <source>Maps of the material</source>
        <translation>Maps des Materials</translation>
    </message>
    <message>
        <source>Material %1</source>
        <translation>Material %1</translation>
    </message>
    <message>
        <source>from a map</source>
        <translation>aus einer Map</translation>
    </message>
    <message>
        <source>Metallic: %1. Roughness: %2.</source>
        <translation>Metallisch: %1. Rauheit: %2.</translation>
    </message>
</context>
<context>
    <name>keyloom::MessageList</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>in %1, %2</source>
        <translation>in %1, %2</translation>
    </message>
</context>
<context>
    <name>keyloom::NodeMenus</name>
    <message>
        <source>&amp;Rig</source>
        <translation>&amp;Rig</translation>
    </message>
    <message>
        <source>P&amp;ose</source>
        <translation>P&amp;ose</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>Select A&amp;ll</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>&amp;Nichts auswählen</translation>
    </message>
    <message>
        <source>Select Pa&amp;rent</source>
        <translation>Eltern&amp;knoten auswählen</translation>
    </message>
    <message>
        <source>Select All Belo&amp;w</source>
        <translation>Alles darunter aus&amp;wählen</translation>
    </message>
    <message>
        <source>&amp;Auto Key</source>
        <translation>&amp;Auto-Keyframe</translation>
    </message>
    <message>
        <source>&amp;Key Only</source>
        <translation>Keyframe &amp;nur für</translation>
    </message>
    <message>
        <source>Cons&amp;traints</source>
        <translation>Cons&amp;traints</translation>
    </message>
    <message>
        <source>I&amp;K</source>
        <translation>I&amp;K</translation>
    </message>
</context>
<context>
    <name>keyloom::NodeModel</name>
    <message>
        <source>(unnamed)</source>
        <translation>(unbenannt)</translation>
    </message>
</context>
<context>
    <name>keyloom::NodeSection</name>
    <message>
        <source>Location</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>%1, the last of %2 selected</source>
        <translation>%1, zuletzt gewählt von %2</translation>
    </message>
    <message>
        <source>Rotation (degrees, counter-clockwise)</source>
        <translation>Rotation (Grad, gegen den Uhrzeigersinn)</translation>
    </message>
    <message>
        <source>Rotation (%1)</source>
        <translation>Rotation (%1)</translation>
    </message>
    <message>
        <source>In the scene: %1, %2 px</source>
        <translation>In der Szene: %1, %2 px</translation>
    </message>
    <message>
        <source>In the world: %1, %2, %3 m</source>
        <translation>In der Welt: %1, %2, %3 m</translation>
    </message>
    <message>
        <source>%1 adds %2%</source>
        <translation>%1 addiert %2%</translation>
    </message>
    <message>
        <source>%1 overrides %2%</source>
        <translation>%1 überschreibt zu %2%</translation>
    </message>
    <message>
        <source>%1 replaces, at %2%</source>
        <translation>%1 ersetzt, mit %2%</translation>
    </message>
    <message>
        <source>This rotation is stored as a quaternion. Make Euler Curves, under Tools, gives it curves in degrees.</source>
        <translation>Diese Drehung ist als Quaternion gespeichert. Euler-Kurven erzeugen, unter Werkzeuge, gibt ihr Kurven in Grad.</translation>
    </message>
    <message>
        <source>Rotation (degrees, XYZ)</source>
        <translation>Drehung (Grad, XYZ)</translation>
    </message>
    <message>
        <source>Layers: %1. These values are the result. A key goes on the active layer, and gives what you see.</source>
        <translation>Ebenen: %1. Diese Werte sind das Ergebnis. Ein Keyframe kommt auf die aktive Ebene und ergibt, was Sie sehen.</translation>
    </message>
    <message>
        <source>Show the quaternion</source>
        <translation>Das Quaternion zeigen</translation>
    </message>
</context>
<context>
    <name>keyloom::NodeView</name>
    <message>
        <source>Click selects; double-click renames; drag onto a node to parent, or between two to reorder. Bright names have curves.</source>
        <translation>Klick wählt aus; Doppelklick benennt um; Ziehen auf einen Knoten ordnet unter, zwischen zwei ändert die Reihenfolge. Helle Namen haben Kurven.</translation>
    </message>
    <message>
        <source>No node passes the filters.</source>
        <translation>Kein Knoten passt zu den Filtern.</translation>
    </message>
    <message>
        <source>Open a file, or use Add in the viewport.</source>
        <translation>Öffnen Sie eine Datei oder nutzen Sie „Hinzufügen“ im Ansichtsfenster.</translation>
    </message>
</context>
<context>
    <name>keyloom::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>keyloom::NumberField</name>
    <message>
        <source>Type a number or a sum, such as 2*3 or +=5. Escape keeps the old number.</source>
        <translation>Geben Sie eine Zahl oder Rechnung ein, etwa 2*3 oder +=5. Esc behält die alte Zahl.</translation>
    </message>
</context>
<context>
    <name>keyloom::ObjectForm</name>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>A node with a saved export is an object of its own. It has the scene&apos;s header, but for what you set on it.</source>
        <translation>Ein Knoten mit gespeichertem Export ist ein eigenes Objekt. Er hat den Kopf der Szene, bis auf das, was Sie an ihm setzen.</translation>
    </message>
    <message>
        <source>Add to the Header</source>
        <translation>Zum Kopf hinzufügen</translation>
    </message>
    <message>
        <source>Raw lines</source>
        <translation>Rohzeilen</translation>
    </message>
    <message>
        <source>Directives that Keyloom does not know</source>
        <translation>Direktiven, die Keyloom nicht kennt</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Szenerie</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>The whole scene</source>
        <translation>Die ganze Szene</translation>
    </message>
    <message>
        <source>Show the object as X-Plane loads it with this rendering setting on</source>
        <translation>Das Objekt so zeigen, wie X-Plane es mit dieser Grafikeinstellung lädt</translation>
    </message>
</context>
<context>
    <name>keyloom::OptionsForm</name>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Optional: %1</source>
        <translation>Optional: %1</translation>
    </message>
</context>
<context>
    <name>keyloom::Outliner</name>
    <message>
        <source>&amp;All Kinds</source>
        <translation>&amp;Alle Arten</translation>
    </message>
    <message>
        <source>&amp;Empties</source>
        <translation>&amp;Empties</translation>
    </message>
    <message>
        <source>&amp;Bones</source>
        <translation>&amp;Knochen</translation>
    </message>
    <message>
        <source>&amp;Meshes</source>
        <translation>&amp;Meshes</translation>
    </message>
    <message>
        <source>&amp;Lights</source>
        <translation>&amp;Lichter</translation>
    </message>
    <message>
        <source>&amp;Sprites</source>
        <translation>&amp;Sprites</translation>
    </message>
    <message>
        <source>&amp;Cameras</source>
        <translation>Kame&amp;ras</translation>
    </message>
    <message>
        <source>Show only one kind of node</source>
        <translation>Nur eine Art von Knoten anzeigen</translation>
    </message>
    <message>
        <source>Filter the O&amp;utliner</source>
        <translation>&amp;Outliner filtern</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>Nach Namen suchen</translation>
    </message>
    <message>
        <source>Only A&amp;nimated Nodes</source>
        <translation>&amp;Nur animierte Knoten</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Knochen</translation>
    </message>
</context>
<context>
    <name>keyloom::PartForm</name>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Clicking and dragging</source>
        <translation>Klicken und Ziehen</translation>
    </message>
    <message>
        <source>Hiding</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Several</source>
        <translation>Mehrere</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 festlegen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot follow its motion: %2.</source>
        <translation>&apos;%1&apos; kann seiner Bewegung nicht folgen: %2.</translation>
    </message>
    <message>
        <source>Select a mesh to make it clickable, hide it by a dataref, or change how it is drawn.</source>
        <translation>Wählen Sie ein Mesh aus, um es klickbar zu machen, per Dataref auszublenden oder seine Darstellung zu ändern.</translation>
    </message>
    <message>
        <source>%1 meshes, changed together</source>
        <translation>%1 Meshes, gemeinsam geändert</translation>
    </message>
    <message>
        <source>In the simulator</source>
        <translation>Im Simulator</translation>
    </message>
</context>
<context>
    <name>keyloom::PartModel</name>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Anmerkung</translation>
    </message>
    <message>
        <source>Cannot follow the motion: %1</source>
        <translation>Kann der Bewegung nicht folgen: %1</translation>
    </message>
    <message>
        <source>Follows the motion</source>
        <translation>Folgt der Bewegung</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 festlegen</translation>
    </message>
</context>
<context>
    <name>keyloom::PassingSection</name>
    <message>
        <source>Tint</source>
        <translation>Tönung</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>Sichtbarkeit</translation>
    </message>
    <message>
        <source>Tint and visibility</source>
        <translation>Tönung und Sichtbarkeit</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Pass to Children</source>
        <translation>An Kinder weitergeben</translation>
    </message>
    <message>
        <source>Tint: red, green, blue, opacity</source>
        <translation>Tönung: Rot, Grün, Blau, Deckkraft</translation>
    </message>
</context>
<context>
    <name>keyloom::PictureModel</name>
    <message>
        <source>%1: the image %2, %3 by %4 pixels</source>
        <translation>%1: die Bilddatei %2, %3 × %4 Pixel</translation>
    </message>
    <message>
        <source>%1: a frame of %2, %3 by %4 pixels</source>
        <translation>%1: ein Frame aus %2, %3 × %4 Pixel</translation>
    </message>
</context>
<context>
    <name>keyloom::PivotSection</name>
    <message>
        <source>Show all</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <source>Pivots and offsets</source>
        <translation>Drehpunkte und Versätze</translation>
    </message>
    <message>
        <source>Also list those that this node does not use</source>
        <translation>Auch die auflisten, die dieser Knoten nicht verwendet</translation>
    </message>
    <message>
        <source>Geometric Location</source>
        <translation>Geometrische Position</translation>
    </message>
    <message>
        <source>Geometric Rotation</source>
        <translation>Geometrische Rotation</translation>
    </message>
    <message>
        <source>Geometric Scale</source>
        <translation>Geometrische Skalierung</translation>
    </message>
    <message>
        <source>It applies to the node&apos;s meshes, and not to its children</source>
        <translation>Wirkt auf die Meshes des Knotens, nicht auf seine Kinder</translation>
    </message>
</context>
<context>
    <name>keyloom::PlayblastDialog</name>
    <message>
        <source>Playblast</source>
        <translation>Playblast</translation>
    </message>
    <message>
        <source>&amp;Write</source>
        <translation>&amp;Schreiben</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4-Video</translation>
    </message>
    <message>
        <source>WebM video</source>
        <translation>WebM-Video</translation>
    </message>
    <message>
        <source>PNG sequence (install ffmpeg for video)</source>
        <translation>PNG-Sequenz (für Video ffmpeg installieren)</translation>
    </message>
    <message>
        <source>PNG sequence</source>
        <translation>PNG-Sequenz</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>&amp;Art</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>As the viewport, %1 × %2</source>
        <translation>Wie Ansichtsfenster, %1 × %2</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>Erster Frame</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>Erster Wert</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>Letzter Frame</translation>
    </message>
    <message>
        <source>Last value</source>
        <translation>Letzter Wert</translation>
    </message>
    <message>
        <source>Browse...</source>
        <translation>Durchsuchen...</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>%1 ersetzen?</translation>
    </message>
    <message>
        <source>Replace %1 and the pictures that follow it?</source>
        <translation>%1 und die folgenden Bilder ersetzen?</translation>
    </message>
    <message>
        <source>Not written. %1</source>
        <translation>Nicht geschrieben. %1</translation>
    </message>
    <message>
        <source>The playblast was stopped. The pictures written so far remain.</source>
        <translation>Der Playblast wurde angehalten. Die bisher geschriebenen Bilder bleiben erhalten.</translation>
    </message>
    <message>
        <source>Plays &apos;%1&apos; with the viewport&apos;s shading and overlays.</source>
        <translation>Spielt &apos;%1&apos; mit der Schattierung und den Overlays des Ansichtsfensters.</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>Animiertes GIF</translation>
    </message>
    <message>
        <source>Animated WebP</source>
        <translation>Animiertes WebP</translation>
    </message>
    <message>
        <source>Transparent, with no grid or bones</source>
        <translation>Transparent, ohne Raster und Knochen</translation>
    </message>
    <message>
        <source>The viewport&apos;s</source>
        <translation>Die des Ansichtsfensters</translation>
    </message>
    <message>
        <source>&amp;Camera</source>
        <translation>Ka&amp;mera</translation>
    </message>
    <message>
        <source>As the camera&apos;s frame, %1 × %2</source>
        <translation>Wie das Kamerabild, %1 × %2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>Frame &amp;number</source>
        <translation>Frame&amp;nummer</translation>
    </message>
    <message>
        <source>Na&amp;me</source>
        <translation>N&amp;ame</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>T&amp;on</translation>
    </message>
</context>
<context>
    <name>keyloom::PosePanel</name>
    <message>
        <source>&amp;Library</source>
        <translation>Bib&amp;liothek</translation>
    </message>
    <message>
        <source>Press + to store the pose on show. Double-click one to apply it.</source>
        <translation>Mit + speichern Sie die gezeigte Pose. Ein Doppelklick wendet eine an.</translation>
    </message>
    <message>
        <source>Press + to keep the selection.</source>
        <translation>Mit + merken Sie die Auswahl.</translation>
    </message>
    <message>
        <source>Selected only</source>
        <translation>Nur Auswahl</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Gespiegelt</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Vorige</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Nächste</translation>
    </message>
    <message>
        <source>Tween</source>
        <translation>Tween</translation>
    </message>
    <message>
        <source>Drag to key a breakdown between the poses before and after the playhead. Ctrl snaps to tens.</source>
        <translation>Ziehen setzt einen Breakdown zwischen den Posen vor und nach dem Abspielkopf. Strg rastet in Zehnern ein.</translation>
    </message>
    <message>
        <source>Relax</source>
        <translation>Lockern</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Betonen</translation>
    </message>
    <message>
        <source>Drag right to exaggerate the pose at the playhead, or left to relax it towards its neighbours.</source>
        <translation>Nach rechts ziehen übertreibt die Pose am Abspielkopf, nach links lockert sie zu ihren Nachbarn hin.</translation>
    </message>
    <message>
        <source>Poses</source>
        <translation>Posen</translation>
    </message>
    <message>
        <source>&amp;Store Pose</source>
        <translation>Pose &amp;speichern</translation>
    </message>
    <message>
        <source>&amp;Apply Pose</source>
        <translation>Pose &amp;anwenden</translation>
    </message>
    <message>
        <source>Apply &amp;Mirrored</source>
        <translation>&amp;Gespiegelt anwenden</translation>
    </message>
    <message>
        <source>Replace with the &amp;Pose on Show</source>
        <translation>Durch die gezeigte &amp;Pose ersetzen</translation>
    </message>
    <message>
        <source>Store and apply poses for the selected nodes only</source>
        <translation>Posen nur für die ausgewählten Knoten speichern und anwenden</translation>
    </message>
    <message>
        <source>Apply and blend poses with left and right swapped</source>
        <translation>Posen mit vertauschten Seiten anwenden und mischen</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Drag to blend from the pose on show to the chosen one.</source>
        <translation>Ziehen mischt von der gezeigten Pose zur gewählten.</translation>
    </message>
    <message>
        <source>Selection sets</source>
        <translation>Auswahlsätze</translation>
    </message>
    <message>
        <source>Store Selection S&amp;et</source>
        <translation>Auswahlsatz sp&amp;eichern</translation>
    </message>
    <message>
        <source>Click a set to select its nodes; with Shift, to add them.</source>
        <translation>Ein Klick auf einen Satz wählt seine Knoten aus; mit Umschalt kommen sie hinzu.</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Auswählen</translation>
    </message>
    <message>
        <source>Re&amp;place with the Selection</source>
        <translation>Durch die Aus&amp;wahl ersetzen</translation>
    </message>
    <message>
        <source>Pose libraries (*%1)</source>
        <translation>Posenbibliotheken (*%1)</translation>
    </message>
    <message>
        <source>&amp;Import Pose Library...</source>
        <translation>Posenbibliothek &amp;importieren...</translation>
    </message>
    <message>
        <source>Import Pose Library</source>
        <translation>Posenbibliothek importieren</translation>
    </message>
    <message>
        <source>E&amp;xport Pose Library...</source>
        <translation>Posenbibliothek e&amp;xportieren...</translation>
    </message>
    <message>
        <source>Export Pose Library</source>
        <translation>Posenbibliothek exportieren</translation>
    </message>
</context>
<context>
    <name>keyloom::ProblemList</name>
    <message>
        <source>Hint</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schweregrad</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Problem (the worst %1 of %2)</source>
        <translation>Problem (die schwersten %1 von %2)</translation>
    </message>
</context>
<context>
    <name>keyloom::ProblemPanel</name>
    <message>
        <source>&amp;Will This Survive As</source>
        <translation>&amp;Übersteht dies den Export als</translation>
    </message>
    <message>
        <source>The format to survive in</source>
        <translation>Das Format für den Probeexport</translation>
    </message>
    <message>
        <source>Makes a trial export, reads it back, and lists all that it would lose.</source>
        <translation>Exportiert zur Probe, liest die Datei wieder ein und listet alles auf, was verloren ginge.</translation>
    </message>
    <message>
        <source>Will this survive as...</source>
        <translation>Übersteht dies den Export als...</translation>
    </message>
    <message>
        <source>As %1</source>
        <translation>Als %1</translation>
    </message>
    <message>
        <source>Use a &amp;Rules File...</source>
        <translation>&amp;Regeldatei verwenden...</translation>
    </message>
    <message>
        <source>Use a Rules File</source>
        <translation>Regeldatei verwenden</translation>
    </message>
    <message>
        <source>Rules (*.json)</source>
        <translation>Regeln (*.json)</translation>
    </message>
    <message>
        <source>Rules...</source>
        <translation>Regeln...</translation>
    </message>
    <message>
        <source>Stop Using %1</source>
        <translation>%1 nicht mehr verwenden</translation>
    </message>
    <message>
        <source>Checking...</source>
        <translation>Prüfung läuft...</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Prüfung läuft</translation>
    </message>
    <message>
        <source>Not checked.</source>
        <translation>Nicht geprüft.</translation>
    </message>
    <message>
        <source>Open a file to have it checked.</source>
        <translation>Öffnen Sie eine Datei, um sie prüfen zu lassen.</translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation>Es wurden keine Probleme gefunden.</translation>
    </message>
    <message>
        <source>Hints: %1.</source>
        <translation>Hinweise: %1.</translation>
    </message>
    <message>
        <source>Warnings: %1.</source>
        <translation>Warnungen: %1.</translation>
    </message>
    <message>
        <source>Errors: %1.</source>
        <translation>Fehler: %1.</translation>
    </message>
    <message>
        <source>Click a problem to go there, and to see why it matters.</source>
        <translation>Klicken Sie auf ein Problem, um dorthin zu springen und zu sehen, warum es wichtig ist.</translation>
    </message>
    <message>
        <source>The engine whose rules apply</source>
        <translation>Die Engine, deren Regeln gelten</translation>
    </message>
    <message>
        <source>No engine</source>
        <translation>Keine Engine</translation>
    </message>
</context>
<context>
    <name>keyloom::ProjectCommands</name>
    <message>
        <source>This scene was not imported from any file.</source>
        <translation>Diese Szene wurde aus keiner Datei importiert.</translation>
    </message>
    <message>
        <source>No source has changed.</source>
        <translation>Keine Quelle wurde geändert.</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 suchen</translation>
    </message>
    <message>
        <source>Updating from %1</source>
        <translation>Aktualisierung aus %1 läuft</translation>
    </message>
    <message>
        <source>%1 could not be read, so the project is as it was.</source>
        <translation>%1 konnte nicht gelesen werden, daher bleibt das Projekt unverändert.</translation>
    </message>
    <message>
        <source>The project is as it was.</source>
        <translation>Das Projekt bleibt unverändert.</translation>
    </message>
    <message>
        <source>Update from %1</source>
        <translation>Aus %1 aktualisieren</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Updated from %1. %2</source>
        <translation>Aus %1 aktualisiert. %2</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Nichts wurde exportiert.</translation>
    </message>
    <message>
        <source>Export, and Keep the Settings</source>
        <translation>Exportieren und Einstellungen behalten</translation>
    </message>
    <message>
        <source>Exported %1. Export All will repeat it.</source>
        <translation>%1 exportiert. „Alle exportieren“ wiederholt dies.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>Left alone: it has no edits</source>
        <translation>Unberührt: keine Änderungen</translation>
    </message>
    <message>
        <source>Files exported: %1 of %2. The Project panel says how exact each is.</source>
        <translation>Exportierte Dateien: %1 von %2. Das Panel „Projekt“ zeigt, wie genau jede ist.</translation>
    </message>
    <message>
        <source>Looking at the sources</source>
        <translation>Quellen werden geprüft</translation>
    </message>
    <message>
        <source>The last export is still being written.</source>
        <translation>Der letzte Export wird noch geschrieben.</translation>
    </message>
</context>
<context>
    <name>keyloom::ProjectPanel</name>
    <message>
        <source>Sources and saved exports</source>
        <translation>Quellen und gespeicherte Exporte</translation>
    </message>
    <message>
        <source>Double-click a source to update from it, or an export to change it. Right-click for more.</source>
        <translation>Doppelklicken Sie auf eine Quelle, um daraus zu aktualisieren, oder auf einen Export, um ihn zu ändern. Mehr per Rechtsklick.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>The whole scene</source>
        <translation>Die ganze Szene</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Saved exports</source>
        <translation>Gespeicherte Exporte</translation>
    </message>
    <message>
        <source>Its own edits, written back</source>
        <translation>Eigene Änderungen, zurückgeschrieben</translation>
    </message>
    <message>
        <source>None. An imported file is listed here.</source>
        <translation>Keine. Importierte Dateien erscheinen hier.</translation>
    </message>
    <message>
        <source>None yet. Add one, and one key repeats it.</source>
        <translation>Noch keine. Fügen Sie einen hinzu, dann wiederholt ihn ein Tastendruck.</translation>
    </message>
    <message>
        <source>&amp;Update from It</source>
        <translation>Daraus &amp;aktualisieren</translation>
    </message>
    <message>
        <source>Update from &amp;Another File...</source>
        <translation>Aus anderer &amp;Datei aktualisieren...</translation>
    </message>
    <message>
        <source>&amp;Write It Now</source>
        <translation>Jetzt &amp;schreiben</translation>
    </message>
    <message>
        <source>&amp;Change...</source>
        <translation>Ä&amp;ndern...</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
</context>
<context>
    <name>keyloom::PropertySection</name>
    <message>
        <source>Shown</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>Sichtbarkeit</translation>
    </message>
    <message>
        <source>All below the node hides with it</source>
        <translation>Alles unter dem Knoten wird mit ihm ausgeblendet</translation>
    </message>
</context>
<context>
    <name>keyloom::PythonConsole</name>
    <message>
        <source>What Python printed</source>
        <translation>Was Python ausgegeben hat</translation>
    </message>
    <message>
        <source>&apos;scene&apos; is the open scene, and assigning to it makes one undo step:</source>
        <translation>&apos;scene&apos; ist die offene Szene, und eine Zuweisung daran ist ein Schritt im Verlauf:</translation>
    </message>
    <message>
        <source>Python prompt</source>
        <translation>Python-Eingabe</translation>
    </message>
    <message>
        <source>Enter runs, Shift+Enter starts a line, Up recalls, and Esc stops a script.</source>
        <translation>Eingabe führt aus, Umschalt+Eingabe beginnt eine Zeile, Auf holt zurück, und Esc stoppt ein Skript.</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Nichts wurde geändert.</translation>
    </message>
</context>
<context>
    <name>keyloom::RetargetDialog</name>
    <message>
        <source>Retarget</source>
        <translation>Übertragen</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Take all clips (%1)</source>
        <translation>Alle Clips nehmen (%1)</translation>
    </message>
    <message>
        <source>Load Map...</source>
        <translation>Zuordnung laden...</translation>
    </message>
    <message>
        <source>Save Map...</source>
        <translation>Zuordnung speichern...</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Arm spread, °</source>
        <translation>Armspreizung, °</translation>
    </message>
    <message>
        <source>Stance, cm</source>
        <translation>Standbreite, cm</translation>
    </message>
    <message>
        <source>Hip height, cm</source>
        <translation>Hüfthöhe, cm</translation>
    </message>
    <message>
        <source>Lock the feet</source>
        <translation>Füße fixieren</translation>
    </message>
    <message>
        <source>Retargeting</source>
        <translation>Retargeting</translation>
    </message>
    <message>
        <source>Load Bone Map</source>
        <translation>Knochenzuordnung laden</translation>
    </message>
    <message>
        <source>Bone maps (*.json)</source>
        <translation>Knochenzuordnungen (*.json)</translation>
    </message>
    <message>
        <source>Save Bone Map</source>
        <translation>Knochenzuordnung speichern</translation>
    </message>
</context>
<context>
    <name>keyloom::RetargetStage</name>
    <message>
        <source>Time, with the contacts of the left and the right foot</source>
        <translation>Zeit, mit den Kontakten des linken und des rechten Fußes</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Pictures need OpenGL 3.3, which this system does not offer.</source>
        <translation>Bilder erfordern OpenGL 3.3, das dieses System nicht bietet.</translation>
    </message>
</context>
<context>
    <name>keyloom::ScriptMenu</name>
    <message>
        <source>Scripts</source>
        <translation>Skripte</translation>
    </message>
    <message>
        <source>Run Script...</source>
        <translation>Skript ausführen...</translation>
    </message>
    <message>
        <source>Open the Scripts Folder</source>
        <translation>Den Skriptordner öffnen</translation>
    </message>
    <message>
        <source>Run Script</source>
        <translation>Skript ausführen</translation>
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
        <translation>Se&amp;quenz</translation>
    </message>
</context>
<context>
    <name>keyloom::ShadingMenu</name>
    <message>
        <source>Base Colour</source>
        <translation>Grundfarbe</translation>
    </message>
    <message>
        <source>Metallic</source>
        <translation>Metallisch</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rauheit</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>Verdeckung</translation>
    </message>
    <message>
        <source>Emission</source>
        <translation>Emission</translation>
    </message>
    <message>
        <source>Shading Normals</source>
        <translation>Schattierungsnormalen</translation>
    </message>
    <message>
        <source>Mesh Tangents</source>
        <translation>Mesh-Tangenten</translation>
    </message>
    <message>
        <source>UV Set %1</source>
        <translation>UV-Satz %1</translation>
    </message>
    <message>
        <source>Colour Set %1</source>
        <translation>Farbsatz %1</translation>
    </message>
    <message>
        <source>Shading &amp;Mode</source>
        <translation>Schattierungs&amp;modus</translation>
    </message>
    <message>
        <source>&amp;Plain Shading</source>
        <translation>&amp;Einfache Schattierung</translation>
    </message>
    <message>
        <source>&amp;Material Shading</source>
        <translation>&amp;Materialschattierung</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Use the Scene&apos;s &amp;Lights</source>
        <translation>&amp;Lichter der Szene verwenden</translation>
    </message>
    <message>
        <source>&amp;Ground Shadow</source>
        <translation>&amp;Bodenschatten</translation>
    </message>
    <message>
        <source>&amp;UV Sets</source>
        <translation>&amp;UV-Sätze</translation>
    </message>
    <message>
        <source>&amp;Colour Sets</source>
        <translation>&amp;Farbsätze</translation>
    </message>
    <message>
        <source>Showing only: %1</source>
        <translation>Nur angezeigt: %1</translation>
    </message>
</context>
<context>
    <name>keyloom::SourcePanel</name>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Find in the source</source>
        <translation>In der Quelle suchen</translation>
    </message>
    <message>
        <source>Find text, or :LINE</source>
        <translation>Text suchen, oder :ZEILE</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>A project is not text. Open the file that it was imported from to see its lines.</source>
        <translation>Ein Projekt ist kein Text. Öffnen Sie die Datei, aus der es importiert wurde, um deren Zeilen zu sehen.</translation>
    </message>
    <message>
        <source>Open a text file, such as an X-Plane object, to see its lines.</source>
        <translation>Öffnen Sie eine Textdatei, etwa ein X-Plane-Objekt, um ihre Zeilen zu sehen.</translation>
    </message>
    <message>
        <source>Reading the source</source>
        <translation>Quelle wird gelesen</translation>
    </message>
    <message>
        <source>This file is not text, so it has no lines to show.</source>
        <translation>Diese Datei ist kein Text und hat daher keine Zeilen zum Anzeigen.</translation>
    </message>
    <message>
        <source>%1 as it was opened, without your edits. Lines: %2.</source>
        <translation>%1 wie beim Öffnen, ohne Ihre Änderungen. Zeilen: %2.</translation>
    </message>
    <message>
        <source>%1. Lines: %2. Its importer does not say which line holds which part.</source>
        <translation>%1. Zeilen: %2. Der Importer gibt nicht an, welche Zeile welches Teil enthält.</translation>
    </message>
    <message>
        <source>%1. Lines: %2. Click a line to select its part.</source>
        <translation>%1. Zeilen: %2. Klicken Sie auf eine Zeile, um ihr Teil auszuwählen.</translation>
    </message>
    <message>
        <source>No line has &apos;%1&apos;.</source>
        <translation>Keine Zeile enthält &apos;%1&apos;.</translation>
    </message>
</context>
<context>
    <name>keyloom::SourceView</name>
    <message>
        <source>Copy Lines</source>
        <translation>Zeilen kopieren</translation>
    </message>
</context>
<context>
    <name>keyloom::SpriteSection</name>
    <message>
        <source>Shown</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tönung</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Pivot, 0 to 1</source>
        <translation>Drehpunkt, 0 bis 1</translation>
    </message>
    <message>
        <source>Source: left, top, right, bottom</source>
        <translation>Quelle: links, oben, rechts, unten</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Sortierung</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>Sichtbarkeit</translation>
    </message>
    <message>
        <source>Tint: red, green, blue, opacity</source>
        <translation>Tönung: Rot, Grün, Blau, Deckkraft</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Kein Bild</translation>
    </message>
    <message>
        <source>Image: %1</source>
        <translation>Bilddatei: %1</translation>
    </message>
    <message>
        <source>Frame: %1</source>
        <translation>Frame: %1</translation>
    </message>
    <message>
        <source>Higher is in front</source>
        <translation>Höher liegt vorn</translation>
    </message>
</context>
<context>
    <name>keyloom::StartPage</name>
    <message>
        <source>Begin</source>
        <translation>Loslegen</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>FBX, glTF, OBJ8, .ani, Studio JSON and more</source>
        <translation>FBX, glTF, OBJ8, .ani, Studio JSON und mehr</translation>
    </message>
    <message>
        <source>New 3D scene</source>
        <translation>Neue 3D-Szene</translation>
    </message>
    <message>
        <source>Add meshes, bones and lights</source>
        <translation>Meshes, Knochen und Lichter hinzufügen</translation>
    </message>
    <message>
        <source>New 2D scene</source>
        <translation>Neue 2D-Szene</translation>
    </message>
    <message>
        <source>Rig cut-out pictures</source>
        <translation>Cut-out-Bilder riggen</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Spielwiese</translation>
    </message>
    <message>
        <source>A 3D loop with Bezier curves to reshape</source>
        <translation>Eine 3D-Schleife mit Bézierkurven</translation>
    </message>
    <message>
        <source>Landing gear</source>
        <translation>Fahrwerk</translation>
    </message>
    <message>
        <source>An X-Plane object that follows a dataref</source>
        <translation>Ein X-Plane-Objekt, das einem Dataref folgt</translation>
    </message>
    <message>
        <source>Pip the robot</source>
        <translation>Pip, der Roboter</translation>
    </message>
    <message>
        <source>A 2D walk</source>
        <translation>Ein 2D-Gehzyklus</translation>
    </message>
    <message>
        <source>Two gears to compare</source>
        <translation>Zwei Fahrwerke im Vergleich</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>The files that you open will be listed here.</source>
        <translation>Hier erscheinen die Dateien, die Sie öffnen.</translation>
    </message>
    <message>
        <source>Edit, inspect and compare animation. Drop a file here to open it, or two to compare them.</source>
        <translation>Animationen bearbeiten, prüfen und vergleichen. Legen Sie hier eine Datei zum Öffnen ab oder zwei zum Vergleichen.</translation>
    </message>
    <message>
        <source>In one, a door does not shut</source>
        <translation>Bei einem schließt eine Klappe nicht</translation>
    </message>
    <message>
        <source>Walk into a run</source>
        <translation>Vom Gehen ins Laufen</translation>
    </message>
    <message>
        <source>A sequence with a layer, a camera and a sound</source>
        <translation>Eine Sequenz mit Ebene, Kamera und Ton</translation>
    </message>
    <message>
        <source>Porter</source>
        <translation>Träger</translation>
    </message>
    <message>
        <source>IK controls, and a crate that is picked up</source>
        <translation>IK-Controller und eine Kiste, die aufgehoben wird</translation>
    </message>
</context>
<context>
    <name>keyloom::StripTrack</name>
    <message>
        <source>Strips</source>
        <translation>Strips</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 at %2%</source>
        <translation>%1 mit %2%</translation>
    </message>
    <message>
        <source>A sequence plays clips one after another. Add a strip to start one.</source>
        <translation>Eine Sequenz spielt Clips nacheinander. Fügen Sie einen Strip hinzu, um eine zu beginnen.</translation>
    </message>
    <message>
        <source>Drag a strip to move it, or an end to trim or repeat it. With Shift, the later strips stay.</source>
        <translation>Ziehen Sie einen Strip, um ihn zu verschieben, oder ein Ende, um ihn zu kürzen oder zu wiederholen. Mit Umschalt bleiben die späteren stehen.</translation>
    </message>
</context>
<context>
    <name>keyloom::Task</name>
    <message>
        <source>there is not enough memory</source>
        <translation>der Arbeitsspeicher reicht nicht aus</translation>
    </message>
</context>
<context>
    <name>keyloom::TaskIndicator</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>keyloom::TextureSection</name>
    <message>
        <source>Day texture</source>
        <translation>Tagtextur</translation>
    </message>
    <message>
        <source>Lit texture</source>
        <translation>Leuchttextur</translation>
    </message>
    <message>
        <source>Normal map</source>
        <translation>Normal Map</translation>
    </message>
    <message>
        <source>Choose an image. It is exported under its own name.</source>
        <translation>Wählen Sie eine Bilddatei. Sie wird unter ihrem eigenen Namen exportiert.</translation>
    </message>
    <message>
        <source>Remove the texture</source>
        <translation>Textur entfernen</translation>
    </message>
    <message>
        <source>Remove Texture</source>
        <translation>Textur entfernen</translation>
    </message>
    <message>
        <source>Choose a Texture</source>
        <translation>Textur wählen</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>Bilder (%1)</translation>
    </message>
    <message>
        <source>Textures of all meshes</source>
        <translation>Texturen aller Meshes</translation>
    </message>
    <message>
        <source>Textures of this material</source>
        <translation>Texturen dieses Materials</translation>
    </message>
    <message>
        <source>Several</source>
        <translation>Mehrere</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>Fehlt: %1</translation>
    </message>
</context>
<context>
    <name>keyloom::TimeSlider</name>
    <message>
        <source>Time slider</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Drag to scrub; with Ctrl, between frames too. Shift+drag sets a preview range, and its brackets can be dragged.</source>
        <translation>Zum Scrubben ziehen; mit Strg auch zwischen Frames. Umschalt+Ziehen legt einen Vorschaubereich fest, dessen Klammern sich ziehen lassen.</translation>
    </message>
</context>
<context>
    <name>keyloom::ToolPanel</name>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>keyloom::ToolSession</name>
    <message>
        <source>These settings change nothing.</source>
        <translation>Diese Einstellungen ändern nichts.</translation>
    </message>
</context>
<context>
    <name>keyloom::Toolbox</name>
    <message>
        <source>&amp;Tool</source>
        <translation>&amp;Werkzeug</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Auswählen</translation>
    </message>
    <message>
        <source>Bo&amp;x Select</source>
        <translation>&amp;Rahmenauswahl</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Verschieben</translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <translation>&amp;Drehen</translation>
    </message>
    <message>
        <source>S&amp;cale</source>
        <translation>&amp;Skalieren</translation>
    </message>
    <message>
        <source>Pose a Limb by I&amp;K</source>
        <translation>Gliedmaße per &amp;IK posieren</translation>
    </message>
    <message>
        <source>&amp;Pivot and Hinge</source>
        <translation>Dreh&amp;punkt und Scharnier</translation>
    </message>
    <message>
        <source>Draw &amp;Bones</source>
        <translation>&amp;Knochen zeichnen</translation>
    </message>
    <message>
        <source>R&amp;uler</source>
        <translation>Li&amp;neal</translation>
    </message>
    <message>
        <source>&amp;Aim a Light</source>
        <translation>Li&amp;cht ausrichten</translation>
    </message>
    <message>
        <source>Move with the Pointer</source>
        <translation>Mit dem Mauszeiger verschieben</translation>
    </message>
    <message>
        <source>Rotate with the Pointer</source>
        <translation>Mit dem Mauszeiger drehen</translation>
    </message>
    <message>
        <source>Scale with the Pointer</source>
        <translation>Mit dem Mauszeiger skalieren</translation>
    </message>
    <message>
        <source>&amp;Local Axes</source>
        <translation>&amp;Lokale Achsen</translation>
    </message>
    <message>
        <source>S&amp;nap to the Grid, 15 Degrees or Tenths</source>
        <translation>&amp;Einrasten: Raster, 15 Grad oder Zehntel</translation>
    </message>
</context>
<context>
    <name>keyloom::Tr</name>
    <message>
        <source>--fail-on is &apos;%1&apos;; it must be hint, warning or error</source>
        <translation>--fail-on ist &apos;%1&apos;; es muss hint, warning oder error sein</translation>
    </message>
    <message>
        <source>--time-limit is &apos;%1&apos;; it must be a number of seconds above zero</source>
        <translation>--time-limit ist &apos;%1&apos;; es muss eine Sekundenzahl über null sein</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Prüfung läuft</translation>
    </message>
    <message>
        <source>List likely mistakes in files, or in all the files of folders</source>
        <translation>Wahrscheinliche Fehler in Dateien oder in allen Dateien von Ordnern auflisten</translation>
    </message>
    <message>
        <source>A JSON file of budgets, a reference skeleton and suppressions</source>
        <translation>Eine JSON-Datei mit Budgets, einem Referenzskelett und Ausnahmen</translation>
    </message>
    <message>
        <source>Also say whether each file would survive an export to this format</source>
        <translation>Auch angeben, ob jede Datei einen Export in dieses Format überstehen würde</translation>
    </message>
    <message>
        <source>The least that exits 1: hint, warning (the default) or error</source>
        <translation>Die niedrigste Stufe für Exit-Code 1: hint, warning (Standard) oder error</translation>
    </message>
    <message>
        <source>For each file; the default is 60</source>
        <translation>Je Datei; Standard ist 60</translation>
    </message>
    <message>
        <source>Also write a table, as .csv or .html</source>
        <translation>Auch eine Tabelle schreiben, als .csv oder .html</translation>
    </message>
    <message>
        <source>Say why each problem matters</source>
        <translation>Erklären, warum jedes Problem wichtig ist</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>JSON ausgeben</translation>
    </message>
    <message>
        <source>Print CSV</source>
        <translation>CSV ausgeben</translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation>Dateien und Ordner</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>The file to read</source>
        <translation>Die zu lesende Datei</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1 wird geschrieben</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Die zu schreibende Datei</translation>
    </message>
    <message>
        <source>The clip to play; the default is the file&apos;s first</source>
        <translation>Der abzuspielende Clip; Standard ist der erste der Datei</translation>
    </message>
    <message>
        <source>The value of a control; others read 0</source>
        <translation>Der Wert eines Reglers; die übrigen stehen auf 0</translation>
    </message>
    <message>
        <source>%1 Give %2.</source>
        <translation>%1 Erwartet: %2.</translation>
    </message>
    <message>
        <source>Keyloom&apos;s command line: inspect, compare, convert and draw animated files.</source>
        <translation>Die Kommandozeile von Keyloom: animierte Dateien prüfen, vergleichen, konvertieren und zeichnen.</translation>
    </message>
    <message>
        <source>%1; see --help</source>
        <translation>%1; siehe --help</translation>
    </message>
    <message>
        <source>there is not enough memory for this file</source>
        <translation>der Arbeitsspeicher reicht für diese Datei nicht aus</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Wird gelesen</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleich läuft</translation>
    </message>
    <message>
        <source>--tolerance is &apos;%1&apos;; it must be a number, at least %2</source>
        <translation>--tolerance ist &apos;%1&apos;; erwartet wird eine Zahl von mindestens %2</translation>
    </message>
    <message>
        <source>Say how two files, or two folders, differ in what is seen</source>
        <translation>Angeben, wie sich zwei Dateien oder zwei Ordner sichtbar unterscheiden</translation>
    </message>
    <message>
        <source>The first file or folder</source>
        <translation>Die erste Datei oder der erste Ordner</translation>
    </message>
    <message>
        <source>The second</source>
        <translation>Die zweite Datei oder der zweite Ordner</translation>
    </message>
    <message>
        <source>The largest distance that counts as the same: 0.001 metres by default, or in 2D 0.1 pixels</source>
        <translation>Der größte Abstand, der als gleich gilt: standardmäßig 0.001 Meter, in 2D 0.1 Pixel</translation>
    </message>
    <message>
        <source>Pair a clip of one file with a control of the other: CONTROL:FROM:TO[,node=NAME][,clip=NAME][,frames=A:B][,ends=hold|extend|loop]</source>
        <translation>Einen Clip der einen Datei einem Regler der anderen zuordnen: CONTROL:FROM:TO[,node=NAME][,clip=NAME][,frames=A:B][,ends=hold|extend|loop]</translation>
    </message>
    <message>
        <source>Compare only where vertices and lights are, and whether they show</source>
        <translation>Nur vergleichen, wo Vertices und Lichter liegen und ob sie sichtbar sind</translation>
    </message>
    <message>
        <source>Also write one page with pictures and plots</source>
        <translation>Zusätzlich eine Seite mit Bildern und Diagrammen schreiben</translation>
    </message>
    <message>
        <source>Print a file in a stable text form, for git diff</source>
        <translation>Eine Datei in stabiler Textform ausgeben, für git diff</translation>
    </message>
    <message>
        <source>Converting</source>
        <translation>Konvertierung läuft</translation>
    </message>
    <message>
        <source>nothing was written: motion would change, and --strict forbids that</source>
        <translation>nichts wurde geschrieben: Die Bewegung würde sich ändern, und --strict verbietet das</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>The format to write; the default goes by OUT&apos;s extension</source>
        <translation>Das zu schreibende Format; der Standard richtet sich nach der Endung von OUT</translation>
    </message>
    <message>
        <source>The largest error allowed: 0.001 metres by default, or 0.1 pixels in a 2D scene</source>
        <translation>Die größte erlaubte Abweichung: standardmäßig 0.001 Meter, in einer 2D-Szene 0.1 Pixel</translation>
    </message>
    <message>
        <source>The clip to write, where the format holds only one</source>
        <translation>Der zu schreibende Clip, wenn das Format nur einen fasst</translation>
    </message>
    <message>
        <source>Let a control drive a clip: CONTROL:FROM:TO[,node=NAME][,clip=NAME][,frames=A:B][,ends=hold|extend|loop]</source>
        <translation>Einen Clip von einem Regler steuern lassen: CONTROL:FROM:TO[,node=NAME][,clip=NAME][,frames=A:B][,ends=hold|extend|loop]</translation>
    </message>
    <message>
        <source>Write nothing and exit 1 if motion is lost or the error passes the tolerance</source>
        <translation>Nichts schreiben und mit 1 beenden, wenn Bewegung verloren geht oder die Abweichung die Toleranz überschreitet</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1: %2 bis %3</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Say what a file holds, and what its import lost</source>
        <translation>Angeben, was eine Datei enthält und was beim Import verloren ging</translation>
    </message>
    <message>
        <source>List the format plugins, and what each can hold</source>
        <translation>Die Format-Plugins auflisten und was jedes speichern kann</translation>
    </message>
    <message>
        <source>--set is &apos;%1&apos;; it must be NAME=NUMBER</source>
        <translation>--set ist &apos;%1&apos;; erwartet wird NAME=NUMBER</translation>
    </message>
    <message>
        <source>nothing follows the control &apos;%1&apos;; &apos;info&apos; lists the controls</source>
        <translation>nichts folgt dem Regler &apos;%1&apos;; &apos;info&apos; listet die Regler auf</translation>
    </message>
    <message>
        <source>cannot write to standard output</source>
        <translation>in die Standardausgabe kann nicht geschrieben werden</translation>
    </message>
    <message>
        <source>this is not a project; make one with &apos;convert FILE PROJECT.keyloom&apos;</source>
        <translation>dies ist kein Projekt; erstellen Sie eines mit &apos;convert FILE PROJECT.keyloom&apos;</translation>
    </message>
    <message>
        <source>--%1 is &apos;%2&apos;; it must be %3 or %4</source>
        <translation>--%1 ist &apos;%2&apos;; erwartet wird %3 oder %4</translation>
    </message>
    <message>
        <source>this project was not imported from any file</source>
        <translation>dieses Projekt wurde aus keiner Datei importiert</translation>
    </message>
    <message>
        <source>--source is for a project with one source, and this has several</source>
        <translation>--source ist für Projekte mit einer Quelle gedacht, und dieses hat mehrere</translation>
    </message>
    <message>
        <source>Updating</source>
        <translation>Aktualisierung läuft</translation>
    </message>
    <message>
        <source>%1; the project is unchanged. If the file has moved, give --source</source>
        <translation>%1; das Projekt ist unverändert. Falls die Datei verschoben wurde, geben Sie --source an</translation>
    </message>
    <message>
        <source>nothing was written: this source has changed, and conflicts with the project; run &apos;update&apos; first</source>
        <translation>nichts wurde geschrieben: Diese Quelle wurde geändert und steht im Konflikt mit dem Projekt; führen Sie zuerst &apos;update&apos; aus</translation>
    </message>
    <message>
        <source>this source has changed since the project was updated from it; &apos;update&apos; brings that in</source>
        <translation>diese Quelle wurde geändert, seit das Projekt daraus aktualisiert wurde; &apos;update&apos; übernimmt das</translation>
    </message>
    <message>
        <source>there is no node named &apos;%1&apos;</source>
        <translation>es gibt keinen Knoten namens &apos;%1&apos;</translation>
    </message>
    <message>
        <source>this project has no saved exports; add one with --add OUT, or in the window</source>
        <translation>dieses Projekt hat keine gespeicherten Exporte; fügen Sie einen mit --add OUT oder im Fenster hinzu</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>Wrote %1. %2</source>
        <translation>%1 geschrieben. %2</translation>
    </message>
    <message>
        <source>Left %1 alone: it has no edits.</source>
        <translation>%1 bleibt unberührt: keine Änderungen.</translation>
    </message>
    <message>
        <source>Import a project&apos;s sources again, and keep what was added in Keyloom</source>
        <translation>Die Quellen eines Projekts erneut importieren und behalten, was in Keyloom hinzukam</translation>
    </message>
    <message>
        <source>Which side wins where both changed the same thing</source>
        <translation>Welche Seite gewinnt, wenn beide dasselbe geändert haben</translation>
    </message>
    <message>
        <source>What to do with parts that the source no longer has</source>
        <translation>Was mit Teilen geschieht, die die Quelle nicht mehr hat</translation>
    </message>
    <message>
        <source>What to do with new parts; the default is to add them</source>
        <translation>Was mit neuen Teilen geschieht; standardmäßig werden sie hinzugefügt</translation>
    </message>
    <message>
        <source>Where the source is now</source>
        <translation>Wo die Quelle jetzt liegt</translation>
    </message>
    <message>
        <source>Only report</source>
        <translation>Nur berichten</translation>
    </message>
    <message>
        <source>Write all of a project&apos;s saved exports</source>
        <translation>Alle gespeicherten Exporte eines Projekts schreiben</translation>
    </message>
    <message>
        <source>First save a further export, to this file, with the options given here</source>
        <translation>Zuerst einen weiteren Export speichern, in diese Datei und mit den hier angegebenen Optionen</translation>
    </message>
    <message>
        <source>With --add: write only this node and those below it</source>
        <translation>Mit --add: nur diesen Knoten und die darunter schreiben</translation>
    </message>
    <message>
        <source>With --add: the format; the default goes by OUT&apos;s extension</source>
        <translation>Mit --add: das Format; der Standard richtet sich nach der Endung von OUT</translation>
    </message>
    <message>
        <source>With --add: the largest error allowed</source>
        <translation>Mit --add: die größte erlaubte Abweichung</translation>
    </message>
    <message>
        <source>With --add: the clip, where the format holds only one</source>
        <translation>Mit --add: der Clip, wenn das Format nur einen fasst</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Wird geschrieben</translation>
    </message>
    <message>
        <source>Reducing</source>
        <translation>Reduzierung läuft</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>there is nothing to reduce: it has no curves, or they are all locked</source>
        <translation>es gibt nichts zu reduzieren: Kurven fehlen oder sind alle gesperrt</translation>
    </message>
    <message>
        <source>Fit fewer Bezier keys, within a distance in the world</source>
        <translation>Weniger Bézier-Keyframes einpassen, innerhalb eines Abstands in der Welt</translation>
    </message>
    <message>
        <source>How far a joint or vertex may move: metres, 0.001 by default; in a 2D scene pixels, 0.1</source>
        <translation>Wie weit sich ein Gelenk oder Vertex verschieben darf: Meter, standardmäßig 0.001; in einer 2D-Szene Pixel, 0.1</translation>
    </message>
    <message>
        <source>The one clip to reduce; the default is all of them</source>
        <translation>Der eine zu reduzierende Clip; Standard sind alle</translation>
    </message>
    <message>
        <source>Do not turn quaternion tracks into Euler curves</source>
        <translation>Quaternion-Spuren nicht in Euler-Kurven umwandeln</translation>
    </message>
    <message>
        <source>--view is &apos;%1&apos;; it must be %2, or YAW:PITCH</source>
        <translation>--view ist &apos;%1&apos;; erwartet wird %2 oder YAW:PITCH</translation>
    </message>
    <message>
        <source>--columns is &apos;%1&apos;; it must be a whole number above 0</source>
        <translation>--columns ist &apos;%1&apos;; erwartet wird eine ganze Zahl über 0</translation>
    </message>
    <message>
        <source>--level is &apos;%1&apos;; it must be from 1 to %2</source>
        <translation>--level ist &apos;%1&apos;; erwartet wird 1 bis %2</translation>
    </message>
    <message>
        <source>--size is &apos;%1&apos;; it must be WIDTHxHEIGHT, such as 960x540</source>
        <translation>--size ist &apos;%1&apos;; erwartet wird WIDTHxHEIGHT, etwa 960x540</translation>
    </message>
    <message>
        <source>--scale is for 2D scenes, and takes the place of --size and --view</source>
        <translation>--scale gilt für 2D-Szenen und ersetzt --size und --view</translation>
    </message>
    <message>
        <source>--scale is &apos;%1&apos;; it must be a number above 0</source>
        <translation>--scale ist &apos;%1&apos;; erwartet wird eine Zahl über 0</translation>
    </message>
    <message>
        <source>give --frame or --frames, not both</source>
        <translation>geben Sie --frame oder --frames an, nicht beides</translation>
    </message>
    <message>
        <source>Each frame is %1x%2 pixels, with the origin at %3,%4. Columns: %5</source>
        <translation>Jeder Frame hat %1x%2 Pixel, der Ursprung liegt bei %3,%4. Spalten: %5</translation>
    </message>
    <message>
        <source>The frame to draw; the default is the clip&apos;s first</source>
        <translation>Der zu zeichnende Frame; Standard ist der erste des Clips</translation>
    </message>
    <message>
        <source>Several frames, as for sample</source>
        <translation>Mehrere Frames, wie bei sample</translation>
    </message>
    <message>
        <source>Pixels for each frame; the default is 960x540</source>
        <translation>Pixel je Frame; Standard ist 960x540</translation>
    </message>
    <message>
        <source>For a 2D scene, the pixels drawn for each of its own; the default is 1</source>
        <translation>Bei einer 2D-Szene die gezeichneten Pixel je Szenenpixel; Standard ist 1</translation>
    </message>
    <message>
        <source>Draw every frame of the clip, side by side in one picture</source>
        <translation>Alle Frames des Clips nebeneinander in ein Bild zeichnen</translation>
    </message>
    <message>
        <source>The columns of a sheet</source>
        <translation>Die Spalten eines Sheets</translation>
    </message>
    <message>
        <source>front, back, left, right, top, or YAW:PITCH in degrees</source>
        <translation>front, back, left, right, top oder YAW:PITCH in Grad</translation>
    </message>
    <message>
        <source>Leave out the background and the grid, as is done for a 2D scene</source>
        <translation>Hintergrund und Raster weglassen, wie bei einer 2D-Szene</translation>
    </message>
    <message>
        <source>Dim the light, and show the textures that glow at night</source>
        <translation>Das Licht dämpfen und die nachts leuchtenden Texturen zeigen</translation>
    </message>
    <message>
        <source>The level of detail, from 1</source>
        <translation>Die Detailstufe, ab 1</translation>
    </message>
    <message>
        <source>Draw bones, lights and empty nodes, as is done for a file with no mesh</source>
        <translation>Knochen, Lichter und leere Knoten zeichnen, wie bei einer Datei ohne Mesh</translation>
    </message>
    <message>
        <source>give --show one of %1</source>
        <translation>geben Sie für --show eines von %1 an</translation>
    </message>
    <message>
        <source>give --frames or --seconds, not both</source>
        <translation>geben Sie --frames oder --seconds an, nicht beides</translation>
    </message>
    <message>
        <source>Evaluate a file&apos;s motion</source>
        <translation>Die Bewegung einer Datei auswerten</translation>
    </message>
    <message>
        <source>Numbers and FIRST:LAST[:STEP] ranges; the default is every whole frame</source>
        <translation>Zahlen und Bereiche FIRST:LAST[:STEP]; Standard ist jeder ganze Frame</translation>
    </message>
    <message>
        <source>The same, in seconds</source>
        <translation>Dasselbe in Sekunden</translation>
    </message>
    <message>
        <source>Do not guard names that a spreadsheet would run as a formula</source>
        <translation>Namen nicht absichern, die eine Tabellenkalkulation als Formel ausführen würde</translation>
    </message>
    <message>
        <source>An animation workstation.</source>
        <translation>Eine Animations-Workstation.</translation>
    </message>
    <message>
        <source>A project, or animated files to import as one scene.</source>
        <translation>Ein Projekt oder animierte Dateien, die als eine Szene importiert werden.</translation>
    </message>
    <message>
        <source>Compare the two files or folders that follow.</source>
        <translation>Die zwei folgenden Dateien oder Ordner vergleichen.</translation>
    </message>
    <message>
        <source>the files have nothing in common</source>
        <translation>die Dateien haben nichts gemeinsam</translation>
    </message>
    <message>
        <source>the meshes and lights of A, since B has none; nodes of the same name stood in</source>
        <translation>die Meshes und Lichter von A, da B keine hat; gleichnamige Knoten dienten als Ersatz</translation>
    </message>
    <message>
        <source>the meshes and lights of B, since A has none; nodes of the same name stood in</source>
        <translation>die Meshes und Lichter von B, da A keine hat; gleichnamige Knoten dienten als Ersatz</translation>
    </message>
    <message>
        <source>the nodes %1, which only %2 has</source>
        <translation>die Knoten %1, die nur %2 hat</translation>
    </message>
    <message>
        <source>&apos;%1&apos; plays at %2 frames a second in A, and at %3 in B</source>
        <translation>&apos;%1&apos; läuft in A mit %2 Frames pro Sekunde, in B mit %3</translation>
    </message>
    <message>
        <source>%1; the rest is compared frame for frame</source>
        <translation>%1; der Rest wird Frame für Frame verglichen</translation>
    </message>
    <message>
        <source>unbound motion was played on &apos;%1&apos;, in seconds</source>
        <translation>ungebundene Bewegung wurde auf &apos;%1&apos; abgespielt, in Sekunden</translation>
    </message>
    <message>
        <source>the clip &apos;%1&apos; was paired with &apos;%2&apos; from %3 to %4; a binding can pair them otherwise</source>
        <translation>der Clip &apos;%1&apos; wurde &apos;%2&apos; von %3 bis %4 zugeordnet; eine Bindung kann sie anders zuordnen</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>&apos;%1&apos; counts %2 frames a second in A and %3 in B</source>
        <translation>&apos;%1&apos; zählt in A %2 Frames pro Sekunde, in B %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; plays from %2 s to %3 s in A, and from %4 s to %5 s in B</source>
        <translation>&apos;%1&apos; läuft in A von %2 s bis %3 s, in B von %4 s bis %5 s</translation>
    </message>
    <message>
        <source>the clip &apos;%1&apos; is called &apos;%2&apos; in B</source>
        <translation>der Clip &apos;%1&apos; heißt in B &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the clip &apos;%1&apos; is only in A</source>
        <translation>der Clip &apos;%1&apos; ist nur in A</translation>
    </message>
    <message>
        <source>the clip &apos;%1&apos; is only in B</source>
        <translation>der Clip &apos;%1&apos; ist nur in B</translation>
    </message>
    <message>
        <source>the bindings differ, which shows only in an export to a format with no time</source>
        <translation>die Bindungen unterscheiden sich, was sich nur beim Export in ein Format ohne Zeit zeigt</translation>
    </message>
    <message>
        <source>the tint of &apos;%1&apos; differs by up to %2 of 255, worst at %3</source>
        <translation>die Tönung von &apos;%1&apos; weicht um bis zu %2 von 255 ab, am stärksten bei %3</translation>
    </message>
    <message>
        <source>the sprites come in another order, and are too many to tell whether that shows</source>
        <translation>die Sprites stehen in anderer Reihenfolge und sind zu viele, um zu sagen, ob man das sieht</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is behind &apos;%2&apos; in A, and in front of it in B</source>
        <translation>&apos;%1&apos; liegt in A hinter &apos;%2&apos;, in B davor</translation>
    </message>
    <message>
        <source>moves %1 further along %2 in B</source>
        <translation>bewegt sich in B auf %2 um %1 später</translation>
    </message>
    <message>
        <source>moves %1 sooner along %2 in B</source>
        <translation>bewegt sich in B auf %2 um %1 früher</translation>
    </message>
    <message>
        <source>runs one frame late in &apos;%1&apos; of B</source>
        <translation>läuft in &apos;%1&apos; von B einen Frame zu spät</translation>
    </message>
    <message>
        <source>runs one frame early in &apos;%1&apos; of B</source>
        <translation>läuft in &apos;%1&apos; von B einen Frame zu früh</translation>
    </message>
    <message>
        <source>runs %1 frames late in &apos;%2&apos; of B</source>
        <translation>läuft in &apos;%2&apos; von B %1 Frames zu spät</translation>
    </message>
    <message>
        <source>runs %1 frames early in &apos;%2&apos; of B</source>
        <translation>läuft in &apos;%2&apos; von B %1 Frames zu früh</translation>
    </message>
    <message>
        <source>up to %1 further off</source>
        <translation>zusätzlich bis zu %1 versetzt</translation>
    </message>
    <message>
        <source>up to %1 off</source>
        <translation>bis zu %1 versetzt</translation>
    </message>
    <message>
        <source>%1 (%2°)</source>
        <translation>%1 (%2°)</translation>
    </message>
    <message>
        <source>%1, but only beyond its keys, at %2</source>
        <translation>%1, aber nur jenseits der Keyframes, bei %2</translation>
    </message>
    <message>
        <source>%1, worst at %2</source>
        <translation>%1, am stärksten bei %2</translation>
    </message>
    <message>
        <source>follows %1 in A, but %2 in B</source>
        <translation>folgt in A %1, in B aber %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; %2: %3</source>
        <translation>&apos;%1&apos; %2: %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has another size: %2</source>
        <translation>&apos;%1&apos; hat eine andere Größe: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; aims elsewhere: 10 cm along its beam it is %2</source>
        <translation>&apos;%1&apos; zielt woandershin: Nach 10 cm ist der Strahl %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; deforms differently: %2</source>
        <translation>&apos;%1&apos; verformt sich anders: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2</source>
        <translation>&apos;%1&apos; ist %2</translation>
    </message>
    <message>
        <source>beyond the ends of &apos;%1&apos;, the two run on differently</source>
        <translation>jenseits der Enden von &apos;%1&apos; laufen die beiden verschieden weiter</translation>
    </message>
    <message>
        <source>parts with another name in B: %1</source>
        <translation>Teile mit anderem Namen in B: %1</translation>
    </message>
    <message>
        <source>the parts come in another order</source>
        <translation>die Teile stehen in anderer Reihenfolge</translation>
    </message>
    <message>
        <source>meshes: %1 in A, %2 in B</source>
        <translation>Meshes: %1 in A, %2 in B</translation>
    </message>
    <message>
        <source>nodes: %1 in A, %2 in B</source>
        <translation>Knoten: %1 in A, %2 in B</translation>
    </message>
    <message>
        <source>keys: %1 in A, %2 in B</source>
        <translation>Keyframes: %1 in A, %2 in B</translation>
    </message>
    <message>
        <source>triangles: %1 in A, %2 in B</source>
        <translation>Dreiecke: %1 in A, %2 in B</translation>
    </message>
    <message>
        <source>vertices: %1 in A, %2 in B</source>
        <translation>Vertices: %1 in A, %2 in B</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is drawn twice in one place in %2</source>
        <translation>&apos;%1&apos; wird in %2 zweimal an derselben Stelle gezeichnet</translation>
    </message>
    <message>
        <source>some of &apos;%1&apos; is only in %2</source>
        <translation>ein Teil von &apos;%1&apos; ist nur in %2</translation>
    </message>
    <message>
        <source>the light &apos;%1&apos; is only in %2</source>
        <translation>das Licht &apos;%1&apos; ist nur in %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is only in %2</source>
        <translation>&apos;%1&apos; ist nur in %2</translation>
    </message>
    <message>
        <source>the shape of &apos;%1&apos; differs by up to %2</source>
        <translation>die Form von &apos;%1&apos; weicht um bis zu %2 ab</translation>
    </message>
    <message>
        <source>on %1, %2</source>
        <translation>bei %1: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; shows in A but is hidden in B</source>
        <translation>&apos;%1&apos; ist in A sichtbar, in B aber ausgeblendet</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is hidden in A but shows in B</source>
        <translation>&apos;%1&apos; ist in A ausgeblendet, in B aber sichtbar</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1 is %2 in A and %3 in B</source>
        <translation>%1 ist in A %2 und in B %3</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>opaque</source>
        <translation>deckend</translation>
    </message>
    <message>
        <source>blended</source>
        <translation>überblendet</translation>
    </message>
    <message>
        <source>cut out below %1</source>
        <translation>ausgestanzt unter %1</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 von %2 bis %3</translation>
    </message>
    <message>
        <source>a point</source>
        <translation>ein Punktlicht</translation>
    </message>
    <message>
        <source>a spot</source>
        <translation>ein Spot</translation>
    </message>
    <message>
        <source>directional</source>
        <translation>gerichtet</translation>
    </message>
    <message>
        <source>a marker</source>
        <translation>ein Marker</translation>
    </message>
    <message>
        <source>its kind</source>
        <translation>die Art</translation>
    </message>
    <message>
        <source>its colour</source>
        <translation>die Farbe</translation>
    </message>
    <message>
        <source>its intensity</source>
        <translation>die Intensität</translation>
    </message>
    <message>
        <source>its cone, in degrees,</source>
        <translation>der Kegel in Grad</translation>
    </message>
    <message>
        <source>alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>drawing</source>
        <translation>das Zeichnen</translation>
    </message>
    <message>
        <source>drawing of back faces</source>
        <translation>das Zeichnen der Rückseiten</translation>
    </message>
    <message>
        <source>the depth test</source>
        <translation>der Tiefentest</translation>
    </message>
    <message>
        <source>the polygon offset</source>
        <translation>der Polygonversatz</translation>
    </message>
    <message>
        <source>its shadow</source>
        <translation>der Schatten</translation>
    </message>
    <message>
        <source>blocking of the camera</source>
        <translation>das Blockieren der Kamera</translation>
    </message>
    <message>
        <source>gloss</source>
        <translation>der Glanz</translation>
    </message>
    <message>
        <source>the light level</source>
        <translation>die Leuchtstärke</translation>
    </message>
    <message>
        <source>the manipulator</source>
        <translation>der Manipulator</translation>
    </message>
    <message>
        <source>the tooltip</source>
        <translation>der Tooltip</translation>
    </message>
    <message>
        <source>the colour</source>
        <translation>die Farbe</translation>
    </message>
    <message>
        <source>the glow</source>
        <translation>das Leuchten</translation>
    </message>
    <message>
        <source>lighting</source>
        <translation>die Beleuchtung</translation>
    </message>
    <message>
        <source>the texture &apos;%1&apos; is only in A</source>
        <translation>die Textur &apos;%1&apos; ist nur in A</translation>
    </message>
    <message>
        <source>the texture &apos;%1&apos; is only in B</source>
        <translation>die Textur &apos;%1&apos; ist nur in B</translation>
    </message>
    <message>
        <source>the texture is &apos;%1&apos; in A and &apos;%2&apos; in B</source>
        <translation>die Textur ist in A &apos;%1&apos; und in B &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the texture &apos;%1&apos; has other bytes, and its pixels cannot be read</source>
        <translation>die Textur &apos;%1&apos; hat andere Bytes, und ihre Pixel sind nicht lesbar</translation>
    </message>
    <message>
        <source>the texture &apos;%1&apos; is %2 by %3 pixels in A, and %4 by %5 in B</source>
        <translation>die Textur &apos;%1&apos; hat in A %2 × %3 Pixel, in B %4 × %5</translation>
    </message>
    <message>
        <source>the texture &apos;%1&apos; differs in %2 of its %3 pixels</source>
        <translation>die Textur &apos;%1&apos; weicht in %2 ihrer %3 Pixel ab</translation>
    </message>
    <message>
        <source>%1 to %2 m</source>
        <translation>%1 bis %2 m</translation>
    </message>
    <message>
        <source>the reach of the levels of detail</source>
        <translation>die Reichweite der Detailstufen</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the same vertices, but other faces between them</source>
        <translation>&apos;%1&apos; hat dieselben Vertices, aber andere Flächen dazwischen</translation>
    </message>
    <message>
        <source>some surfaces are cut into other triangles</source>
        <translation>einige Oberflächen sind in andere Dreiecke zerlegt</translation>
    </message>
    <message>
        <source>the UVs differ</source>
        <translation>die UVs unterscheiden sich</translation>
    </message>
    <message>
        <source>the vertex colours differ</source>
        <translation>die Vertexfarben unterscheiden sich</translation>
    </message>
    <message>
        <source>the normals differ, and so does the shading</source>
        <translation>die Normalen unterscheiden sich und damit auch die Schattierung</translation>
    </message>
    <message>
        <source>faces are turned inside out</source>
        <translation>Flächen sind umgestülpt</translation>
    </message>
    <message>
        <source>some parts have too many hide and show rules to try every combination</source>
        <translation>einige Teile haben zu viele Sichtbarkeitsregeln, um jede Kombination zu prüfen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has too many keys to try each one</source>
        <translation>&apos;%1&apos; hat zu viele Keyframes, um jeden zu prüfen</translation>
    </message>
    <message>
        <source>has Z up where A has Y</source>
        <translation>hat Z oben, wo A Y hat</translation>
    </message>
    <message>
        <source>has Y up where A has Z</source>
        <translation>hat Y oben, wo A Z hat</translation>
    </message>
    <message>
        <source>is mirrored along X</source>
        <translation>ist entlang X gespiegelt</translation>
    </message>
    <message>
        <source>is mirrored along Z</source>
        <translation>ist entlang Z gespiegelt</translation>
    </message>
    <message>
        <source>is mirrored along Y</source>
        <translation>ist entlang Y gespiegelt</translation>
    </message>
    <message>
        <source>has Y and Z swapped, which also mirrors it</source>
        <translation>hat Y und Z vertauscht und ist dadurch auch gespiegelt</translation>
    </message>
    <message>
        <source>faces the other way</source>
        <translation>zeigt in die Gegenrichtung</translation>
    </message>
    <message>
        <source>has Z up where A has Y, and faces the other way</source>
        <translation>hat Z oben, wo A Y hat, und zeigt in die Gegenrichtung</translation>
    </message>
    <message>
        <source>has X up where A has Y</source>
        <translation>hat X oben, wo A Y hat</translation>
    </message>
    <message>
        <source>has Y up where A has X</source>
        <translation>hat Y oben, wo A X hat</translation>
    </message>
    <message>
        <source>centimetres and metres</source>
        <translation>Zentimeter und Meter</translation>
    </message>
    <message>
        <source>millimetres and metres</source>
        <translation>Millimeter und Meter</translation>
    </message>
    <message>
        <source>inches and metres</source>
        <translation>Zoll und Meter</translation>
    </message>
    <message>
        <source>feet and metres</source>
        <translation>Fuß und Meter</translation>
    </message>
    <message>
        <source>inches and centimetres</source>
        <translation>Zoll und Zentimeter</translation>
    </message>
    <message>
        <source>is %1 times the size of A</source>
        <translation>ist %1-mal so groß wie A</translation>
    </message>
    <message>
        <source>%1, as if %2 were mixed up</source>
        <translation>%1, als wären %2 verwechselt worden</translation>
    </message>
    <message>
        <source>all of B %1; the rest is compared with that undone</source>
        <translation>ganz B %1; für den weiteren Vergleich wird das herausgerechnet</translation>
    </message>
    <message>
        <source>, and </source>
        <translation>, und </translation>
    </message>
    <message>
        <source>Unrelated</source>
        <translation>Ohne Bezug</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Achsen</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegelung</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Framerate</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Timing</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>Sichtbarkeit</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Manipulator</source>
        <translation>Manipulator</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textur</translation>
    </message>
    <message>
        <source>UVs</source>
        <translation>UVs</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>Frame %1</translation>
    </message>
    <message>
        <source>frame %1 of &apos;%2&apos;</source>
        <translation>Frame %1 von &apos;%2&apos;</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; has more than the limit of %2 frames; bind a shorter range</source>
        <translation>Clip &apos;%1&apos; überschreitet die Grenze von %2 Frames; binden Sie einen kürzeren Bereich</translation>
    </message>
    <message>
        <source>a cycle of &apos;%1&apos; is longer than the limit of %2 frames</source>
        <translation>ein Zyklus von &apos;%1&apos; überschreitet die Grenze von %2 Frames</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>an unmeasurable distance</source>
        <translation>ein nicht messbarer Abstand</translation>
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
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>Clips can be shared only between skeletons with the same bones in the same places.</source>
        <translation>Clips lassen sich nur zwischen Skeletten mit denselben Knochen an denselben Stellen austauschen.</translation>
    </message>
    <message>
        <source>bones of the reference skeleton are missing: %1</source>
        <translation>Knochen des Referenzskeletts fehlen: %1</translation>
    </message>
    <message>
        <source>bones have other parents than in the reference skeleton: %1</source>
        <translation>Knochen haben andere Elternknoten als im Referenzskelett: %1</translation>
    </message>
    <message>
        <source>bones are not in the reference skeleton: %1</source>
        <translation>Knochen kommen im Referenzskelett nicht vor: %1</translation>
    </message>
    <message>
        <source>The rules file sets this budget.</source>
        <translation>Die Regeldatei legt dieses Budget fest.</translation>
    </message>
    <message>
        <source>there are %1 bones, and the budget is %2</source>
        <translation>es gibt %1 Knochen, und das Budget beträgt %2</translation>
    </message>
    <message>
        <source>there are %1 triangles, and the budget is %2</source>
        <translation>es gibt %1 Dreiecke, und das Budget beträgt %2</translation>
    </message>
    <message>
        <source>the texture &apos;%4&apos; is %1 by %2 pixels, and the budget is %3</source>
        <translation>die Textur &apos;%4&apos; hat %1 × %2 Pixel, und das Budget beträgt %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is unknown here; use %2</source>
        <translation>&apos;%1&apos; ist hier unbekannt; verwenden Sie %2</translation>
    </message>
    <message>
        <source>a severity must be &quot;hint&quot;, &quot;warning&quot; or &quot;error&quot;</source>
        <translation>ein Schweregrad muss &quot;hint&quot;, &quot;warning&quot; oder &quot;error&quot; sein</translation>
    </message>
    <message>
        <source>the budget &apos;%1&apos; must be a whole number, from 0 up</source>
        <translation>das Budget &apos;%1&apos; muss eine ganze Zahl ab 0 sein</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be text</source>
        <translation>&apos;%1&apos; muss Text sein</translation>
    </message>
    <message>
        <source>a suppression must be a check&apos;s id, or an object with any of id, file and node</source>
        <translation>eine Ausnahme muss die id einer Prüfung sein oder ein Objekt mit beliebigen der Felder id, file und node</translation>
    </message>
    <message>
        <source>the reference skeleton &apos;%1&apos; cannot be read: %2</source>
        <translation>das Referenzskelett &apos;%1&apos; kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>the reference skeleton &apos;%1&apos; has no bones</source>
        <translation>das Referenzskelett &apos;%1&apos; hat keine Knochen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a number above zero</source>
        <translation>&apos;%1&apos; muss eine Zahl über null sein</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be an object in { }</source>
        <translation>&apos;%1&apos; muss ein Objekt in { } sein</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a list in [ ]</source>
        <translation>&apos;%1&apos; muss eine Liste in [ ] sein</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no format that can be written; &apos;keyloom-cli formats&apos; lists them</source>
        <translation>&apos;%1&apos; ist kein schreibbares Format; &apos;keyloom-cli formats&apos; listet sie auf</translation>
    </message>
    <message>
        <source>a rules file must be a JSON object</source>
        <translation>eine Regeldatei muss ein JSON-Objekt sein</translation>
    </message>
    <message>
        <source>curves of %1 have keys but never change (%2 in all)</source>
        <translation>Kurven von %1 haben Keyframes, ändern sich aber nie (insgesamt %2)</translation>
    </message>
    <message>
        <source>They cost memory and time, and hide the curves that matter.</source>
        <translation>Sie kosten Speicher und Zeit und verdecken die wichtigen Kurven.</translation>
    </message>
    <message>
        <source>Keep One Key of Each</source>
        <translation>Je einen Keyframe behalten</translation>
    </message>
    <message>
        <source>curves of %1 drive a property that the node does not have (%2 in all)</source>
        <translation>Kurven von %1 steuern eine Eigenschaft, die der Knoten nicht hat (insgesamt %2)</translation>
    </message>
    <message>
        <source>Whatever was animated there does not play.</source>
        <translation>Was dort animiert wurde, wird nicht abgespielt.</translation>
    </message>
    <message>
        <source>Delete the Curves</source>
        <translation>Kurven löschen</translation>
    </message>
    <message>
        <source>on frame %1</source>
        <translation>in Frame %1</translation>
    </message>
    <message>
        <source>on frame %1 and %2 more</source>
        <translation>in Frame %1 und %2 weiteren</translation>
    </message>
    <message>
        <source>the rotation of &apos;%1&apos; flips %2 of &apos;%3&apos;</source>
        <translation>die Rotation von &apos;%1&apos; hat einen Sprung %2 von &apos;%3&apos;</translation>
    </message>
    <message>
        <source>Between the two keys it whips the long way round, which shows in slow motion, motion blur and at other frame rates.</source>
        <translation>Zwischen den beiden Keyframes wirbelt sie den langen Weg herum, was in Zeitlupe, bei Bewegungsunschärfe und bei anderen Frameraten auffällt.</translation>
    </message>
    <message>
        <source>the quaternion of &apos;%1&apos; changes sign %2 of &apos;%3&apos;</source>
        <translation>das Quaternion von &apos;%1&apos; wechselt das Vorzeichen %2 von &apos;%3&apos;</translation>
    </message>
    <message>
        <source>Whatever blends its four numbers one by one turns the long way round there.</source>
        <translation>Was seine vier Zahlen einzeln interpoliert, dreht dort den langen Weg herum.</translation>
    </message>
    <message>
        <source>Repair the Flips</source>
        <translation>Sprünge reparieren</translation>
    </message>
    <message>
        <source>%1 of &apos;%2&apos; jumps out and back %3 of &apos;%4&apos;</source>
        <translation>%1 von &apos;%2&apos; springt hin und zurück %3 von &apos;%4&apos;</translation>
    </message>
    <message>
        <source>A single stray frame shows as a flicker, and usually comes from bad capture.</source>
        <translation>Ein einzelner Ausreißer-Frame zeigt sich als Flackern und stammt meist aus einer fehlerhaften Aufnahme.</translation>
    </message>
    <message>
        <source>Flatten the Spikes</source>
        <translation>Spitzen glätten</translation>
    </message>
    <message>
        <source>%1 of &apos;%2&apos; jumps where &apos;%3&apos; starts again</source>
        <translation>%1 von &apos;%2&apos; springt dort, wo &apos;%3&apos; von vorn beginnt</translation>
    </message>
    <message>
        <source>The jump shows on every lap; Blend Loop Seam in the Tools menu closes it.</source>
        <translation>Der Sprung zeigt sich bei jedem Durchlauf; „Schleifennaht angleichen“ im Menü „Werkzeuge“ behebt ihn.</translation>
    </message>
    <message>
        <source>vertices of &apos;%1&apos; have no weight on any bone (%2 in all)</source>
        <translation>Vertices von &apos;%1&apos; haben für keinen Knochen ein Gewicht (insgesamt %2)</translation>
    </message>
    <message>
        <source>They stay behind as the skeleton moves, or collapse to the origin in an engine.</source>
        <translation>Sie bleiben zurück, wenn sich das Skelett bewegt, oder fallen in einer Engine im Ursprung zusammen.</translation>
    </message>
    <message>
        <source>vertices of &apos;%1&apos; have weights that do not add up to 1 (%2 in all)</source>
        <translation>Vertices von &apos;%1&apos; haben Gewichte, deren Summe nicht 1 ist (insgesamt %2)</translation>
    </message>
    <message>
        <source>Keyloom divides by the sum, but an engine that does not will pull them out of shape.</source>
        <translation>Keyloom teilt durch die Summe, aber eine Engine, die das nicht tut, verzerrt sie.</translation>
    </message>
    <message>
        <source>Normalise the Weights</source>
        <translation>Gewichte normalisieren</translation>
    </message>
    <message>
        <source>triangles of %1 have no area (%2 in all)</source>
        <translation>Dreiecke von %1 haben keine Fläche (insgesamt %2)</translation>
    </message>
    <message>
        <source>They draw nothing, and can upset normals, collision and baking.</source>
        <translation>Sie zeichnen nichts und können Normalen, Kollisionen und das Backen stören.</translation>
    </message>
    <message>
        <source>Remove the Triangles</source>
        <translation>Dreiecke entfernen</translation>
    </message>
    <message>
        <source>the texture &apos;%1&apos; is missing</source>
        <translation>die Textur &apos;%1&apos; fehlt</translation>
    </message>
    <message>
        <source>What uses it is drawn grey, or not at all.</source>
        <translation>Was sie verwendet, wird grau oder gar nicht gezeichnet.</translation>
    </message>
    <message>
        <source>the skeleton measures %1, so the file&apos;s unit may be wrong</source>
        <translation>das Skelett misst %1, daher ist die Einheit der Datei möglicherweise falsch</translation>
    </message>
    <message>
        <source>the scene measures %1, so the file&apos;s unit may be wrong</source>
        <translation>die Szene misst %1, daher ist die Einheit der Datei möglicherweise falsch</translation>
    </message>
    <message>
        <source>It will arrive at the wrong size elsewhere, and every tolerance in metres will be off by as much.</source>
        <translation>Anderswo stimmt dann die Größe nicht, und jede Toleranz in Metern weicht ebenso stark ab.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a negative scale, and the joint &apos;%2&apos; lies below it</source>
        <translation>&apos;%1&apos; hat eine negative Skalierung, und das Gelenk &apos;%2&apos; liegt darunter</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is scaled unevenly, and the joint &apos;%2&apos; lies below it</source>
        <translation>&apos;%1&apos; ist ungleichmäßig skaliert, und das Gelenk &apos;%2&apos; liegt darunter</translation>
    </message>
    <message>
        <source>Engines that keep only a move, a turn and a scale for each joint will shear or flip the skin.</source>
        <translation>Engines, die je Gelenk nur Verschiebung, Drehung und Skalierung speichern, scheren oder spiegeln den Skin.</translation>
    </message>
    <message>
        <source>%2 nodes are named &apos;%1&apos;</source>
        <translation>%2 Knoten heißen &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Programs that match tracks and bones by name will move the wrong one.</source>
        <translation>Programme, die Spuren und Knochen nach Namen zuordnen, bewegen dann den falschen.</translation>
    </message>
    <message>
        <source>Number the Others</source>
        <translation>Die anderen nummerieren</translation>
    </message>
    <message>
        <source>no dataref moves this part; key its motion and bind it first</source>
        <translation>kein Dataref bewegt dieses Teil; animieren und binden Sie es zuerst</translation>
    </message>
    <message>
        <source>its motion loops on &apos;%1&apos;, so a drag has no ends; bind it to a dataref, with ends that hold</source>
        <translation>seine Bewegung läuft auf &apos;%1&apos; als Schleife, daher hat das Ziehen keine Enden; binden Sie sie an ein Dataref, mit Enden auf „Halten“</translation>
    </message>
    <message>
        <source>it slides and does not turn; use a drag along an axis</source>
        <translation>es gleitet und dreht sich nicht; verwenden Sie Ziehen entlang einer Achse</translation>
    </message>
    <message>
        <source>it turns and does not slide; use a drag round a hinge</source>
        <translation>es dreht sich und gleitet nicht; verwenden Sie Ziehen um ein Scharnier</translation>
    </message>
    <message>
        <source>&apos;%1&apos; moves it in more than one way, and a drag follows one slide or one hinge</source>
        <translation>&apos;%1&apos; bewegt es auf mehrere Arten, das Ziehen folgt aber nur einer Schiene oder einem Scharnier</translation>
    </message>
    <message>
        <source>its path under &apos;%1&apos; bends or turns back, so a place on it does not give one value</source>
        <translation>seine Bahn unter &apos;%1&apos; krümmt sich oder kehrt um, daher ergibt eine Stelle darauf keinen eindeutigen Wert</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>there is no DataRefs.txt or Commands.txt here; choose X-Plane&apos;s folder, or its Resources/plugins</source>
        <translation>hier gibt es weder DataRefs.txt noch Commands.txt; wählen Sie den Ordner von X-Plane oder darin Resources/plugins</translation>
    </message>
    <message>
        <source>nothing was removed, because it is in use by %1</source>
        <translation>nichts wurde entfernt, da es von %1 verwendet wird</translation>
    </message>
    <message>
        <source>the atlas&apos;s sheet, &apos;%1&apos;, is not beside it</source>
        <translation>das Sheet des Atlas, &apos;%1&apos;, liegt nicht im selben Ordner</translation>
    </message>
    <message>
        <source>the pictures do not fit on a sheet of %1 by %1 pixels</source>
        <translation>die Bilder passen nicht auf ein Sheet mit %1 × %1 Pixeln</translation>
    </message>
    <message>
        <source>packing needs two or more loose images</source>
        <translation>zum Packen sind mindestens zwei lose Bilder nötig</translation>
    </message>
    <message>
        <source>&apos;%1&apos; drives this channel already</source>
        <translation>&apos;%1&apos; steuert diesen Kanal bereits</translation>
    </message>
    <message>
        <source>There are no keys to paste. Select some and copy them first.</source>
        <translation>Es gibt keine Keyframes zum Einfügen. Wählen Sie zuerst welche aus und kopieren Sie sie.</translation>
    </message>
    <message>
        <source>Nothing was pasted, because the keys on the clipboard are damaged.</source>
        <translation>Nichts wurde eingefügt, da die Keyframes in der Zwischenablage beschädigt sind.</translation>
    </message>
    <message>
        <source>Nothing was pasted: %1 curves were copied, but the channel list has %2 chosen.</source>
        <translation>Nichts wurde eingefügt: %1 Kurven wurden kopiert, in der Kanalliste sind aber %2 gewählt.</translation>
    </message>
    <message>
        <source>Nothing was pasted: %1 is part of a spherical rotation, which takes only a whole one.</source>
        <translation>Nichts wurde eingefügt: %1 gehört zu einer sphärischen Rotation, die sich nur als Ganzes einfügen lässt.</translation>
    </message>
    <message>
        <source>no node is named &apos;%1&apos;</source>
        <translation>kein Knoten heißt &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the copied rotation is &quot;%1&quot;, but that of &apos;%2&apos; is &quot;%3&quot;</source>
        <translation>die kopierte Rotation ist &quot;%1&quot;, die von &apos;%2&apos; aber &quot;%3&quot;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no channel %2</source>
        <translation>&apos;%1&apos; hat keinen Kanal %2</translation>
    </message>
    <message>
        <source>Nothing was pasted: %1.</source>
        <translation>Nichts wurde eingefügt: %1.</translation>
    </message>
    <message>
        <source>Nothing was pasted: the copied keys are on frames, but this clip&apos;s are on a control.</source>
        <translation>Nichts wurde eingefügt: Die kopierten Keyframes liegen auf Frames, die dieses Clips aber auf einem Regler.</translation>
    </message>
    <message>
        <source>Nothing was pasted: the copied keys are on a control, but this clip&apos;s are on frames.</source>
        <translation>Nichts wurde eingefügt: Die kopierten Keyframes liegen auf einem Regler, die dieses Clips aber auf Frames.</translation>
    </message>
    <message>
        <source>Some keys were left out: %1.</source>
        <translation>Einige Keyframes wurden weggelassen: %1.</translation>
    </message>
    <message>
        <source>The keys keep their frames, so they play at %1 fps instead of %2.</source>
        <translation>Die Keyframes behalten ihre Frames und laufen daher mit %1 statt %2 fps.</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Nothing was changed, because the numbers would grow too large.</source>
        <translation>Nichts wurde geändert, da die Zahlen zu groß würden.</translation>
    </message>
    <message>
        <source>One key was replaced by another.</source>
        <translation>Ein Keyframe wurde durch einen anderen ersetzt.</translation>
    </message>
    <message>
        <source>%1 keys were replaced by others.</source>
        <translation>%1 Keyframes wurden durch andere ersetzt.</translation>
    </message>
    <message>
        <source>The keys cannot take less than no time.</source>
        <translation>Die Keyframes können keine negative Dauer haben.</translation>
    </message>
    <message>
        <source>Pan (drag)</source>
        <translation>Ansicht verschieben (ziehen)</translation>
    </message>
    <message>
        <source>Zoom Time and Value (drag)</source>
        <translation>Zeit und Wert zoomen (ziehen)</translation>
    </message>
    <message>
        <source>Zoom to a Box (drag)</source>
        <translation>Auf Rahmen zoomen (ziehen)</translation>
    </message>
    <message>
        <source>Scrub (drag)</source>
        <translation>Scrubben (ziehen)</translation>
    </message>
    <message>
        <source>Use the Move or Scale Tool (drag)</source>
        <translation>Werkzeug Verschieben oder Skalieren nutzen (ziehen)</translation>
    </message>
    <message>
        <source>Add a Box to the Selection (drag)</source>
        <translation>Rahmen zur Auswahl hinzufügen (ziehen)</translation>
    </message>
    <message>
        <source>Take a Box from the Selection (drag)</source>
        <translation>Rahmen von Auswahl abziehen (ziehen)</translation>
    </message>
    <message>
        <source>Lasso (drag)</source>
        <translation>Lasso (ziehen)</translation>
    </message>
    <message>
        <source>Select or Deselect a Key (click)</source>
        <translation>Keyframe aus- oder abwählen (klicken)</translation>
    </message>
    <message>
        <source>Select a Frame&apos;s Keys (click)</source>
        <translation>Keyframes eines Frames auswählen (klicken)</translation>
    </message>
    <message>
        <source>Insert a Key at the Pointer (click)</source>
        <translation>Keyframe am Mauszeiger einfügen (klicken)</translation>
    </message>
    <message>
        <source>Fine Motion (hold)</source>
        <translation>Feinbewegung (halten)</translation>
    </message>
    <message>
        <source>Invert Snapping (hold)</source>
        <translation>Einrasten umkehren (halten)</translation>
    </message>
    <message>
        <source>Hold to One Axis (hold)</source>
        <translation>Auf eine Achse beschränken (halten)</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a key</source>
        <translation>&apos;%1&apos; ist keine Taste</translation>
    </message>
    <message>
        <source>the keymap is not valid JSON: %1</source>
        <translation>die Tastenbelegung ist kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>this is not a Keyloom keymap</source>
        <translation>dies ist keine Keyloom-Tastenbelegung</translation>
    </message>
    <message>
        <source>the keymap has version %1, and this Keyloom reads up to version %2</source>
        <translation>die Tastenbelegung hat Version %1, dieses Keyloom liest aber nur bis Version %2</translation>
    </message>
    <message>
        <source>the binding of &apos;%1&apos; is not a list</source>
        <translation>die Belegung von &apos;%1&apos; ist keine Liste</translation>
    </message>
    <message>
        <source>in the binding of &apos;%1&apos;: %2</source>
        <translation>in der Belegung von &apos;%1&apos;: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not Shift, Ctrl, Alt or Meta</source>
        <translation>&apos;%1&apos; ist nicht Shift, Ctrl, Alt oder Meta</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a mouse button with keys to hold, such as Alt+Middle or K+Left</source>
        <translation>&apos;%1&apos; ist keine Maustaste mit zu haltenden Tasten wie Alt+Middle oder K+Left</translation>
    </message>
    <message>
        <source>nothing moves it yet; key its motion first</source>
        <translation>es wird noch von nichts bewegt; animieren Sie es zuerst</translation>
    </message>
    <message>
        <source>Any of these, with semicolons between them: %1</source>
        <translation>Beliebige davon, durch Semikolons getrennt: %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was not understood. %2</source>
        <translation>&apos;%1&apos; wurde nicht verstanden. %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a range of distances, such as 0:500</source>
        <translation>&apos;%1&apos; ist kein Entfernungsbereich wie 0:500</translation>
    </message>
    <message>
        <source>each attached file has its own levels of detail; open it alone to change them</source>
        <translation>jede angehängte Datei hat eigene Detailstufen; öffnen Sie sie einzeln, um diese zu ändern</translation>
    </message>
    <message>
        <source>this number follows the part&apos;s motion; turn that off to type one</source>
        <translation>diese Zahl folgt der Bewegung des Teils; schalten Sie das aus, um eine einzugeben</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Follow the motion</source>
        <translation>Der Bewegung folgen</translation>
    </message>
    <message>
        <source>Tooltip</source>
        <translation>Tooltip</translation>
    </message>
    <message>
        <source>Wheel and detents</source>
        <translation>Mausrad und Rasten</translation>
    </message>
    <message>
        <source>Shown again by</source>
        <translation>Eingeblendet durch</translation>
    </message>
    <message>
        <source>Hidden by</source>
        <translation>Ausgeblendet durch</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Light level</source>
        <translation>Leuchtstärke</translation>
    </message>
    <message>
        <source>A dataref that sets how brightly the lit texture glows</source>
        <translation>Ein Dataref, das bestimmt, wie hell die Leuchttextur leuchtet</translation>
    </message>
    <message>
        <source>Dark at</source>
        <translation>Dunkel bei</translation>
    </message>
    <message>
        <source>Bright at</source>
        <translation>Hell bei</translation>
    </message>
    <message>
        <source>Level of detail</source>
        <translation>Detailstufe</translation>
    </message>
    <message>
        <source>The distances in metres at which it is drawn, such as 0:500. Empty means always.</source>
        <translation>Die Entfernungen in Metern, bei denen es gezeichnet wird, etwa 0:500. Leer bedeutet immer.</translation>
    </message>
    <message>
        <source>Transparency</source>
        <translation>Transparenz</translation>
    </message>
    <message>
        <source>Opaque</source>
        <translation>Deckend</translation>
    </message>
    <message>
        <source>Cut out</source>
        <translation>Ausgestanzt</translation>
    </message>
    <message>
        <source>Blended</source>
        <translation>Überblendet</translation>
    </message>
    <message>
        <source>Cut below</source>
        <translation>Ausstanzen unter</translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation>Glanz</translation>
    </message>
    <message>
        <source>Polygon offset</source>
        <translation>Polygonversatz</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Gezeichnet</translation>
    </message>
    <message>
        <source>Two-sided</source>
        <translation>Zweiseitig</translation>
    </message>
    <message>
        <source>Casts a shadow</source>
        <translation>Wirft Schatten</translation>
    </message>
    <message>
        <source>Stops the camera</source>
        <translation>Blockiert die Kamera</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number</source>
        <translation>&apos;%1&apos; ist keine Zahl</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not among the choices</source>
        <translation>&apos;%1&apos; steht nicht zur Auswahl</translation>
    </message>
    <message>
        <source>Moved by</source>
        <translation>Bewegt durch</translation>
    </message>
    <message>
        <source>The dataref that drives this part&apos;s keys</source>
        <translation>Das Dataref, das die Keyframes dieses Teils steuert</translation>
    </message>
    <message>
        <source>on &apos;%1&apos;, %2</source>
        <translation>bei &apos;%1&apos;: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not apply here; choose a manipulator that has it</source>
        <translation>&apos;%1&apos; gilt hier nicht; wählen Sie einen Manipulator, der das bietet</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is scaled to nothing here, so its pivot cannot be changed</source>
        <translation>&apos;%1&apos; ist hier auf null skaliert, daher lässt sich der Drehpunkt nicht ändern</translation>
    </message>
    <message>
        <source>there is no pose on the clipboard</source>
        <translation>in der Zwischenablage ist keine Pose</translation>
    </message>
    <message>
        <source>nothing was pasted, because this scene has no node named %1</source>
        <translation>nichts wurde eingefügt, da diese Szene keinen Knoten namens %1 hat</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Gelenk</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Empty</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is scaled to nothing here, so nothing can keep its place below it</source>
        <translation>&apos;%1&apos; ist hier auf null skaliert, daher kann darunter nichts seinen Platz behalten</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot hang below itself or one of its own children</source>
        <translation>&apos;%1&apos; kann weder sich selbst noch einem eigenen Kindknoten untergeordnet werden</translation>
    </message>
    <message>
        <source>nodes would be nested more than %1 deep</source>
        <translation>die Knoten wären tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>select a sprite first</source>
        <translation>wählen Sie zuerst ein Sprite aus</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Apply to</source>
        <translation>Anwenden auf</translation>
    </message>
    <message>
        <source>Selected keys</source>
        <translation>Ausgewählte Keyframes</translation>
    </message>
    <message>
        <source>Selected nodes</source>
        <translation>Ausgewählte Knoten</translation>
    </message>
    <message>
        <source>Whole clip</source>
        <translation>Ganzen Clip</translation>
    </message>
    <message>
        <source>there are no curves to work on; open an animated file, or set some keys</source>
        <translation>es gibt keine Kurven zum Bearbeiten; öffnen Sie eine animierte Datei oder setzen Sie Keyframes</translation>
    </message>
    <message>
        <source>no keys are selected</source>
        <translation>es sind keine Keyframes ausgewählt</translation>
    </message>
    <message>
        <source>no selected node has a curve in this clip</source>
        <translation>kein ausgewählter Knoten hat in diesem Clip eine Kurve</translation>
    </message>
    <message>
        <source>Move what is left to frame 0</source>
        <translation>Rest auf Frame 0 verschieben</translation>
    </message>
    <message>
        <source>Trim Clip</source>
        <translation>Clip zuschneiden</translation>
    </message>
    <message>
        <source>Cuts off all keys outside a range. The motion inside it stays.</source>
        <translation>Schneidet alle Keyframes außerhalb eines Bereichs ab. Die Bewegung darin bleibt erhalten.</translation>
    </message>
    <message>
        <source>fps</source>
        <translation>fps</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Put dense keys on the new frames</source>
        <translation>Dichte Keyframes auf die neuen Frames legen</translation>
    </message>
    <message>
        <source>Retime Clip</source>
        <translation>Clip-Timing ändern</translation>
    </message>
    <message>
        <source>Gives a clip another frame rate or speed, or a control&apos;s motion another range of values.</source>
        <translation>Gibt einem Clip eine andere Framerate oder ein anderes Tempo oder der Bewegung eines Reglers einen anderen Wertebereich.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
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
        <translation>Quaternionen in Euler-Kurven umwandeln</translation>
    </message>
    <message>
        <source>Reduce Keys</source>
        <translation>Keyframes reduzieren</translation>
    </message>
    <message>
        <source>Turns dense keys into few Bezier keys. On no frame does a joint or vertex move further than the tolerance.</source>
        <translation>Macht aus dichten Keyframes wenige Bézier-Keyframes. In keinem Frame verschiebt sich ein Gelenk oder Vertex um mehr als die Toleranz.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Smooth (Gaussian)</source>
        <translation>Glätten (Gauß)</translation>
    </message>
    <message>
        <source>Averages each key with those around it. It never overshoots, and it softens peaks.</source>
        <translation>Mittelt jeden Keyframe mit seinen Nachbarn. Schwingt nie über und rundet Spitzen ab.</translation>
    </message>
    <message>
        <source>Cutoff</source>
        <translation>Grenzfrequenz</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>Smooth (Butterworth)</source>
        <translation>Glätten (Butterworth)</translation>
    </message>
    <message>
        <source>Removes jitter that is faster than the cutoff, and keeps slower motion at its full size.</source>
        <translation>Entfernt Zittern oberhalb der Grenzfrequenz und erhält langsamere Bewegung in voller Größe.</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Blend to Neighbours</source>
        <translation>An Nachbarn angleichen</translation>
    </message>
    <message>
        <source>Slides the selected keys towards the value of the key before them (left) or after them (right).</source>
        <translation>Schiebt die ausgewählten Keyframes zum Wert des Keyframes davor (links) oder danach (rechts).</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Bake Keys</source>
        <translation>Keyframes backen</translation>
    </message>
    <message>
        <source>Replaces curves with evenly spaced linear keys.</source>
        <translation>Ersetzt Kurven durch gleichmäßig verteilte lineare Keyframes.</translation>
    </message>
    <message>
        <source>Keep spins between distant keys</source>
        <translation>Umdrehungen zwischen entfernten Keyframes behalten</translation>
    </message>
    <message>
        <source>Repair Euler Flips</source>
        <translation>Euler-Sprünge reparieren</translation>
    </message>
    <message>
        <source>Makes rotations take the short way between keys. The pose on every key stays the same.</source>
        <translation>Lässt Rotationen zwischen Keyframes den kurzen Weg nehmen. Die Pose auf jedem Keyframe bleibt gleich.</translation>
    </message>
    <message>
        <source>a 2D node turns by one angle, which has no other form</source>
        <translation>ein 2D-Knoten dreht sich um einen einzigen Winkel, der keine andere Form hat</translation>
    </message>
    <message>
        <source>no node is selected</source>
        <translation>kein Knoten ist ausgewählt</translation>
    </message>
    <message>
        <source>this clip moves no node</source>
        <translation>dieser Clip bewegt keinen Knoten</translation>
    </message>
    <message>
        <source>the rotation has that form already</source>
        <translation>die Rotation hat diese Form bereits</translation>
    </message>
    <message>
        <source>Rewrote the rotation of %1, in every clip. %2 keys became %3.</source>
        <translation>Rotation von %1 in allen Clips umgerechnet. Aus %2 Keyframes wurden %3.</translation>
    </message>
    <message>
        <source>Euler, in the safest order</source>
        <translation>Euler, in der sichersten Reihenfolge</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Change Rotation Form</source>
        <translation>Rotationsform ändern</translation>
    </message>
    <message>
        <source>Rewrites a rotation in another Euler order, as a quaternion, or as an axis and angle. The motion stays.</source>
        <translation>Rechnet eine Rotation in eine andere Euler-Reihenfolge, ein Quaternion oder Achse und Winkel um. Die Bewegung bleibt erhalten.</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>The best cycle runs from %1 to %2. Its two ends are %3 apart on average.</source>
        <translation>Der beste Zyklus reicht von %1 bis %2. Seine Enden liegen im Mittel %3 auseinander.</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Mindestlänge</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Höchstlänge</translation>
    </message>
    <message>
        <source>Trim the clip to it</source>
        <translation>Clip darauf zuschneiden</translation>
    </message>
    <message>
        <source>Find Best Cycle</source>
        <translation>Besten Zyklus finden</translation>
    </message>
    <message>
        <source>Finds the stretch whose two ends are most alike in pose and velocity. Play to judge it.</source>
        <translation>Findet den Abschnitt, dessen Enden sich in Pose und Geschwindigkeit am meisten gleichen. Zum Beurteilen abspielen.</translation>
    </message>
    <message>
        <source>Blend over</source>
        <translation>Angleichen über</translation>
    </message>
    <message>
        <source>Keep the root&apos;s travel</source>
        <translation>Fortbewegung der Wurzel behalten</translation>
    </message>
    <message>
        <source>Blend Loop Seam</source>
        <translation>Schleifennaht angleichen</translation>
    </message>
    <message>
        <source>Bends the end of the clip so that it meets the start in pose and in velocity.</source>
        <translation>Biegt das Ende des Clips so, dass es in Pose und Geschwindigkeit an den Anfang anschließt.</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>Wurzel</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>The steady advance</source>
        <translation>Stetigen Vorschub</translation>
    </message>
    <message>
        <source>All ground motion</source>
        <translation>Alle Bodenbewegung</translation>
    </message>
    <message>
        <source>Move it to a Root Motion node</source>
        <translation>Auf einen Root-Motion-Knoten übertragen</translation>
    </message>
    <message>
        <source>Remove or Extract Root Travel</source>
        <translation>Root Motion entfernen oder extrahieren</translation>
    </message>
    <message>
        <source>Makes the clip play in place, or moves its travel to a node of its own for a game engine.</source>
        <translation>Lässt den Clip auf der Stelle laufen oder überträgt seine Fortbewegung für eine Game-Engine auf einen eigenen Knoten.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Verschieben %1</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Drehen %1</translation>
    </message>
    <message>
        <source>Offset a Range</source>
        <translation>Bereich versetzen</translation>
    </message>
    <message>
        <source>Moves or turns the selected nodes over a range, along the world&apos;s axes, and fades that out on each side.</source>
        <translation>Verschiebt oder dreht die ausgewählten Knoten über einen Bereich entlang der Weltachsen und lässt das zu beiden Seiten ausklingen.</translation>
    </message>
    <message>
        <source>Hold it as at</source>
        <translation>Halten wie</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Am Anfang</translation>
    </message>
    <message>
        <source>The middle</source>
        <translation>In der Mitte</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Am Ende</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>Hold its rotation too</source>
        <translation>Auch Rotation halten</translation>
    </message>
    <message>
        <source>Pin a Foot</source>
        <translation>Fuß fixieren</translation>
    </message>
    <message>
        <source>Holds the selected foot or hand still over a range, by turning the bones above it.</source>
        <translation>Hält den ausgewählten Fuß oder die Hand über einen Bereich still, indem die Knochen darüber gedreht werden.</translation>
    </message>
    <message>
        <source>%1 is locked, so it was not changed. Click its padlock to unlock it.</source>
        <translation>%1 ist gesperrt und wurde nicht geändert. Klicken Sie zum Entsperren auf das Schloss.</translation>
    </message>
    <message>
        <source>%1 channels, from %2 on, are locked, so they were not changed. Click a padlock to unlock one.</source>
        <translation>%1 Kanäle, ab %2, sind gesperrt und wurden nicht geändert. Klicken Sie zum Entsperren auf das jeweilige Schloss.</translation>
    </message>
    <message>
        <source>%1 of &apos;%2&apos;</source>
        <translation>%1 von &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the attachment&apos;s place</source>
        <translation>die Position des Anhangs</translation>
    </message>
    <message>
        <source>an aircraft must start with the lines I, 1100 Version and ACF; save an older one again in Plane Maker</source>
        <translation>ein Flugzeug muss mit den Zeilen I, 1100 Version und ACF beginnen; speichern Sie ein älteres in Plane Maker neu</translation>
    </message>
    <message>
        <source>there are more than %1 attachments</source>
        <translation>es gibt mehr als %1 Anhänge</translation>
    </message>
    <message>
        <source>the attached object &apos;%1&apos; is absent</source>
        <translation>das angehängte Objekt &apos;%1&apos; fehlt</translation>
    </message>
    <message>
        <source>this attached object was left out: %1</source>
        <translation>dieses angehängte Objekt wurde weggelassen: %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; rides on a wing, body or gear of the flight model, which is not followed here; it is shown at its offset alone</source>
        <translation>&apos;%1&apos; sitzt an einem Flügel, Rumpf oder Fahrwerk des Flugmodells, dem hier nicht gefolgt wird; es wird nur mit seinem Versatz gezeigt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is turned by heading, then pitch, then roll; that order has not been checked in the simulator</source>
        <translation>&apos;%1&apos; wird nach Kurs, dann Nicken, dann Rollen gedreht; diese Reihenfolge wurde im Simulator nicht geprüft</translation>
    </message>
    <message>
        <source>X-Plane aircraft</source>
        <translation>X-Plane-Flugzeug</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be baked, and its %2 frames are more than the limit of %3; shorten the clip</source>
        <translation>&apos;%1&apos; muss gebacken werden, und seine %2 Frames überschreiten die Grenze von %3; kürzen Sie den Clip</translation>
    </message>
    <message>
        <source>repeated or unwritable names became %1</source>
        <translation>doppelte oder nicht schreibbare Namen wurden zu %1</translation>
    </message>
    <message>
        <source>the cycles or extrapolation of %1 were baked from frame %2 to %3, and stop beyond them</source>
        <translation>die Zyklen oder die Extrapolation von %1 wurden von Frame %2 bis %3 gebacken und enden dort</translation>
    </message>
    <message>
        <source>%1 shear as they move, which the format cannot follow</source>
        <translation>%1 werden beim Bewegen geschert, was das Format nicht abbilden kann</translation>
    </message>
    <message>
        <source>%1 keys that end a Bezier segment were written as BEZIER, to keep their handles; the motion is the same</source>
        <translation>%1 Keyframes am Ende eines Bézier-Segments wurden als BEZIER geschrieben, um ihre Anfasser zu erhalten; die Bewegung bleibt gleich</translation>
    </message>
    <message>
        <source>the meshes were left out, as asked</source>
        <translation>die Meshes wurden wie gewünscht weggelassen</translation>
    </message>
    <message>
        <source>the skin of %1 became rigid pieces, each on its strongest bone</source>
        <translation>der Skin von %1 wurde in starre Stücke zerlegt, jedes an seinem stärksten Knochen</translation>
    </message>
    <message>
        <source>there is no mesh file to undo a pose in</source>
        <translation>es gibt keine Mesh-Datei, in der sich eine Pose herausrechnen ließe</translation>
    </message>
    <message>
        <source>the meshes were left out: %1</source>
        <translation>die Meshes wurden weggelassen: %1</translation>
    </message>
    <message>
        <source>this is not keyframe text: it has no &apos;o&apos;, &apos;fps&apos;, &apos;start&apos; or &apos;end&apos; line</source>
        <translation>dies ist kein Keyframe-Text: Er hat keine Zeile &apos;o&apos;, &apos;fps&apos;, &apos;start&apos; oder &apos;end&apos;</translation>
    </message>
    <message>
        <source>Keyframe text (.ani)</source>
        <translation>Keyframe-Text (.ani)</translation>
    </message>
    <message>
        <source>the first frame</source>
        <translation>der erste Frame</translation>
    </message>
    <message>
        <source>the last frame</source>
        <translation>der letzte Frame</translation>
    </message>
    <message>
        <source>the frame rate</source>
        <translation>die Framerate</translation>
    </message>
    <message>
        <source>the frame rate must be above 0</source>
        <translation>die Framerate muss über 0 liegen</translation>
    </message>
    <message>
        <source>unknown statement &apos;%1&apos; was skipped</source>
        <translation>die unbekannte Anweisung &apos;%1&apos; wurde übersprungen</translation>
    </message>
    <message>
        <source>&apos;o&apos; has no name; write the object&apos;s name after it</source>
        <translation>&apos;o&apos; hat keinen Namen; schreiben Sie den Namen des Objekts dahinter</translation>
    </message>
    <message>
        <source>there are more than %1 objects</source>
        <translation>es gibt mehr als %1 Objekte</translation>
    </message>
    <message>
        <source>&apos;fc&apos; stands before any object; put an &apos;o NAME&apos; line above it</source>
        <translation>&apos;fc&apos; steht vor dem ersten Objekt; setzen Sie eine Zeile &apos;o NAME&apos; darüber</translation>
    </message>
    <message>
        <source>the track &apos;%1&apos; and its keys were skipped; the kinds are location, rotation and scaling</source>
        <translation>die Spur &apos;%1&apos; und ihre Keyframes wurden übersprungen; die Arten sind location, rotation und scaling</translation>
    </message>
    <message>
        <source>the track&apos;s axis is &apos;%1&apos;; it must be 0, 1 or 2</source>
        <translation>die Achse der Spur ist &apos;%1&apos;; sie muss 0, 1 oder 2 sein</translation>
    </message>
    <message>
        <source>this track repeats the one on line %1, and replaces it</source>
        <translation>diese Spur wiederholt die in Zeile %1 und ersetzt sie</translation>
    </message>
    <message>
        <source>&apos;mod&apos; stands outside a track; put an &apos;fc&apos; line above it</source>
        <translation>&apos;mod&apos; steht außerhalb einer Spur; setzen Sie eine Zeile &apos;fc&apos; darüber</translation>
    </message>
    <message>
        <source>unknown modifier &apos;%1&apos; was skipped</source>
        <translation>der unbekannte Modifikator &apos;%1&apos; wurde übersprungen</translation>
    </message>
    <message>
        <source>&apos;kf&apos; stands outside a track; put an &apos;fc&apos; line above it</source>
        <translation>&apos;kf&apos; steht außerhalb einer Spur; setzen Sie eine Zeile &apos;fc&apos; darüber</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 keys</source>
        <translation>es gibt mehr als die erlaubten %1 Keyframes</translation>
    </message>
    <message>
        <source>the key&apos;s frame</source>
        <translation>der Frame des Keyframes</translation>
    </message>
    <message>
        <source>the key&apos;s value</source>
        <translation>der Wert des Keyframes</translation>
    </message>
    <message>
        <source>unknown mode &apos;%1&apos; was read as LINEAR</source>
        <translation>der unbekannte Modus &apos;%1&apos; wurde als LINEAR gelesen</translation>
    </message>
    <message>
        <source>a handle&apos;s frame</source>
        <translation>der Frame eines Anfassers</translation>
    </message>
    <message>
        <source>a handle&apos;s value</source>
        <translation>der Wert eines Anfassers</translation>
    </message>
    <message>
        <source>this key is out of order; the track&apos;s keys were sorted</source>
        <translation>dieser Keyframe steht an falscher Stelle; die Keyframes der Spur wurden sortiert</translation>
    </message>
    <message>
        <source>frame %1 has a key already; this one replaces it</source>
        <translation>Frame %1 hat bereits einen Keyframe; dieser ersetzt ihn</translation>
    </message>
    <message>
        <source>this track has no keys, and was skipped</source>
        <translation>diese Spur hat keine Keyframes und wurde übersprungen</translation>
    </message>
    <message>
        <source>&apos;end&apos; lies before &apos;start&apos;; they were swapped</source>
        <translation>&apos;end&apos; liegt vor &apos;start&apos;; sie wurden vertauscht</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is scaled to nothing on frame %2, so that pose cannot be undone; export the mesh on another frame</source>
        <translation>&apos;%1&apos; ist in Frame %2 auf null skaliert, daher lässt sich diese Pose nicht herausrechnen; exportieren Sie das Mesh in einem anderen Frame</translation>
    </message>
    <message>
        <source>no mesh is named for %1, and no object for the meshes %2; check that the names agree</source>
        <translation>kein Mesh ist nach %1 benannt und kein Objekt nach den Meshes %2; prüfen Sie, ob die Namen übereinstimmen</translation>
    </message>
    <message>
        <source>no mesh is named for %1</source>
        <translation>kein Mesh ist nach %1 benannt</translation>
    </message>
    <message>
        <source>the meshes %1 have no tracks, and stand still</source>
        <translation>die Meshes %1 haben keine Spuren und stehen still</translation>
    </message>
    <message>
        <source>Assimp did not finish within %1 s, so the file is probably damaged; set KEYLOOM_IMPORT_SECONDS to allow it longer</source>
        <translation>Assimp wurde nicht innerhalb von %1 s fertig, die Datei ist also vermutlich beschädigt; mit KEYLOOM_IMPORT_SECONDS erlauben Sie mehr Zeit</translation>
    </message>
    <message>
        <source>cannot start %1; install Keyloom again</source>
        <translation>%1 lässt sich nicht starten; installieren Sie Keyloom erneut</translation>
    </message>
    <message>
        <source>Assimp crashed on this file, so it is probably damaged; export it again</source>
        <translation>Assimp ist bei dieser Datei abgestürzt, sie ist also vermutlich beschädigt; exportieren Sie sie erneut</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; has fewer keys than frames on %2. Assimp drops steps and tangents, so the motion between keys is linear and may differ from the original; export with a key on every frame to be sure</source>
        <translation>Clip &apos;%1&apos; hat bei %2 weniger Keyframes als Frames. Assimp verwirft Stufen und Tangenten, daher ist die Bewegung zwischen Keyframes linear und kann vom Original abweichen; exportieren Sie sicherheitshalber mit einem Keyframe auf jedem Frame</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; does not say how fast it plays; 25 frames a second was assumed</source>
        <translation>Clip &apos;%1&apos; gibt kein Abspieltempo an; 25 Frames pro Sekunde wurden angenommen</translation>
    </message>
    <message>
        <source>the vertex animation of clip &apos;%1&apos; was dropped</source>
        <translation>die Vertex-Animation von Clip &apos;%1&apos; wurde verworfen</translation>
    </message>
    <message>
        <source>there are more than %1 nodes</source>
        <translation>es gibt mehr als %1 Knoten</translation>
    </message>
    <message>
        <source>the ambient light &apos;%1&apos; was dropped</source>
        <translation>das Umgebungslicht &apos;%1&apos; wurde verworfen</translation>
    </message>
    <message>
        <source>the lenses of the cameras %1 were dropped; their nodes were kept</source>
        <translation>die Objektive der Kameras %1 wurden verworfen; ihre Knoten bleiben erhalten</translation>
    </message>
    <message>
        <source>no node is named %1, so the motion, weights or lights meant for them were dropped</source>
        <translation>kein Knoten heißt %1, daher wurden die dafür bestimmten Bewegungen, Gewichte oder Lichter verworfen</translation>
    </message>
    <message>
        <source>several nodes are named %1, and Assimp does not say which one a track or skin means; they were taken in order, so check them, or give them different names</source>
        <translation>mehrere Knoten heißen %1, und Assimp gibt nicht an, welchen eine Spur oder ein Skin meint; sie wurden der Reihe nach zugeordnet, prüfen Sie sie also oder benennen Sie sie unterschiedlich</translation>
    </message>
    <message>
        <source>Assimp found nothing in this file: it is empty, damaged, or of another kind</source>
        <translation>Assimp hat in dieser Datei nichts gefunden: Sie ist leer, beschädigt oder von anderer Art</translation>
    </message>
    <message>
        <source>of the textures of %1, only the colour, emission and normal maps were kept</source>
        <translation>von den Texturen von %1 wurden nur Farb-, Emissions- und Normal Maps übernommen</translation>
    </message>
    <message>
        <source>a face of mesh &apos;%1&apos; uses a vertex that does not exist</source>
        <translation>eine Fläche von Mesh &apos;%1&apos; verwendet einen Vertex, den es nicht gibt</translation>
    </message>
    <message>
        <source>only one set of UVs and colours was kept for %1</source>
        <translation>für %1 wurde nur ein Satz UVs und Farben übernommen</translation>
    </message>
    <message>
        <source>Assimp says: %1</source>
        <translation>Assimp meldet: %1</translation>
    </message>
    <message>
        <source>this is not a kind of file that Keyloom opens; &apos;keyloom-cli formats&apos; lists those</source>
        <translation>diese Art von Datei öffnet Keyloom nicht; &apos;keyloom-cli formats&apos; listet die unterstützten auf</translation>
    </message>
    <message>
        <source>the file asks for far more memory than its size explains, so it is probably damaged</source>
        <translation>die Datei fordert weit mehr Speicher an, als ihre Größe erklärt, sie ist also vermutlich beschädigt</translation>
    </message>
    <message>
        <source>Assimp cannot read this file: %1</source>
        <translation>Assimp kann diese Datei nicht lesen: %1</translation>
    </message>
    <message>
        <source>this kind of file names no unit, so its numbers were taken as metres; set the units if they are not</source>
        <translation>diese Art von Datei nennt keine Einheit, daher wurden Meter angenommen; legen Sie andernfalls die Einheiten fest</translation>
    </message>
    <message>
        <source>%1 is out of range: its %2 elements do not fit in the %3 bytes of its buffer view</source>
        <translation>%1 liegt außerhalb des Bereichs: Die %2 Elemente passen nicht in die %3 Bytes der Buffer View</translation>
    </message>
    <message>
        <source>%1 has no valid component type</source>
        <translation>%1 hat keinen gültigen Komponententyp</translation>
    </message>
    <message>
        <source>a sparse index of %1 is out of range</source>
        <translation>ein Sparse-Index von %1 liegt außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>%1 has the wrong type for its use, or no count</source>
        <translation>%1 hat für diese Verwendung den falschen Typ oder keine Anzahl</translation>
    </message>
    <message>
        <source>this is version %1 of binary glTF; Keyloom reads version 2</source>
        <translation>dies ist binäres glTF in Version %1; Keyloom liest Version 2</translation>
    </message>
    <message>
        <source>the file is shorter than its header says, so it was probably cut short</source>
        <translation>die Datei ist kürzer, als ihr Header angibt, sie wurde also vermutlich abgeschnitten</translation>
    </message>
    <message>
        <source>the chunk at byte %1 runs past the end of the file</source>
        <translation>der Chunk bei Byte %1 reicht über das Dateiende hinaus</translation>
    </message>
    <message>
        <source>the file does not start with a JSON chunk, so it is damaged</source>
        <translation>die Datei beginnt nicht mit einem JSON-Chunk, ist also beschädigt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be an array</source>
        <translation>&apos;%1&apos; muss ein Array sein</translation>
    </message>
    <message>
        <source>there is no %1[%2]: the file has %3 of them</source>
        <translation>%1[%2] gibt es nicht: Die Datei hat %3 davon</translation>
    </message>
    <message>
        <source>%1 has no data</source>
        <translation>%1 hat keine Daten</translation>
    </message>
    <message>
        <source>buffer &apos;%1&apos; is not a local file, and Keyloom fetches nothing from a network</source>
        <translation>Buffer &apos;%1&apos; ist keine lokale Datei, und Keyloom lädt nichts aus dem Netzwerk</translation>
    </message>
    <message>
        <source>buffer &apos;%1&apos; was not found; put it beside the file</source>
        <translation>Buffer &apos;%1&apos; wurde nicht gefunden; legen Sie ihn neben die Datei</translation>
    </message>
    <message>
        <source>buffer &apos;%1&apos;: %2</source>
        <translation>Buffer &apos;%1&apos;: %2</translation>
    </message>
    <message>
        <source>%1 runs past the end of its buffer, which has %2 bytes and may have been cut short</source>
        <translation>%1 reicht über das Ende des Buffers hinaus, der %2 Bytes hat und vielleicht abgeschnitten wurde</translation>
    </message>
    <message>
        <source>the %1 of &apos;%2&apos; in %3 has no valid sampler: it needs a known interpolation, and a value for each time</source>
        <translation>%1 von &apos;%2&apos; in %3 hat keinen gültigen Sampler: Nötig sind eine bekannte Interpolation und ein Wert für jeden Zeitpunkt</translation>
    </message>
    <message>
        <source>the %1 of &apos;%2&apos; in clip &apos;%3&apos;: %4</source>
        <translation>%1 von &apos;%2&apos; in Clip &apos;%3&apos;: %4</translation>
    </message>
    <message>
        <source>its turns would take more than the limit of %1 keys</source>
        <translation>seine Drehungen bräuchten mehr als die erlaubten %1 Keyframes</translation>
    </message>
    <message>
        <source>its %1 frames are more than the limit of %2; shorten the clip</source>
        <translation>seine %1 Frames überschreiten die Grenze von %2; kürzen Sie den Clip</translation>
    </message>
    <message>
        <source>the curves of %1 have no exact form in glTF, and were fitted within the tolerance</source>
        <translation>die Kurven von %1 haben in glTF keine exakte Form und wurden innerhalb der Toleranz angenähert</translation>
    </message>
    <message>
        <source>steps among the other keys of %1 became ramps of 1/256 of a frame</source>
        <translation>Stufen zwischen den übrigen Keyframes von %1 wurden zu Rampen von 1/256 Frame</translation>
    </message>
    <message>
        <source>the cycles or extrapolation of %1 were baked over their clips, and stop beyond them</source>
        <translation>die Zyklen oder die Extrapolation von %1 wurden über ihre Clips gebacken und enden dort</translation>
    </message>
    <message>
        <source>a mesh&apos;s Draco data is damaged: %1</source>
        <translation>die Draco-Daten eines Meshes sind beschädigt: %1</translation>
    </message>
    <message>
        <source>a mesh&apos;s Draco data lacks one of its attributes</source>
        <translation>den Draco-Daten eines Meshes fehlt eines seiner Attribute</translation>
    </message>
    <message>
        <source>this is JSON of another kind: glTF has an &apos;asset&apos; with a &apos;version&apos;</source>
        <translation>dies ist JSON anderer Art: glTF hat ein &apos;asset&apos; mit einer &apos;version&apos;</translation>
    </message>
    <message>
        <source>this is glTF %1; Keyloom reads version 2</source>
        <translation>dies ist glTF %1; Keyloom liest Version 2</translation>
    </message>
    <message>
        <source>the file requires the extensions %1, which Keyloom lacks; export it without them</source>
        <translation>die Datei erfordert die Erweiterungen %1, die Keyloom fehlen; exportieren Sie sie ohne diese</translation>
    </message>
    <message>
        <source>%1 has two parents, or is in a cycle of nodes</source>
        <translation>%1 hat zwei Elternknoten oder liegt in einem Zyklus von Knoten</translation>
    </message>
    <message>
        <source>%1 is its own ancestor, in a cycle of nodes</source>
        <translation>%1 ist sein eigener Vorfahr, in einem Zyklus von Knoten</translation>
    </message>
    <message>
        <source>the node &apos;Scene axes&apos; was added, to turn the scene&apos;s own axes and units into Y up and metres</source>
        <translation>der Knoten &apos;Scene axes&apos; wurde hinzugefügt, um Achsen und Einheiten der Szene auf Y oben und Meter umzustellen</translation>
    </message>
    <message>
        <source>the textures of %1 that need a second set of UVs were dropped</source>
        <translation>die Texturen von %1, die einen zweiten Satz UVs brauchen, wurden verworfen</translation>
    </message>
    <message>
        <source>texture &apos;%1&apos; is not a local file, and Keyloom fetches nothing from a network</source>
        <translation>die Textur &apos;%1&apos; ist keine lokale Datei, und Keyloom lädt nichts aus dem Netzwerk</translation>
    </message>
    <message>
        <source>the missing or damaged textures %1 were left out</source>
        <translation>die fehlenden oder beschädigten Texturen %1 wurden weggelassen</translation>
    </message>
    <message>
        <source>the night textures %1 were left out, since they would glow by day too</source>
        <translation>die Nachttexturen %1 wurden weggelassen, da sie auch am Tag leuchten würden</translation>
    </message>
    <message>
        <source>the attributes of %1 have different counts</source>
        <translation>die Attribute von %1 haben unterschiedlich viele Elemente</translation>
    </message>
    <message>
        <source>a primitive of %1 has no valid mode</source>
        <translation>ein Primitiv von %1 hat keinen gültigen Modus</translation>
    </message>
    <message>
        <source>an index of %1 is out of range: it names a vertex that does not exist</source>
        <translation>ein Index von %1 liegt außerhalb des Bereichs: Er nennt einen Vertex, den es nicht gibt</translation>
    </message>
    <message>
        <source>%1 has more morph targets than the limit of 65,471</source>
        <translation>%1 hat mehr als die erlaubten 65.471 Morph-Ziele</translation>
    </message>
    <message>
        <source>%1 has fewer inverse bind matrices than joints</source>
        <translation>%1 hat weniger inverse Bind-Matrizen als Gelenke</translation>
    </message>
    <message>
        <source>a vertex of %1 names a joint that its skin does not have</source>
        <translation>ein Vertex von %1 nennt ein Gelenk, das sein Skin nicht hat</translation>
    </message>
    <message>
        <source>a number is too large for glTF&apos;s single precision</source>
        <translation>eine Zahl ist zu groß für die einfache Genauigkeit von glTF</translation>
    </message>
    <message>
        <source>the file would be larger than the limit of %1 GB</source>
        <translation>die Datei würde die Grenze von %1 GB überschreiten</translation>
    </message>
    <message>
        <source>it would take more than the limit of %1 keys; allow a larger tolerance</source>
        <translation>die Grenze von %1 Keyframes würde überschritten; erlauben Sie eine größere Toleranz</translation>
    </message>
    <message>
        <source>the control &apos;%1&apos; loops too many times within its range to be baked</source>
        <translation>der Regler &apos;%1&apos; wiederholt sich in seinem Bereich zu oft, um gebacken zu werden</translation>
    </message>
    <message>
        <source>the undrawn surfaces of %1 were left out</source>
        <translation>die nicht gezeichneten Oberflächen von %1 wurden weggelassen</translation>
    </message>
    <message>
        <source>%1 markers, such as emitters, were left out</source>
        <translation>%1 Marker, etwa Emitter, wurden weggelassen</translation>
    </message>
    <message>
        <source>the bindings of clips to controls were left out</source>
        <translation>die Bindungen von Clips an Regler wurden weggelassen</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; now starts at frame 0 instead of %2</source>
        <translation>Clip &apos;%1&apos; beginnt jetzt bei Frame 0 statt %2</translation>
    </message>
    <message>
        <source>the controls %1 became clips that go through their ranges in two seconds; at rest each is 0</source>
        <translation>die Regler %1 wurden zu Clips, die ihren Bereich in zwei Sekunden durchlaufen; in Ruhe steht jeder auf 0</translation>
    </message>
    <message>
        <source>the shear of the animated node &apos;%1&apos; was dropped</source>
        <translation>die Scherung des animierten Knotens &apos;%1&apos; wurde verworfen</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; moves %2 more than once; only the last motion was kept</source>
        <translation>Clip &apos;%1&apos; bewegt %2 mehrfach; nur die letzte Bewegung wurde übernommen</translation>
    </message>
    <message>
        <source>a key of &apos;%1&apos; has a time that is not a number</source>
        <translation>ein Keyframe von &apos;%1&apos; hat eine Zeit, die keine Zahl ist</translation>
    </message>
    <message>
        <source>the file gives no frame rate; %1 fits its keys best</source>
        <translation>die Datei nennt keine Framerate; %1 passt am besten zu ihren Keyframes</translation>
    </message>
    <message>
        <source>this is not a Keyloom project: it does not start like one</source>
        <translation>dies ist kein Keyloom-Projekt: Es beginnt nicht wie eines</translation>
    </message>
    <message>
        <source>the project is cut short; restore it from a backup</source>
        <translation>das Projekt ist abgeschnitten; stellen Sie es aus einer Sicherung wieder her</translation>
    </message>
    <message>
        <source>the project is damaged: it has no format version; restore it from a backup</source>
        <translation>das Projekt ist beschädigt: Es hat keine Formatversion; stellen Sie es aus einer Sicherung wieder her</translation>
    </message>
    <message>
        <source>the project has format version %1, and this Keyloom reads up to %2; update Keyloom</source>
        <translation>das Projekt hat Formatversion %1, dieses Keyloom liest aber nur bis %2; aktualisieren Sie Keyloom</translation>
    </message>
    <message>
        <source>the project is damaged: its checksum does not match; restore it from a backup</source>
        <translation>das Projekt ist beschädigt: Die Prüfsumme stimmt nicht; stellen Sie es aus einer Sicherung wieder her</translation>
    </message>
    <message>
        <source>the project is damaged at byte %1; restore it from a backup</source>
        <translation>das Projekt ist bei Byte %1 beschädigt; stellen Sie es aus einer Sicherung wieder her</translation>
    </message>
    <message>
        <source>a number of the animation</source>
        <translation>eine Zahl der Animation</translation>
    </message>
    <message>
        <source>a number of the animation is too large</source>
        <translation>eine Zahl der Animation ist zu groß</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>%1 (slide)</source>
        <translation>%1 (gleiten)</translation>
    </message>
    <message>
        <source>Fixed turn</source>
        <translation>Feste Drehung</translation>
    </message>
    <message>
        <source>%1 (turn)</source>
        <translation>%1 (drehen)</translation>
    </message>
    <message>
        <source>%1 (hide)</source>
        <translation>%1 (ausblenden)</translation>
    </message>
    <message>
        <source>%1 (show)</source>
        <translation>%1 (einblenden)</translation>
    </message>
    <message>
        <source>two keys of &apos;%1&apos; stand at %2 with different values</source>
        <translation>zwei Keyframes von &apos;%1&apos; stehen mit verschiedenen Werten bei %2</translation>
    </message>
    <message>
        <source>At the end of a table they give the mean of the two values, which nobody keyed.</source>
        <translation>Am Ende einer Tabelle ergeben sie das Mittel beider Werte, das niemand gesetzt hat.</translation>
    </message>
    <message>
        <source>The part jumps there, and readers disagree on which value holds.</source>
        <translation>Das Teil springt dort, und Programme sind sich beim Lesen uneins, welcher Wert gilt.</translation>
    </message>
    <message>
        <source>a table of &apos;%1&apos; stops at %2 and runs on from there, while others go to %3</source>
        <translation>eine Tabelle von &apos;%1&apos; endet bei %2 und läuft von dort weiter, während andere bis %3 reichen</translation>
    </message>
    <message>
        <source>X-Plane never clamps, so the part keeps moving past its last key.</source>
        <translation>X-Plane begrenzt nie, daher bewegt sich das Teil über seinen letzten Keyframe hinaus weiter.</translation>
    </message>
    <message>
        <source>Add a Holding Key</source>
        <translation>Halte-Keyframe hinzufügen</translation>
    </message>
    <message>
        <source>a command of &apos;%1&apos; loops, but never moves</source>
        <translation>ein Befehl von &apos;%1&apos; läuft als Schleife, bewegt aber nichts</translation>
    </message>
    <message>
        <source>A loop binds to the command just before it, so the one that was meant does not loop.</source>
        <translation>Eine Schleife gilt für den Befehl direkt davor, daher läuft der gemeinte nicht als Schleife.</translation>
    </message>
    <message>
        <source>the show on &apos;%1&apos; does nothing, since nothing has hidden the part</source>
        <translation>das Einblenden von &apos;%1&apos; bewirkt nichts, da das Teil nirgends ausgeblendet wurde</translation>
    </message>
    <message>
        <source>A show does not mean &quot;only in this range&quot;: the part is always drawn.</source>
        <translation>Einblenden heißt nicht „nur in diesem Bereich“: Das Teil wird immer gezeichnet.</translation>
    </message>
    <message>
        <source>the keys of &apos;%1&apos; are out of order</source>
        <translation>die Keyframes von &apos;%1&apos; stehen in falscher Reihenfolge</translation>
    </message>
    <message>
        <source>The simulator sorts them and its scenery editor does not; it is often a typing mistake. An export writes them in order.</source>
        <translation>Der Simulator sortiert sie, sein Szenerie-Editor nicht; oft ist es ein Tippfehler. Ein Export schreibt sie sortiert.</translation>
    </message>
    <message>
        <source>this loop has no effect: the command before it has no dataref</source>
        <translation>diese Schleife hat keine Wirkung: Der Befehl davor hat kein Dataref</translation>
    </message>
    <message>
        <source>animation blocks draw nothing (%1 in all)</source>
        <translation>Animationsblöcke zeichnen nichts (insgesamt %1)</translation>
    </message>
    <message>
        <source>The simulator runs them on every frame, and a mesh may have gone missing from one. An optimised export drops them.</source>
        <translation>Der Simulator führt sie in jedem Frame aus, und in einem könnte ein Mesh verloren gegangen sein. Ein optimierter Export verwirft sie.</translation>
    </message>
    <message>
        <source>an optimised export would need %1 animation commands instead of %2</source>
        <translation>ein optimierter Export bräuchte %1 Animationsbefehle statt %2</translation>
    </message>
    <message>
        <source>The simulator runs every command on every frame; convert --optimize changes no motion.</source>
        <translation>Der Simulator führt jeden Befehl in jedem Frame aus; convert --optimize ändert keine Bewegung.</translation>
    </message>
    <message>
        <source>Animation commands</source>
        <translation>Animationsbefehle</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Draw Calls</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Keys</translation>
    </message>
    <message>
        <source>the manipulator of &apos;%1&apos; keeps its old numbers, since %2</source>
        <translation>der Manipulator von &apos;%1&apos; behält seine alten Zahlen; Grund: %2</translation>
    </message>
    <message>
        <source>%1 draws kept their order, since they are translucent or have a polygon offset</source>
        <translation>%1 Draw Calls behielten ihre Reihenfolge, da sie durchscheinend sind oder einen Polygonversatz haben</translation>
    </message>
    <message>
        <source>%1 draws kept their order, since the texture is missing and may be translucent</source>
        <translation>%1 Draw Calls behielten ihre Reihenfolge, da die Textur fehlt und durchscheinend sein könnte</translation>
    </message>
    <message>
        <source>the file was rebuilt without its comments, since its parts no longer share one texture</source>
        <translation>die Datei wurde ohne ihre Kommentare neu aufgebaut, da ihre Teile keine gemeinsame Textur mehr haben</translation>
    </message>
    <message>
        <source>lights became spill lights; check their sizes in the simulator</source>
        <translation>Lichter wurden zu Spill-Lichtern; prüfen Sie ihre Größen im Simulator</translation>
    </message>
    <message>
        <source>the comments at the ends of %1 vertex and index lines were dropped, since those are numbered afresh</source>
        <translation>die Kommentare am Ende von %1 Vertex- und Indexzeilen wurden verworfen, da diese neu nummeriert werden</translation>
    </message>
    <message>
        <source>it was not optimised, since nothing may be moved across its IF lines</source>
        <translation>sie wurde nicht optimiert, da nichts über ihre IF-Zeilen hinweg verschoben werden darf</translation>
    </message>
    <message>
        <source>the file&apos;s own structure was kept, since it needs fewer commands</source>
        <translation>die eigene Struktur der Datei wurde beibehalten, da sie weniger Befehle braucht</translation>
    </message>
    <message>
        <source>the file was rebuilt, since its edits no longer fit its own structure</source>
        <translation>die Datei wurde neu aufgebaut, da die Änderungen nicht mehr in ihre Struktur passen</translation>
    </message>
    <message>
        <source>%1 comments among the commands were dropped</source>
        <translation>%1 Kommentare zwischen den Befehlen wurden verworfen</translation>
    </message>
    <message>
        <source>unknown directives were moved to the top of the file</source>
        <translation>unbekannte Direktiven wurden an den Dateianfang verschoben</translation>
    </message>
    <message>
        <source>the textures %1 cannot be found from the output&apos;s folder; copy them there</source>
        <translation>die Texturen %1 sind vom Ausgabeordner aus nicht zu finden; kopieren Sie sie dorthin</translation>
    </message>
    <message>
        <source>the changing scale of %1 was fixed at its start</source>
        <translation>die veränderliche Skalierung von %1 wurde auf ihren Anfangswert festgelegt</translation>
    </message>
    <message>
        <source>%1 shear as they turn, which the format cannot follow</source>
        <translation>%1 werden beim Drehen geschert, was das Format nicht abbilden kann</translation>
    </message>
    <message>
        <source>the cycles of %1 cannot be a loop, and stop at their keys</source>
        <translation>die Zyklen von %1 lassen sich nicht als Schleife darstellen und enden an ihren Keyframes</translation>
    </message>
    <message>
        <source>the loose points of %1 were left out</source>
        <translation>die losen Punkte von %1 wurden weggelassen</translation>
    </message>
    <message>
        <source>the drag manipulators of %1 are stale: they still describe the motion from before it was edited</source>
        <translation>die Zieh-Manipulatoren von %1 sind veraltet: Sie beschreiben noch die Bewegung vor der Bearbeitung</translation>
    </message>
    <message>
        <source>the unbound motion of %1 loops on %2</source>
        <translation>die ungebundene Bewegung von %1 läuft als Schleife auf %2</translation>
    </message>
    <message>
        <source>the clips %1 were left out, since another moves the same parts; bind each to a dataref to keep it</source>
        <translation>die Clips %1 wurden weggelassen, da ein anderer dieselben Teile bewegt; binden Sie jeden an ein Dataref, um ihn zu behalten</translation>
    </message>
    <message>
        <source>this is an X-Plane object of version %1; Keyloom reads version 800, so convert it first</source>
        <translation>dies ist ein X-Plane-Objekt der Version %1; Keyloom liest Version 800, konvertieren Sie es also zuerst</translation>
    </message>
    <message>
        <source>an X-Plane object must start with the lines I, 800 and OBJ</source>
        <translation>ein X-Plane-Objekt muss mit den Zeilen I, 800 und OBJ beginnen</translation>
    </message>
    <message>
        <source>what depends on this condition is shown as if it held</source>
        <translation>was von dieser Bedingung abhängt, wird gezeigt, als wäre sie erfüllt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is unknown; it is kept, but has no effect here</source>
        <translation>&apos;%1&apos; ist unbekannt; es bleibt erhalten, hat hier aber keine Wirkung</translation>
    </message>
    <message>
        <source>the draw&apos;s count is not a multiple of %1; what is left over was dropped</source>
        <translation>die Anzahl des Draw Calls ist kein Vielfaches von %1; der Rest wurde verworfen</translation>
    </message>
    <message>
        <source>Mesh, line %1</source>
        <translation>Mesh, Zeile %1</translation>
    </message>
    <message>
        <source>the level&apos;s near distance</source>
        <translation>die Nahgrenze der Detailstufe</translation>
    </message>
    <message>
        <source>the level&apos;s far distance</source>
        <translation>die Ferngrenze der Detailstufe</translation>
    </message>
    <message>
        <source>this key stands outside its table; put the table&apos;s _begin line above it</source>
        <translation>dieser Keyframe steht außerhalb seiner Tabelle; setzen Sie die _begin-Zeile der Tabelle darüber</translation>
    </message>
    <message>
        <source>this line ends a table that is not open, and was dropped</source>
        <translation>diese Zeile beendet eine Tabelle, die nicht offen ist, und wurde verworfen</translation>
    </message>
    <message>
        <source>blocks are nested more than %1 deep</source>
        <translation>Blöcke sind tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>this ANIM_end has no ANIM_begin, and was dropped</source>
        <translation>dieses ANIM_end hat kein ANIM_begin und wurde verworfen</translation>
    </message>
    <message>
        <source>this ANIM_begin is never closed; an ANIM_end was added</source>
        <translation>dieses ANIM_begin wird nie geschlossen; ein ANIM_end wurde ergänzt</translation>
    </message>
    <message>
        <source>the loop&apos;s period</source>
        <translation>die Periode der Schleife</translation>
    </message>
    <message>
        <source>this table is never closed; its end was added</source>
        <translation>diese Tabelle wird nie geschlossen; ihr Ende wurde ergänzt</translation>
    </message>
    <message>
        <source>POINT_COUNTS should be %1; the tables were read as they are</source>
        <translation>POINT_COUNTS sollte %1 sein; die Tabellen wurden gelesen, wie sie sind</translation>
    </message>
    <message>
        <source>X-Plane object (OBJ8)</source>
        <translation>X-Plane-Objekt (OBJ8)</translation>
    </message>
    <message>
        <source>a coordinate of the position</source>
        <translation>eine Koordinate der Position</translation>
    </message>
    <message>
        <source>the light&apos;s direction must be three finite numbers</source>
        <translation>die Richtung des Lichts muss aus drei endlichen Zahlen bestehen</translation>
    </message>
    <message>
        <source>each texture has an object of its own, as asked</source>
        <translation>jede Textur hat wie gewünscht ein eigenes Objekt</translation>
    </message>
    <message>
        <source>%1 is %2; it must be a whole number, 0 or more</source>
        <translation>%1 ist %2; erwartet wird eine ganze Zahl ab 0</translation>
    </message>
    <message>
        <source>the draw asks for %1 entries from %2 on, and its table has only %3</source>
        <translation>der Draw Call verlangt %1 Einträge ab %2, seine Tabelle hat aber nur %3</translation>
    </message>
    <message>
        <source>an index</source>
        <translation>ein Index</translation>
    </message>
    <message>
        <source>a number of the vertex</source>
        <translation>eine Zahl des Vertex</translation>
    </message>
    <message>
        <source>a number of the vertex is too large</source>
        <translation>eine Zahl des Vertex ist zu groß</translation>
    </message>
    <message>
        <source>the draw&apos;s offset</source>
        <translation>der Offset des Draw Calls</translation>
    </message>
    <message>
        <source>the draw&apos;s count</source>
        <translation>die Anzahl des Draw Calls</translation>
    </message>
    <message>
        <source>the draw uses vertex %1, and its table has only %2</source>
        <translation>der Draw Call verwendet Vertex %1, seine Tabelle hat aber nur %2</translation>
    </message>
    <message>
        <source>the %1 of clip &apos;%2&apos; is not a whole number above 0; %3 was taken</source>
        <translation>%1 von Clip &apos;%2&apos; ist keine ganze Zahl über 0; %3 wurde angenommen</translation>
    </message>
    <message>
        <source>the track &apos;%1&apos; of clip &apos;%2&apos; has nothing to drive; it is kept, but does not play</source>
        <translation>die Spur &apos;%1&apos; von Clip &apos;%2&apos; hat nichts zu steuern; sie bleibt erhalten, wird aber nicht abgespielt</translation>
    </message>
    <message>
        <source>the track &apos;%1&apos; of &apos;%2&apos; is kept, but has no effect</source>
        <translation>die Spur &apos;%1&apos; von &apos;%2&apos; bleibt erhalten, hat aber keine Wirkung</translation>
    </message>
    <message>
        <source>a key with no data, or no index from 0 up, was dropped</source>
        <translation>ein Keyframe ohne Daten oder ohne Index ab 0 wurde verworfen</translation>
    </message>
    <message>
        <source>an animation must be an object</source>
        <translation>eine Animation muss ein Objekt sein</translation>
    </message>
    <message>
        <source>the tracks %1 of clip &apos;%2&apos; were left out: they drive nothing, and Studio cannot open them</source>
        <translation>die Spuren %1 von Clip &apos;%2&apos; wurden weggelassen: Sie steuern nichts, und Studio kann sie nicht öffnen</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; has more frames than Studio can count; shorten it</source>
        <translation>Clip &apos;%1&apos; hat mehr Frames, als Studio zählen kann; kürzen Sie ihn</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; now plays at %2 frames a second instead of %3, since rates are whole</source>
        <translation>Clip &apos;%1&apos; läuft jetzt mit %2 statt %3 Frames pro Sekunde, da Frameraten ganzzahlig sind</translation>
    </message>
    <message>
        <source>%1 move or turn out of the XY plane; only what is seen from the front was kept</source>
        <translation>%1 bewegen oder drehen sich aus der XY-Ebene; nur das von vorn Sichtbare wurde übernommen</translation>
    </message>
    <message>
        <source>the shear of %1 was left out</source>
        <translation>die Scherung von %1 wurde weggelassen</translation>
    </message>
    <message>
        <source>the depth of %1 was left out</source>
        <translation>die Tiefe von %1 wurde weggelassen</translation>
    </message>
    <message>
        <source>a number is too large for Studio&apos;s single precision</source>
        <translation>eine Zahl ist zu groß für die einfache Genauigkeit von Studio</translation>
    </message>
    <message>
        <source>&apos;%1&apos; turns %2 degrees between frames %3 and %4 of &apos;%5&apos;</source>
        <translation>&apos;%1&apos; dreht sich zwischen den Frames %3 und %4 von &apos;%5&apos; um %2 Grad</translation>
    </message>
    <message>
        <source>Studio wraps each angle that it keys and never takes the short way, so a small turn was probably meant.</source>
        <translation>Studio bricht jeden Winkel beim Setzen eines Keyframes um und nimmt nie den kurzen Weg, daher war wohl eine kleine Drehung gemeint.</translation>
    </message>
    <message>
        <source>Take the Short Way</source>
        <translation>Kurzen Weg nehmen</translation>
    </message>
    <message>
        <source>the sort keys of &apos;%1&apos; in &apos;%2&apos; do not change the drawing order</source>
        <translation>die Sortier-Keyframes von &apos;%1&apos; in &apos;%2&apos; ändern die Zeichenreihenfolge nicht</translation>
    </message>
    <message>
        <source>Studio saves a sort track, but always draws by the sprite&apos;s own sort.</source>
        <translation>Studio speichert eine Sortierspur, zeichnet aber immer nach der eigenen Sortierung des Sprites.</translation>
    </message>
    <message>
        <source>the keys of &apos;%1&apos; in &apos;%2&apos; cannot show it, since the sprite itself is hidden</source>
        <translation>die Keyframes von &apos;%1&apos; in &apos;%2&apos; können es nicht einblenden, da das Sprite selbst ausgeblendet ist</translation>
    </message>
    <message>
        <source>In Studio a track can hide a sprite but never reveal one; make the sprite visible, and key it hidden.</source>
        <translation>In Studio kann eine Spur ein Sprite aus-, aber nie einblenden; machen Sie das Sprite sichtbar und blenden Sie es per Keyframe aus.</translation>
    </message>
    <message>
        <source>keys of &apos;%1&apos; lie past the end of &apos;%2&apos;</source>
        <translation>Keyframes von &apos;%1&apos; liegen hinter dem Ende von &apos;%2&apos;</translation>
    </message>
    <message>
        <source>Studio stops at the clip&apos;s frame count, so the motion between them is never seen.</source>
        <translation>Studio stoppt bei der Frame-Anzahl des Clips, daher ist die Bewegung zwischen ihnen nie zu sehen.</translation>
    </message>
    <message>
        <source>Its node was deleted, and Studio crashes when it next saves such a track.</source>
        <translation>Ihr Knoten wurde gelöscht, und Studio stürzt beim nächsten Speichern einer solchen Spur ab.</translation>
    </message>
    <message>
        <source>this is a sprite atlas, not a project; import it into a 2D scene, in the Assets panel</source>
        <translation>dies ist ein Sprite-Atlas, kein Projekt; importieren Sie ihn im Panel „Assets“ in eine 2D-Szene</translation>
    </message>
    <message>
        <source>JSON of another kind</source>
        <translation>JSON anderer Art</translation>
    </message>
    <message>
        <source>a Spine skeleton</source>
        <translation>ein Spine-Skelett</translation>
    </message>
    <message>
        <source>a DragonBones skeleton</source>
        <translation>ein DragonBones-Skelett</translation>
    </message>
    <message>
        <source>a Lottie animation</source>
        <translation>eine Lottie-Animation</translation>
    </message>
    <message>
        <source>this is glTF, not a Keyframe Studio project; name it .gltf to open it</source>
        <translation>dies ist glTF, kein Projekt von Keyframe Studio; geben Sie der Datei zum Öffnen die Endung .gltf</translation>
    </message>
    <message>
        <source>this is %1, not a Keyframe Studio project</source>
        <translation>dies ist %1, kein Projekt von Keyframe Studio</translation>
    </message>
    <message>
        <source>this is %1, with the keys %2; a Keyframe Studio project has &apos;hierarchy&apos;</source>
        <translation>dies ist %1, mit den Schlüsseln %2; ein Projekt von Keyframe Studio hat &apos;hierarchy&apos;</translation>
    </message>
    <message>
        <source>image &apos;%1&apos; is damaged; it is kept, and a placeholder is shown</source>
        <translation>das Bild &apos;%1&apos; ist beschädigt; es bleibt erhalten, und ein Platzhalter wird gezeigt</translation>
    </message>
    <message>
        <source>the image of sprite &apos;%1&apos; is not in the file; a placeholder is shown</source>
        <translation>das Bild von Sprite &apos;%1&apos; ist nicht in der Datei; ein Platzhalter wird gezeigt</translation>
    </message>
    <message>
        <source>the height of atlas &apos;%1&apos; was taken from its image</source>
        <translation>die Höhe von Atlas &apos;%1&apos; wurde seinem Bild entnommen</translation>
    </message>
    <message>
        <source>the frame of sprite &apos;%1&apos; is in no atlas; the sprite&apos;s own rectangle is shown</source>
        <translation>der Frame von Sprite &apos;%1&apos; ist in keinem Atlas; das eigene Rechteck des Sprites wird gezeigt</translation>
    </message>
    <message>
        <source>node &apos;%1&apos; is of the unknown kind &apos;%2&apos;; it was read as a transform</source>
        <translation>Knoten &apos;%1&apos; hat die unbekannte Art &apos;%2&apos;; er wurde als Transformation gelesen</translation>
    </message>
    <message>
        <source>sprite &apos;%1&apos; has children, which Studio would drop; they were kept</source>
        <translation>Sprite &apos;%1&apos; hat Kindknoten, die Studio verwerfen würde; sie bleiben erhalten</translation>
    </message>
    <message>
        <source>node &apos;%1&apos; has the guid of an earlier one, which gets their tracks</source>
        <translation>Knoten &apos;%1&apos; hat die guid eines früheren, der die Spuren beider erhält</translation>
    </message>
    <message>
        <source>a node must be an object</source>
        <translation>ein Knoten muss ein Objekt sein</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a number in quotes, which Studio would not read</source>
        <translation>&apos;%1&apos; ist eine Zahl in Anführungszeichen, die Studio nicht lesen würde</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a finite number, and was left out</source>
        <translation>&apos;%1&apos; ist keine endliche Zahl und wurde weggelassen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a pair of numbers, and was left out</source>
        <translation>&apos;%1&apos; ist kein Zahlenpaar und wurde weggelassen</translation>
    </message>
    <message>
        <source>this is a binary project of Keyframe Studio V1; Keyloom reads only the JSON of V2</source>
        <translation>dies ist ein binäres Projekt von Keyframe Studio V1; Keyloom liest nur das JSON von V2</translation>
    </message>
    <message>
        <source>the images %1 are missing, so Studio will not draw their sprites</source>
        <translation>die Bilder %1 fehlen, daher wird Studio ihre Sprites nicht zeichnen</translation>
    </message>
    <message>
        <source>image &apos;%1&apos; was stored as a PNG</source>
        <translation>das Bild &apos;%1&apos; wurde als PNG gespeichert</translation>
    </message>
    <message>
        <source>equal sort values were made distinct, since Studio does not keep many ties in order</source>
        <translation>gleiche Sortierwerte wurden eindeutig gemacht, da Studio bei vielen gleichen Werten die Reihenfolge nicht einhält</translation>
    </message>
    <message>
        <source>the pictures of %1 became nodes of their own, since Studio drops a sprite&apos;s children</source>
        <translation>die Bilder von %1 wurden zu eigenen Knoten, da Studio die Kindknoten eines Sprites verwirft</translation>
    </message>
    <message>
        <source>tracks that were fitted with linear keys on whole frames: %1</source>
        <translation>Spuren, die mit linearen Keyframes auf ganzen Frames angenähert wurden: %1</translation>
    </message>
    <message>
        <source>empty names became &apos;unnamed&apos;, since Studio cannot open them</source>
        <translation>leere Namen wurden zu &apos;unnamed&apos;, da Studio sie nicht öffnen kann</translation>
    </message>
    <message>
        <source>unknown keys with empty text were left out, since Studio cannot open them</source>
        <translation>unbekannte Schlüssel mit leerem Text wurden weggelassen, da Studio sie nicht öffnen kann</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; must be baked, and its %2 frames are more than the limit of %3; shorten the clip</source>
        <translation>Clip &apos;%1&apos; muss gebacken werden, und seine %2 Frames überschreiten die Grenze von %3; kürzen Sie den Clip</translation>
    </message>
    <message>
        <source>the DDS image is cut short</source>
        <translation>das DDS-Bild ist abgeschnitten</translation>
    </message>
    <message>
        <source>the DDS image is not compressed as BC1, BC2 or BC3</source>
        <translation>das DDS-Bild ist nicht als BC1, BC2 oder BC3 komprimiert</translation>
    </message>
    <message>
        <source>the DDS image has no pixels, or more than the limit</source>
        <translation>das DDS-Bild hat keine Pixel oder mehr als erlaubt</translation>
    </message>
    <message>
        <source>there is not enough memory for the image</source>
        <translation>der Arbeitsspeicher reicht für das Bild nicht aus</translation>
    </message>
    <message>
        <source>not an image that Keyloom can read (%1)</source>
        <translation>kein Bild, das Keyloom lesen kann (%1)</translation>
    </message>
    <message>
        <source>frame &apos;%1&apos; needs a &quot;frame&quot; with x, y, w and h in pixels, from 0 to %2</source>
        <translation>Frame &apos;%1&apos; braucht ein &quot;frame&quot; mit x, y, w und h in Pixeln, von 0 bis %2</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1 at column %2</source>
        <translation>dies ist kein gültiges JSON: %1 in Spalte %2</translation>
    </message>
    <message>
        <source>this JSON lists no &quot;frames&quot;, so it is not an atlas; export it from the packer as JSON (Hash) or JSON (Array)</source>
        <translation>dieses JSON enthält keine &quot;frames&quot; und ist daher kein Atlas; exportieren Sie es im Packer als JSON (Hash) oder JSON (Array)</translation>
    </message>
    <message>
        <source>the atlas has more than %1 frames</source>
        <translation>der Atlas hat mehr als %1 Frames</translation>
    </message>
    <message>
        <source>there is no such file; check the path</source>
        <translation>diese Datei gibt es nicht; prüfen Sie den Pfad</translation>
    </message>
    <message>
        <source>this is a folder or a device; name a file</source>
        <translation>dies ist ein Ordner oder ein Gerät; geben Sie eine Datei an</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 GB</source>
        <translation>die Datei überschreitet die Grenze von %1 GB</translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation>die Datei kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>cannot write the file: %1</source>
        <translation>die Datei kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>this format cannot be read</source>
        <translation>dieses Format kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>this format cannot be written</source>
        <translation>dieses Format kann nicht geschrieben werden</translation>
    </message>
    <message>
        <source>the file has more than the limit of %1 keys</source>
        <translation>die Datei hat mehr als die erlaubten %1 Keyframes</translation>
    </message>
    <message>
        <source>the file has more than the limit of %1 vertices or triangles</source>
        <translation>die Datei hat mehr als die erlaubten %1 Vertices oder Dreiecke</translation>
    </message>
    <message>
        <source>the plugin for &apos;%1&apos; cannot be loaded: %2</source>
        <translation>das Plugin für &apos;%1&apos; kann nicht geladen werden: %2</translation>
    </message>
    <message>
        <source>the plugin for &apos;%1&apos; failed: %2</source>
        <translation>das Plugin für &apos;%1&apos; ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>skipped, since it is not a format plugin for this Keyloom</source>
        <translation>übersprungen, da es kein Format-Plugin für dieses Keyloom ist</translation>
    </message>
    <message>
        <source>skipped, since %1</source>
        <translation>übersprungen, denn %1</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>no format plugin reads this file; &apos;keyloom-cli formats&apos; lists those that were found</source>
        <translation>kein Format-Plugin liest diese Datei; &apos;keyloom-cli formats&apos; listet die gefundenen auf</translation>
    </message>
    <message>
        <source>Keyloom cannot write &apos;%1&apos;; it writes %2</source>
        <translation>Keyloom kann &apos;%1&apos; nicht schreiben; es schreibt %2</translation>
    </message>
    <message>
        <source>files refer to one another in a circle</source>
        <translation>Dateien verweisen im Kreis aufeinander</translation>
    </message>
    <message>
        <source>muted channels were left out: %1</source>
        <translation>stummgeschaltete Kanäle wurden weggelassen: %1</translation>
    </message>
    <message>
        <source>texture &apos;%1&apos; was not found; put it beside the file to see it</source>
        <translation>die Textur &apos;%1&apos; wurde nicht gefunden; legen Sie sie neben die Datei, um sie zu sehen</translation>
    </message>
    <message>
        <source>texture &apos;%1&apos;: %2</source>
        <translation>Textur &apos;%1&apos;: %2</translation>
    </message>
    <message>
        <source>the project&apos;s record of this import is damaged; import the file again</source>
        <translation>der Eintrag des Projekts zu diesem Import ist beschädigt; importieren Sie die Datei erneut</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>das Dateiende</translation>
    </message>
    <message>
        <source>the JSON is broken at column %1: %2</source>
        <translation>das JSON ist in Spalte %1 fehlerhaft: %2</translation>
    </message>
    <message>
        <source>the file ends where %1 should be, so it was probably cut short</source>
        <translation>die Datei endet, wo %1 stehen sollte, sie wurde also vermutlich abgeschnitten</translation>
    </message>
    <message>
        <source>this number has a decimal comma; write numbers with a point</source>
        <translation>diese Zahl hat ein Dezimalkomma; schreiben Sie Zahlen mit Punkt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; stands where %2 should be</source>
        <translation>&apos;%1&apos; steht, wo %2 stehen sollte</translation>
    </message>
    <message>
        <source>a backslash in a string must be doubled</source>
        <translation>ein Backslash in einer Zeichenkette muss verdoppelt werden</translation>
    </message>
    <message>
        <source>a string is not closed</source>
        <translation>eine Zeichenkette ist nicht geschlossen</translation>
    </message>
    <message>
        <source>a quote</source>
        <translation>ein Anführungszeichen</translation>
    </message>
    <message>
        <source>a key in quotes</source>
        <translation>ein Schlüssel in Anführungszeichen</translation>
    </message>
    <message>
        <source>a JSON object has more than the limit of %1 members</source>
        <translation>ein JSON-Objekt hat mehr als die erlaubten %1 Einträge</translation>
    </message>
    <message>
        <source>a colon</source>
        <translation>ein Doppelpunkt</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>ein Wert</translation>
    </message>
    <message>
        <source>the JSON has more than the limit of %1 values</source>
        <translation>das JSON überschreitet die Grenze von %1 Werten</translation>
    </message>
    <message>
        <source>the JSON is nested more than the limit of %1 deep</source>
        <translation>das JSON ist tiefer als die erlaubten %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>a comma or &apos;%1&apos;</source>
        <translation>ein Komma oder &apos;%1&apos;</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>kein Wert</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a number above 0</source>
        <translation>eine Zahl über 0</translation>
    </message>
    <message>
        <source>%1, or a number above 0</source>
        <translation>%1 oder eine Zahl über 0</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>eines von %1</translation>
    </message>
    <message>
        <source>FIRST:LAST</source>
        <translation>FIRST:LAST</translation>
    </message>
    <message>
        <source>a file</source>
        <translation>eine Datei</translation>
    </message>
    <message>
        <source>the option --%1 does not apply to the format &apos;%2&apos;; leave it out</source>
        <translation>die Option --%1 gilt nicht für das Format &apos;%2&apos;; lassen Sie sie weg</translation>
    </message>
    <message>
        <source>%1 (--%2) is &apos;%3&apos;; it must be %4</source>
        <translation>%1 (--%2) ist &apos;%3&apos;; erwartet wird %4</translation>
    </message>
    <message>
        <source>the stored scene is damaged, in the field &apos;%1&apos;</source>
        <translation>die gespeicherte Szene ist im Feld &apos;%1&apos; beschädigt</translation>
    </message>
    <message>
        <source>%1 is missing; add it to the end of the line</source>
        <translation>%1 fehlt; ergänzen Sie den Wert am Zeilenende</translation>
    </message>
    <message>
        <source>%1 is &apos;%2&apos;, with a decimal comma; write numbers with a point</source>
        <translation>%1 ist &apos;%2&apos;, mit Dezimalkomma; schreiben Sie Zahlen mit Punkt</translation>
    </message>
    <message>
        <source>%1 is &apos;%2&apos;; it must be a finite number</source>
        <translation>%1 ist &apos;%2&apos;; erwartet wird eine endliche Zahl</translation>
    </message>
    <message>
        <source>%1 more warnings are not listed</source>
        <translation>%1 weitere Warnungen sind nicht aufgeführt</translation>
    </message>
    <message>
        <source>this scene has no clip</source>
        <translation>diese Szene hat keinen Clip</translation>
    </message>
    <message>
        <source>the control &apos;%1&apos; has a clip already</source>
        <translation>der Regler &apos;%1&apos; hat bereits einen Clip</translation>
    </message>
    <message>
        <source>a control has only one clip, and all controls act at once, so a copy would fight it</source>
        <translation>ein Regler hat nur einen Clip, und alle Regler wirken zugleich, daher käme ihm eine Kopie in die Quere</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 Kopie</translation>
    </message>
    <message>
        <source>a clip needs a name</source>
        <translation>ein Clip braucht einen Namen</translation>
    </message>
    <message>
        <source>there is a clip called &apos;%1&apos; already</source>
        <translation>es gibt bereits einen Clip namens &apos;%1&apos;</translation>
    </message>
    <message>
        <source>a control&apos;s curves loop by their own period</source>
        <translation>die Kurven eines Reglers wiederholen sich mit ihrer eigenen Periode</translation>
    </message>
    <message>
        <source>the end of the range must come after its start</source>
        <translation>das Ende des Bereichs muss nach seinem Anfang liegen</translation>
    </message>
    <message>
        <source>Cycling curves that were baked first: %1.</source>
        <translation>Zyklische Kurven, die zuvor gebacken wurden: %1.</translation>
    </message>
    <message>
        <source>%1 keys became %2.</source>
        <translation>Aus %1 Keyframes wurden %2.</translation>
    </message>
    <message>
        <source>the rate and the speed must be above zero, and give at most %1 frames</source>
        <translation>die Framerate und das Tempo müssen über null liegen und dürfen höchstens %1 Frames ergeben</translation>
    </message>
    <message>
        <source>It now runs from frame %1 to %2, in %3 s.</source>
        <translation>Er läuft jetzt von Frame %1 bis %2, in %3 s.</translation>
    </message>
    <message>
        <source>Curves sampled anew: %1.</source>
        <translation>Neu abgetastete Kurven: %1.</translation>
    </message>
    <message>
        <source>a curve of this control loops from 0, so its values can be scaled but not shifted</source>
        <translation>eine Kurve dieses Reglers wiederholt sich ab 0, daher lassen sich seine Werte skalieren, aber nicht verschieben</translation>
    </message>
    <message>
        <source>The motion of %1 to %2 now runs from %3 to %4.</source>
        <translation>Die Bewegung von %1 bis %2 läuft jetzt von %3 bis %4.</translation>
    </message>
    <message>
        <source>a curve is longer than %1 frames</source>
        <translation>eine Kurve ist länger als %1 Frames</translation>
    </message>
    <message>
        <source>there is nothing to smooth: that takes a curve that changes, with three keys or more</source>
        <translation>es gibt nichts zu glätten: Dazu braucht es eine veränderliche Kurve mit mindestens drei Keyframes</translation>
    </message>
    <message>
        <source>Curves smoothed: %1.</source>
        <translation>Geglättete Kurven: %1.</translation>
    </message>
    <message>
        <source>no keys are selected; select some in the curve editor or the dope sheet</source>
        <translation>es sind keine Keyframes ausgewählt; wählen Sie welche im Kurveneditor oder im Dope Sheet aus</translation>
    </message>
    <message>
        <source>Keys blended: %1.</source>
        <translation>Angeglichene Keyframes: %1.</translation>
    </message>
    <message>
        <source>the cutoff must be above zero, and below half of the frame rate</source>
        <translation>die Grenzfrequenz muss über null und unter der halben Framerate liegen</translation>
    </message>
    <message>
        <source>that would make more than %1 keys; use a longer step</source>
        <translation>das ergäbe mehr als %1 Keyframes; verwenden Sie einen größeren Schritt</translation>
    </message>
    <message>
        <source>these rotations have no flips</source>
        <translation>diese Rotationen haben keine Sprünge</translation>
    </message>
    <message>
        <source>no flips were found, and the rotation of %1 is locked</source>
        <translation>es wurden keine Sprünge gefunden, und die Rotation von %1 ist gesperrt</translation>
    </message>
    <message>
        <source>Flips repaired: %1, on %2.</source>
        <translation>Reparierte Sprünge: %1, bei %2.</translation>
    </message>
    <message>
        <source>The rotation of %1 is locked.</source>
        <translation>Die Rotation von %1 ist gesperrt.</translation>
    </message>
    <message>
        <source>there are no curves to work on</source>
        <translation>es gibt keine Kurven zum Bearbeiten</translation>
    </message>
    <message>
        <source>no cycle of that length fits in the range</source>
        <translation>kein Zyklus dieser Länge passt in den Bereich</translation>
    </message>
    <message>
        <source>nothing moves in that range</source>
        <translation>in diesem Bereich bewegt sich nichts</translation>
    </message>
    <message>
        <source>the blend must be at least two frames long, and shorter than the clip</source>
        <translation>die Angleichung muss mindestens zwei Frames lang und kürzer als der Clip sein</translation>
    </message>
    <message>
        <source>the clip already ends as it starts</source>
        <translation>der Clip endet bereits so, wie er beginnt</translation>
    </message>
    <message>
        <source>The last pose moved by up to %1 to meet the first.</source>
        <translation>Die letzte Pose wurde um bis zu %1 verschoben, um an die erste anzuschließen.</translation>
    </message>
    <message>
        <source>the range must run forwards, and lie within the clip</source>
        <translation>der Bereich muss vorwärts laufen und innerhalb des Clips liegen</translation>
    </message>
    <message>
        <source>select the nodes to offset, in a scene that has a clip</source>
        <translation>wählen Sie die zu versetzenden Knoten aus, in einer Szene mit Clip</translation>
    </message>
    <message>
        <source>give a distance or an angle to offset by</source>
        <translation>geben Sie für den Versatz eine Strecke oder einen Winkel an</translation>
    </message>
    <message>
        <source>Offset %1 from %2 to %3.</source>
        <translation>%1 von %2 bis %3 versetzt.</translation>
    </message>
    <message>
        <source>select the foot, in a scene that has a clip</source>
        <translation>wählen Sie den Fuß aus, in einer Szene mit Clip</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no bones above it to turn; select a foot or a hand</source>
        <translation>über &apos;%1&apos; gibt es keine Knochen zum Drehen; wählen Sie einen Fuß oder eine Hand aus</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not slide in that range</source>
        <translation>&apos;%1&apos; rutscht in diesem Bereich nicht</translation>
    </message>
    <message>
        <source>&apos;%1&apos; slid by up to %2, and now stays put.</source>
        <translation>&apos;%1&apos; rutschte um bis zu %2 und steht jetzt still.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; slid by up to %2. It still slides %3 where the limb cannot reach.</source>
        <translation>&apos;%1&apos; rutschte um bis zu %2. Wo die Gliedmaße nicht hinreicht, sind es noch %3.</translation>
    </message>
    <message>
        <source>the tolerance must be a number above zero</source>
        <translation>die Toleranz muss eine Zahl über null sein</translation>
    </message>
    <message>
        <source>No key can go at this tolerance.</source>
        <translation>Bei dieser Toleranz kann kein Keyframe entfallen.</translation>
    </message>
    <message>
        <source>%1 keys became %2 (%3%).</source>
        <translation>Aus %1 Keyframes wurden %2 (%3 %).</translation>
    </message>
    <message>
        <source>Nothing moved.</source>
        <translation>Nichts hat sich verschoben.</translation>
    </message>
    <message>
        <source>Nothing moved more than %1, at &apos;%2&apos; with the control at %3.</source>
        <translation>Nichts hat sich um mehr als %1 verschoben, bei &apos;%2&apos; mit dem Regler auf %3.</translation>
    </message>
    <message>
        <source>Rotations given a new form: %1.</source>
        <translation>Rotationen mit neuer Form: %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; follows the control &apos;%2&apos;, which would undo this</source>
        <translation>&apos;%1&apos; folgt dem Regler &apos;%2&apos;, der dies aufheben würde</translation>
    </message>
    <message>
        <source>a curve of &apos;%1&apos; is muted; unmute it in the channel list</source>
        <translation>eine Kurve von &apos;%1&apos; ist stummgeschaltet; heben Sie das in der Kanalliste auf</translation>
    </message>
    <message>
        <source>that file has no clip that plays over time</source>
        <translation>diese Datei hat keinen zeitbasierten Clip</translation>
    </message>
    <message>
        <source>no node here is named as one that the clip moves: %1</source>
        <translation>kein Knoten hier heißt wie einer, den der Clip bewegt: %1</translation>
    </message>
    <message>
        <source>Travel was scaled by %1 to suit this skeleton.</source>
        <translation>Die Fortbewegung wurde passend zu diesem Skelett mit %1 skaliert.</translation>
    </message>
    <message>
        <source>Only in the clip, so left out (%1): %2.</source>
        <translation>Nur im Clip, daher weggelassen (%1): %2.</translation>
    </message>
    <message>
        <source>Only here, so not animated (%1): %2.</source>
        <translation>Nur hier, daher nicht animiert (%1): %2.</translation>
    </message>
    <message>
        <source>nothing travels in this clip</source>
        <translation>in diesem Clip bewegt sich nichts fort</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not travel along the ground</source>
        <translation>&apos;%1&apos; bewegt sich nicht über den Boden fort</translation>
    </message>
    <message>
        <source>The travel of &apos;%1&apos; is now on &apos;Root Motion&apos;: %2 from start to end.</source>
        <translation>Die Fortbewegung von &apos;%1&apos; liegt jetzt auf &apos;Root Motion&apos;: %2 von Anfang bis Ende.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; now stays in place. It travelled %2 from start to end.</source>
        <translation>&apos;%1&apos; bleibt jetzt auf der Stelle. Die Strecke von Anfang bis Ende betrug %2.</translation>
    </message>
    <message>
        <source>That is %1 a second.</source>
        <translation>Das sind %1 pro Sekunde.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is turned by a control and by another clip at once, which only its present form can hold</source>
        <translation>&apos;%1&apos; wird zugleich von einem Regler und einem anderen Clip gedreht, was nur die jetzige Form abbilden kann</translation>
    </message>
    <message>
        <source>these curves are all locked; unlock them in the channel list</source>
        <translation>diese Kurven sind alle gesperrt; entsperren Sie sie in der Kanalliste</translation>
    </message>
    <message>
        <source>a curve of &apos;%1&apos; in &apos;%2&apos; is locked; unlock it in the channel list</source>
        <translation>eine Kurve von &apos;%1&apos; in &apos;%2&apos; ist gesperrt; entsperren Sie sie in der Kanalliste</translation>
    </message>
    <message>
        <source>Locked curves left alone: %1.</source>
        <translation>Übergangene gesperrte Kurven: %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is longer than %2 frames</source>
        <translation>&apos;%1&apos; ist länger als %2 Frames</translation>
    </message>
    <message>
        <source>in %1, %2</source>
        <translation>in %1, %2</translation>
    </message>
    <message>
        <source>Something here had to be skipped or repaired, which other programs may do differently.</source>
        <translation>Hier musste etwas übersprungen oder repariert werden, was andere Programme anders handhaben könnten.</translation>
    </message>
    <message>
        <source>What was not read was not checked either.</source>
        <translation>Was nicht gelesen wurde, wurde auch nicht geprüft.</translation>
    </message>
    <message>
        <source>Nothing in it was checked.</source>
        <translation>Nichts darin wurde geprüft.</translation>
    </message>
    <message>
        <source>it took longer than the limit of %1 s</source>
        <translation>es dauerte länger als die erlaubten %1 s</translation>
    </message>
    <message>
        <source>this folder holds no file that Keyloom reads</source>
        <translation>dieser Ordner enthält keine Datei, die Keyloom liest</translation>
    </message>
    <message>
        <source>Files: %1, of which %2 failed. Errors: %3. Warnings: %4. Hints: %5.</source>
        <translation>Dateien: %1, davon %2 nicht bestanden. Fehler: %3. Warnungen: %4. Hinweise: %5.</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Nicht bestanden</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Keyloom check</source>
        <translation>Keyloom-Prüfung</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schweregrad</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>a report&apos;s name must end in .csv or .html</source>
        <translation>der Name eines Berichts muss auf .csv oder .html enden</translation>
    </message>
    <message>
        <source>it cannot be written as %1: %2</source>
        <translation>sie lässt sich nicht als %1 schreiben: %2</translation>
    </message>
    <message>
        <source>The export would fail.</source>
        <translation>Der Export würde fehlschlagen.</translation>
    </message>
    <message>
        <source>as %1, %2</source>
        <translation>als %1: %2</translation>
    </message>
    <message>
        <source>The exported file would not move as this one does.</source>
        <translation>Die exportierte Datei würde sich nicht so bewegen wie diese.</translation>
    </message>
    <message>
        <source>The motion is kept, but this is not.</source>
        <translation>Die Bewegung bleibt erhalten, dies aber nicht.</translation>
    </message>
    <message>
        <source>as %1, it would be off. %2</source>
        <translation>als %1 würde sie abweichen. %2</translation>
    </message>
    <message>
        <source>No: it cannot be written as %1.</source>
        <translation>Nein: Sie lässt sich nicht als %1 schreiben.</translation>
    </message>
    <message>
        <source>No: its motion would change as %1.</source>
        <translation>Nein: Ihre Bewegung würde sich als %1 ändern.</translation>
    </message>
    <message>
        <source>Its motion survives as %1, but other things do not.</source>
        <translation>Ihre Bewegung bleibt als %1 erhalten, anderes aber nicht.</translation>
    </message>
    <message>
        <source>Yes: it survives as %1.</source>
        <translation>Ja: Sie übersteht den Export als %1.</translation>
    </message>
    <message>
        <source>the bindings were not used: they pair a file that has clips with one that has none</source>
        <translation>die Bindungen wurden nicht verwendet: Sie ordnen eine Datei mit Clips einer ohne Clips zu</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Unlesbar</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>Verschieden</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>Umbenannt</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>Gleich</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>Nicht verglichen</translation>
    </message>
    <message>
        <source>this is not a folder that can be read; give two files, or two folders</source>
        <translation>dies ist kein lesbarer Ordner; geben Sie zwei Dateien oder zwei Ordner an</translation>
    </message>
    <message>
        <source>the same pixels, stored in another way</source>
        <translation>dieselben Pixel, anders gespeichert</translation>
    </message>
    <message>
        <source>its bytes differ</source>
        <translation>die Bytes unterscheiden sich</translation>
    </message>
    <message>
        <source>written in another way</source>
        <translation>anders geschrieben</translation>
    </message>
    <message>
        <source>the file cannot be read</source>
        <translation>die Datei kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegenüber %2</translation>
    </message>
    <message>
        <source>Compared by Keyloom %1.</source>
        <translation>Verglichen mit Keyloom %1.</translation>
    </message>
    <message>
        <source>frames of &apos;%1&apos;</source>
        <translation>Frames von &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Distance along %1</source>
        <translation>Abstand über %1</translation>
    </message>
    <message>
        <source>No pictures: %1</source>
        <translation>Keine Bilder: %1</translation>
    </message>
    <message>
        <source>Those parts alone, with B see-through</source>
        <translation>Nur diese Teile, B durchscheinend</translation>
    </message>
    <message>
        <source>Both, with B see-through</source>
        <translation>Beide, B durchscheinend</translation>
    </message>
    <message>
        <source>The largest distance over all parts</source>
        <translation>Der größte Abstand über alle Teile</translation>
    </message>
    <message>
        <source>Differences, the worst first</source>
        <translation>Unterschiede, die größten zuerst</translation>
    </message>
    <message>
        <source>Written differently, to no effect</source>
        <translation>Anders geschrieben, ohne Auswirkung</translation>
    </message>
    <message>
        <source>Not compared: %1</source>
        <translation>Nicht verglichen: %1</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>%1 parts</source>
        <translation>%1 Teile</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The same, to within %1.</source>
        <translation>Gleich, auf %1 genau.</translation>
    </message>
    <message>
        <source>The same, to within %1, in all that could be compared.</source>
        <translation>Gleich, auf %1 genau, in allem, was sich vergleichen ließ.</translation>
    </message>
    <message>
        <source>The files have nothing in common.</source>
        <translation>Die Dateien haben nichts gemeinsam.</translation>
    </message>
    <message>
        <source>One difference.</source>
        <translation>Ein Unterschied.</translation>
    </message>
    <message>
        <source>%1 differences.</source>
        <translation>%1 Unterschiede.</translation>
    </message>
    <message>
        <source>The largest distance is %1, where %2 is allowed.</source>
        <translation>Der größte Abstand beträgt %1, erlaubt sind %2.</translation>
    </message>
    <message>
        <source>All that both have moves alike, to within %1.</source>
        <translation>Alles, was beide haben, bewegt sich gleich, auf %1 genau.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Incomplete: the comparison was cancelled.</source>
        <translation>Unvollständig: Der Vergleich wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The folders are the same.</source>
        <translation>Die Ordner sind gleich.</translation>
    </message>
    <message>
        <source>The folders differ.</source>
        <translation>Die Ordner unterscheiden sich.</translation>
    </message>
    <message>
        <source>line %1 in A</source>
        <translation>Zeile %1 in A</translation>
    </message>
    <message>
        <source>line %1 in B</source>
        <translation>Zeile %1 in B</translation>
    </message>
    <message>
        <source>Worst point, %1 in pixels</source>
        <translation>Punkt größter Abweichung, %1 in Pixeln</translation>
    </message>
    <message>
        <source>Worst point, world %1 in metres</source>
        <translation>Punkt größter Abweichung, Welt-%1 in Metern</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>%1 entries</source>
        <translation>%1 Einträge</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 Bytes</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Rotation, XYZ</source>
        <translation>Rotation, XYZ</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Shear</source>
        <translation>Scherung</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensität</translation>
    </message>
    <message>
        <source>Cone, from the axis</source>
        <translation>Kegel, ab der Achse</translation>
    </message>
    <message>
        <source>Drawing state</source>
        <translation>Zeichenzustand</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Cut out below</source>
        <translation>Ausstanzen unter</translation>
    </message>
    <message>
        <source>Depth test</source>
        <translation>Tiefentest</translation>
    </message>
    <message>
        <source>Glow follows</source>
        <translation>Leuchten folgt</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>The file&apos;s own data</source>
        <translation>Eigene Daten der Datei</translation>
    </message>
    <message>
        <source>Largest error: %1. Read back, it is identical.</source>
        <translation>Größte Abweichung: %1. Zurückgelesen ist die Datei identisch.</translation>
    </message>
    <message>
        <source>Largest error: %1, measured on the file read back.</source>
        <translation>Größte Abweichung: %1, gemessen an der zurückgelesenen Datei.</translation>
    </message>
    <message>
        <source>Largest error: %1, %2; within the tolerance of %3.</source>
        <translation>Größte Abweichung: %1, %2; innerhalb der Toleranz von %3.</translation>
    </message>
    <message>
        <source>Largest error: %1, %2; past the tolerance of %3.</source>
        <translation>Größte Abweichung: %1, %2; über der Toleranz von %3.</translation>
    </message>
    <message>
        <source>That is in the mesh only: every bone and object is within %1.</source>
        <translation>Das betrifft nur das Mesh: Alle Knochen und Objekte liegen innerhalb von %1.</translation>
    </message>
    <message>
        <source>Triangles: %1.</source>
        <translation>Dreiecke: %1.</translation>
    </message>
    <message>
        <source>Nodes: %1. Keys: %2. Triangles: %3.</source>
        <translation>Knoten: %1. Keyframes: %2. Dreiecke: %3.</translation>
    </message>
    <message>
        <source>the motion is up to %1 off, %2</source>
        <translation>die Bewegung weicht um bis zu %1 ab, %2</translation>
    </message>
    <message>
        <source>the clips %1 were left out, since the format holds only one</source>
        <translation>die Clips %1 wurden weggelassen, da das Format nur einen fasst</translation>
    </message>
    <message>
        <source>the motion driven by the controls %1 was left out; they were taken at 0</source>
        <translation>die von den Reglern %1 gesteuerte Bewegung wurde weggelassen; für sie wurde 0 angenommen</translation>
    </message>
    <message>
        <source>the hide and show rules of %1 were left out</source>
        <translation>die Sichtbarkeitsregeln von %1 wurden weggelassen</translation>
    </message>
    <message>
        <source>the bindings to %1 were left out</source>
        <translation>die Bindungen an %1 wurden weggelassen</translation>
    </message>
    <message>
        <source>%1 belong to a further level of detail, and now always show</source>
        <translation>%1 gehören zu einer weiteren Detailstufe und sind jetzt immer sichtbar</translation>
    </message>
    <message>
        <source>the drawing state and manipulators of %1 were left out</source>
        <translation>die Darstellungsoptionen und Manipulatoren von %1 wurden weggelassen</translation>
    </message>
    <message>
        <source>%1 no longer have parents</source>
        <translation>%1 haben keine Elternknoten mehr</translation>
    </message>
    <message>
        <source>the bones %1 are no longer marked as bones</source>
        <translation>die Knochen %1 sind nicht mehr als Knochen markiert</translation>
    </message>
    <message>
        <source>the lights on %1 were left out</source>
        <translation>die Lichter an %1 wurden weggelassen</translation>
    </message>
    <message>
        <source>the meshes of %1 were left out</source>
        <translation>die Meshes von %1 wurden weggelassen</translation>
    </message>
    <message>
        <source>the morph targets of %1 were left out</source>
        <translation>die Morph-Ziele von %1 wurden weggelassen</translation>
    </message>
    <message>
        <source>the cameras on %1 were left out</source>
        <translation>die Kameras an %1 wurden weggelassen</translation>
    </message>
    <message>
        <source>the vertex colours of %1 were left out</source>
        <translation>die Vertexfarben von %1 wurden weggelassen</translation>
    </message>
    <message>
        <source>All that Keyloom opens</source>
        <translation>Alles, was Keyloom öffnet</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>texture &apos;%1&apos; is damaged or of an unknown kind; it is kept, but not shown</source>
        <translation>die Textur &apos;%1&apos; ist beschädigt oder von unbekannter Art; sie bleibt erhalten, wird aber nicht gezeigt</translation>
    </message>
    <message>
        <source>there is no clip &apos;%1&apos;: the file has none</source>
        <translation>es gibt keinen Clip &apos;%1&apos;: Die Datei hat keine Clips</translation>
    </message>
    <message>
        <source>there is no clip &apos;%1&apos;; choose from &apos;%2&apos;</source>
        <translation>es gibt keinen Clip &apos;%1&apos;; wählen Sie aus &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the binding &apos;%1&apos; must be CONTROL:FROM:TO, then any of node=, clip=, frames= and ends=</source>
        <translation>die Bindung &apos;%1&apos; muss CONTROL:FROM:TO lauten, wahlweise gefolgt von node=, clip=, frames= und ends=</translation>
    </message>
    <message>
        <source>there is no clip to bind &apos;%1&apos; to</source>
        <translation>es gibt keinen Clip, an den sich &apos;%1&apos; binden ließe</translation>
    </message>
    <message>
        <source>the binding &apos;%1&apos; names a node that does not exist</source>
        <translation>die Bindung &apos;%1&apos; nennt einen Knoten, den es nicht gibt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be frames=FIRST:LAST, or ends=hold, extend or loop</source>
        <translation>&apos;%1&apos; muss frames=FIRST:LAST oder ends=hold, extend oder loop lauten</translation>
    </message>
    <message>
        <source>the picture would take more than %1 MB; use fewer frames, a smaller size, or &apos;#&apos; in its name</source>
        <translation>das Bild bräuchte mehr als %1 MB; verwenden Sie weniger Frames, eine kleinere Größe oder &apos;#&apos; im Namen</translation>
    </message>
    <message>
        <source>ffmpeg could not make the video: %1</source>
        <translation>ffmpeg konnte das Video nicht erstellen: %1</translation>
    </message>
    <message>
        <source>this scene has no clip to play</source>
        <translation>diese Szene hat keinen Clip zum Abspielen</translation>
    </message>
    <message>
        <source>the range must run forwards, over at most %1 frames</source>
        <translation>der Bereich muss vorwärts laufen, über höchstens %1 Frames</translation>
    </message>
    <message>
        <source>a video needs the program ffmpeg; install it, or write a PNG sequence</source>
        <translation>ein Video erfordert das Programm ffmpeg; installieren Sie es oder schreiben Sie eine PNG-Sequenz</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>der zugehörige Ordner existiert nicht</translation>
    </message>
    <message>
        <source>no temporary folder could be made: %1</source>
        <translation>es konnte kein temporärer Ordner angelegt werden: %1</translation>
    </message>
    <message>
        <source>Wrote %1 pictures, from %2 on.</source>
        <translation>%1 Bilder geschrieben, beginnend mit %2.</translation>
    </message>
    <message>
        <source>Wrote %1 frames to %2.</source>
        <translation>%1 Frames in %2 geschrieben.</translation>
    </message>
    <message>
        <source>that is more than the limit of %1 samples; name fewer frames</source>
        <translation>das überschreitet die Grenze von %1 Abtastwerten; geben Sie weniger Frames an</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a number nor FIRST:LAST[:STEP]</source>
        <translation>&apos;%1&apos; ist weder eine Zahl noch FIRST:LAST[:STEP]</translation>
    </message>
    <message>
        <source>the step of &apos;%1&apos; never reaches its end</source>
        <translation>der Schritt von &apos;%1&apos; erreicht nie das Ende</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Quaternion, XYZW</source>
        <translation>Quaternion, XYZW</translation>
    </message>
    <message>
        <source>Number %1</source>
        <translation>Zahl %1</translation>
    </message>
    <message>
        <source>All clips</source>
        <translation>Alle Clips</translation>
    </message>
    <message>
        <source>All controls with keys</source>
        <translation>Alle Regler mit Keyframes</translation>
    </message>
    <message>
        <source>All meshes</source>
        <translation>Alle Meshes</translation>
    </message>
    <message>
        <source>All materials</source>
        <translation>Alle Materialien</translation>
    </message>
    <message>
        <source>All images</source>
        <translation>Alle Bilder</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>First and last frame</source>
        <translation>Erster und letzter Frame</translation>
    </message>
    <message>
        <source>First and last key</source>
        <translation>Erster und letzter Keyframe</translation>
    </message>
    <message>
        <source>Lowest and highest</source>
        <translation>Minimum und Maximum</translation>
    </message>
    <message>
        <source>Loops every</source>
        <translation>Schleifenperiode</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Keyframes: %1</translation>
    </message>
    <message>
        <source>Bone length</source>
        <translation>Knochenlänge</translation>
    </message>
    <message>
        <source>Bind pose, in the mesh</source>
        <translation>Bindepose, im Mesh</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Drehpunkt</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tönung</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Sortierung</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Zeigt</translation>
    </message>
    <message>
        <source>From and to</source>
        <translation>Von und bis</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>Meshes</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Lichter</translation>
    </message>
    <message>
        <source>Hide and show rules</source>
        <translation>Sichtbarkeitsregeln</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>Kindknoten</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Guid</source>
        <translation>Guid</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Elternknoten</translation>
    </message>
    <message>
        <source>Rotation form</source>
        <translation>Rotationsform</translation>
    </message>
    <message>
        <source>Local, in the file&apos;s units</source>
        <translation>Lokal, in Dateieinheiten</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Ruhepose</translation>
    </message>
    <message>
        <source>Fixed offset</source>
        <translation>Fester Versatz</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linien</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Vertices</translation>
    </message>
    <message>
        <source>Normals</source>
        <translation>Normalen</translation>
    </message>
    <message>
        <source>Vertex colours</source>
        <translation>Vertexfarben</translation>
    </message>
    <message>
        <source>Bounds, in the file&apos;s units</source>
        <translation>Grenzen, in Dateieinheiten</translation>
    </message>
    <message>
        <source>World bounds</source>
        <translation>Grenzen in der Welt</translation>
    </message>
    <message>
        <source>Most joints on a vertex</source>
        <translation>Max. Gelenke je Vertex</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Gelenke</translation>
    </message>
    <message>
        <source>Morph targets</source>
        <translation>Morph-Ziele</translation>
    </message>
    <message>
        <source>Colour, linear</source>
        <translation>Farbe, linear</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Leuchten</translation>
    </message>
    <message>
        <source>Unlit</source>
        <translation>Unbeleuchtet</translation>
    </message>
    <message>
        <source>Glow image</source>
        <translation>Leuchttextur</translation>
    </message>
    <message>
        <source>Normal map</source>
        <translation>Normal Map</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Verwendet von</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Embedded</source>
        <translation>Eingebettet</translation>
    </message>
    <message>
        <source>Width and height</source>
        <translation>Breite und Höhe</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Bei</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Wraps</source>
        <translation>Umlauf</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>Hochachse</translation>
    </message>
    <message>
        <source>Exporter</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Importer</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Mesh file</source>
        <translation>Mesh-Datei</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 fps</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Skinned meshes</source>
        <translation>Meshes mit Skin</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Texturen</translation>
    </message>
    <message>
        <source>Levels of detail</source>
        <translation>Detailstufen</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>frames %1 to %2 at %3 fps (%4 s), %5 keys</source>
        <translation>Frames %1 bis %2 bei %3 fps (%4 s), %5 Keyframes</translation>
    </message>
    <message>
        <source>read</source>
        <translation>lesen</translation>
    </message>
    <message>
        <source>read and write</source>
        <translation>lesen und schreiben</translation>
    </message>
    <message>
        <source>write</source>
        <translation>schreiben</translation>
    </message>
    <message>
        <source>Extensions: %1</source>
        <translation>Endungen: %1</translation>
    </message>
    <message>
        <source>Holds: %1</source>
        <translation>Speichert: %1</translation>
    </message>
    <message>
        <source>Reading, --%1: %2</source>
        <translation>Lesen, --%1: %2</translation>
    </message>
    <message>
        <source>Writing, --%1: %2</source>
        <translation>Schreiben, --%1: %2</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; has more than the limit of %2 frames; shorten it</source>
        <translation>Clip &apos;%1&apos; überschreitet die Grenze von %2 Frames; kürzen Sie ihn</translation>
    </message>
    <message>
        <source>sprites became textured quads at %1 pixels to the metre, each %2 pixels in front of the last</source>
        <translation>Sprites wurden zu texturierten Quads mit %1 Pixeln pro Meter, jedes %2 Pixel vor dem vorigen</translation>
    </message>
    <message>
        <source>%1 hide by scaling to 0</source>
        <translation>%1 werden durch Skalieren auf 0 ausgeblendet</translation>
    </message>
    <message>
        <source>the hidden sprites %1 were left out</source>
        <translation>die ausgeblendeten Sprites %1 wurden weggelassen</translation>
    </message>
    <message>
        <source>the tint keys of %1 were left out</source>
        <translation>die Tönungs-Keyframes von %1 wurden weggelassen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing from it</source>
        <translation>&apos;%1&apos; fehlt darin</translation>
    </message>
    <message>
        <source>on &apos;%1&apos; at frame %2 of &apos;%3&apos;</source>
        <translation>bei &apos;%1&apos; in Frame %2 von &apos;%3&apos;</translation>
    </message>
    <message>
        <source>on &apos;%1&apos;</source>
        <translation>bei &apos;%1&apos;</translation>
    </message>
    <message>
        <source>on &apos;%1&apos; at %2</source>
        <translation>bei &apos;%1&apos; an der Stelle %2</translation>
    </message>
    <message>
        <source>%1 (up to %2 off)</source>
        <translation>%1 (bis zu %2 Abweichung)</translation>
    </message>
    <message>
        <source>the file read back (B) differs from the scene (A): %1</source>
        <translation>die zurückgelesene Datei (B) weicht von der Szene (A) ab: %1</translation>
    </message>
    <message>
        <source>the read-back did not check everything: %1</source>
        <translation>beim Zurücklesen wurde nicht alles geprüft: %1</translation>
    </message>
    <message>
        <source>%1 triangles came back as %2</source>
        <translation>aus %1 Dreiecken wurden beim Zurücklesen %2</translation>
    </message>
    <message>
        <source>The scene</source>
        <translation>Die Szene</translation>
    </message>
    <message>
        <source>%1, read back</source>
        <translation>%1, zurückgelesen</translation>
    </message>
    <message>
        <source>the export needs this name for a file beside it; choose another extension</source>
        <translation>der Export braucht diesen Namen für eine Begleitdatei; wählen Sie eine andere Endung</translation>
    </message>
    <message>
        <source>nothing was written, because the output failed its check: %1</source>
        <translation>nichts wurde geschrieben, da die Ausgabe ihre Prüfung nicht bestanden hat: %1</translation>
    </message>
    <message>
        <source>the curve of %1 in &apos;%2&apos;</source>
        <translation>die Kurve für %1 in &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the rotation</source>
        <translation>die Rotation</translation>
    </message>
    <message>
        <source>the rate or length of &apos;%1&apos;</source>
        <translation>die Framerate oder Länge von &apos;%1&apos;</translation>
    </message>
    <message>
        <source>this clip is gone from the source, but is bound or edited here</source>
        <translation>dieser Clip ist nicht mehr in der Quelle, hier aber gebunden oder bearbeitet</translation>
    </message>
    <message>
        <source>this clip is gone from the source</source>
        <translation>dieser Clip ist nicht mehr in der Quelle</translation>
    </message>
    <message>
        <source>a new clip</source>
        <translation>ein neuer Clip</translation>
    </message>
    <message>
        <source>the parents set here and those in the source would form a circle; undo the reparenting here first</source>
        <translation>die hier und in der Quelle gesetzten Elternknoten würden einen Kreis bilden; machen Sie zuerst hier die Änderung der Elternknoten rückgängig</translation>
    </message>
    <message>
        <source>the parent</source>
        <translation>der Elternknoten</translation>
    </message>
    <message>
        <source>the position or pivot</source>
        <translation>die Position oder der Drehpunkt</translation>
    </message>
    <message>
        <source>the scale</source>
        <translation>die Skalierung</translation>
    </message>
    <message>
        <source>the hide and show rules</source>
        <translation>die Sichtbarkeitsregeln</translation>
    </message>
    <message>
        <source>the morph weights</source>
        <translation>die Morph-Gewichte</translation>
    </message>
    <message>
        <source>the sprite</source>
        <translation>das Sprite</translation>
    </message>
    <message>
        <source>the lights</source>
        <translation>die Lichter</translation>
    </message>
    <message>
        <source>the cameras</source>
        <translation>die Kameras</translation>
    </message>
    <message>
        <source>the drawing state</source>
        <translation>die Darstellungsoptionen</translation>
    </message>
    <message>
        <source>the level of detail</source>
        <translation>die Detailstufe</translation>
    </message>
    <message>
        <source>the material &apos;%1&apos;</source>
        <translation>das Material &apos;%1&apos;</translation>
    </message>
    <message>
        <source>this saved export names the clip &apos;%1&apos;, which no longer exists</source>
        <translation>dieser gespeicherte Export nennt den Clip &apos;%1&apos;, den es nicht mehr gibt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was moved as a whole, which its own file cannot hold</source>
        <translation>&apos;%1&apos; wurde als Ganzes verschoben, was die eigene Datei nicht abbilden kann</translation>
    </message>
    <message>
        <source>two saved exports would write this file differently; remove one, or give it another name</source>
        <translation>zwei gespeicherte Exporte würden diese Datei unterschiedlich schreiben; entfernen Sie einen oder geben Sie ihm einen anderen Namen</translation>
    </message>
    <message>
        <source>a binding</source>
        <translation>eine Bindung</translation>
    </message>
    <message>
        <source>a saved export</source>
        <translation>einen gespeicherten Export</translation>
    </message>
    <message>
        <source>edited curves</source>
        <translation>bearbeitete Kurven</translation>
    </message>
    <message>
        <source>hide and show rules</source>
        <translation>Sichtbarkeitsregeln</translation>
    </message>
    <message>
        <source>a manipulator</source>
        <translation>einen Manipulator</translation>
    </message>
    <message>
        <source>drawing state</source>
        <translation>Darstellungsoptionen</translation>
    </message>
    <message>
        <source>gone from the source</source>
        <translation>nicht mehr in der Quelle</translation>
    </message>
    <message>
        <source>gone from the source, but here it has: %1</source>
        <translation>nicht mehr in der Quelle, hat hier aber: %1</translation>
    </message>
    <message>
        <source>new in the source</source>
        <translation>neu in der Quelle</translation>
    </message>
    <message>
        <source>the units or axes</source>
        <translation>die Einheiten oder Achsen</translation>
    </message>
    <message>
        <source>the levels of detail</source>
        <translation>die Detailstufen</translation>
    </message>
    <message>
        <source>a 2D scene and a 3D one cannot stand for each other</source>
        <translation>eine 2D- und eine 3D-Szene können einander nicht ersetzen</translation>
    </message>
    <message>
        <source>the update was not made, since its result would be damaged: %1</source>
        <translation>die Aktualisierung wurde nicht ausgeführt, da ihr Ergebnis beschädigt wäre: %1</translation>
    </message>
    <message>
        <source>Several files</source>
        <translation>Mehrere Dateien</translation>
    </message>
    <message>
        <source>Meshes reshaped: %1. Curves taken from the source: %2. New: %3. Orphans: %4. Conflicts: %5.</source>
        <translation>Umgeformte Meshes: %1. Kurven aus der Quelle: %2. Neu: %3. Verwaist: %4. Konflikte: %5.</translation>
    </message>
    <message>
        <source>changed both here and in the source: %1</source>
        <translation>hier und in der Quelle geändert: %1</translation>
    </message>
    <message>
        <source>the graphics driver refused the shader &apos;%1&apos;: %2</source>
        <translation>der Grafiktreiber hat den Shader &apos;%1&apos; abgelehnt: %2</translation>
    </message>
    <message>
        <source>drawing without a window needs OpenGL 3.3 through EGL; on Debian, install libegl-mesa0 and libgl1-mesa-dri</source>
        <translation>das Zeichnen ohne Fenster erfordert OpenGL 3.3 über EGL; installieren Sie unter Debian libegl-mesa0 und libgl1-mesa-dri</translation>
    </message>
    <message>
        <source>the graphics driver cannot draw %1 x %2 pixels; ask for fewer</source>
        <translation>der Grafiktreiber kann keine %1 x %2 Pixel zeichnen; geben Sie weniger an</translation>
    </message>
    <message>
        <source>drawing needs OpenGL 3.3, and the graphics driver offers only %1</source>
        <translation>das Zeichnen erfordert OpenGL 3.3, der Grafiktreiber bietet aber nur %1</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Axis %1</source>
        <translation>Achse %1</translation>
    </message>
    <message>
        <source>Quaternion %1</source>
        <translation>Quaternion %1</translation>
    </message>
    <message>
        <source>Axis and angle</source>
        <translation>Achse und Winkel</translation>
    </message>
    <message>
        <source>Quaternion, by component</source>
        <translation>Quaternion, je Komponente</translation>
    </message>
    <message>
        <source>Quaternion, spherical</source>
        <translation>Quaternion, sphärisch</translation>
    </message>
    <message>
        <source>Euler %1</source>
        <translation>Euler %1</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Mauszeiger</translation>
    </message>
    <message>
        <source>Dataref</source>
        <translation>Dataref</translation>
    </message>
    <message>
        <source>Second dataref</source>
        <translation>Zweites Dataref</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Opposite command</source>
        <translation>Gegenbefehl</translation>
    </message>
    <message>
        <source>Second from</source>
        <translation>Zweites von</translation>
    </message>
    <message>
        <source>Second to</source>
        <translation>Zweites bis</translation>
    </message>
    <message>
        <source>Step on click</source>
        <translation>Schritt bei Klick</translation>
    </message>
    <message>
        <source>Step while held</source>
        <translation>Schritt beim Halten</translation>
    </message>
    <message>
        <source>Pixels across</source>
        <translation>Pixel waagerecht</translation>
    </message>
    <message>
        <source>Pixels up</source>
        <translation>Pixel senkrecht</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>Exponent</translation>
    </message>
    <message>
        <source>Pivot X</source>
        <translation>Drehpunkt X</translation>
    </message>
    <message>
        <source>Pivot Y</source>
        <translation>Drehpunkt Y</translation>
    </message>
    <message>
        <source>Pivot Z</source>
        <translation>Drehpunkt Z</translation>
    </message>
    <message>
        <source>Axis X</source>
        <translation>Achse X</translation>
    </message>
    <message>
        <source>Axis Y</source>
        <translation>Achse Y</translation>
    </message>
    <message>
        <source>Axis Z</source>
        <translation>Achse Z</translation>
    </message>
    <message>
        <source>First angle</source>
        <translation>Startwinkel</translation>
    </message>
    <message>
        <source>Last angle</source>
        <translation>Endwinkel</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Hub</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Toggle</source>
        <translation>Umschalter</translation>
    </message>
    <message>
        <source>Push button</source>
        <translation>Taster</translation>
    </message>
    <message>
        <source>Radio button</source>
        <translation>Wahltaste</translation>
    </message>
    <message>
        <source>Step and stop</source>
        <translation>Schritt mit Anschlag</translation>
    </message>
    <message>
        <source>Step and wrap</source>
        <translation>Schritt mit Umlauf</translation>
    </message>
    <message>
        <source>Knob</source>
        <translation>Drehknopf</translation>
    </message>
    <message>
        <source>Switch, up and down</source>
        <translation>Schalter, auf und ab</translation>
    </message>
    <message>
        <source>Switch, left and right</source>
        <translation>Schalter, links und rechts</translation>
    </message>
    <message>
        <source>Drag along an axis</source>
        <translation>Ziehen entlang einer Achse</translation>
    </message>
    <message>
        <source>Drag round a hinge</source>
        <translation>Ziehen um ein Scharnier</translation>
    </message>
    <message>
        <source>Drag on screen, two ways</source>
        <translation>Ziehen am Bildschirm, zwei Achsen</translation>
    </message>
    <message>
        <source>Drag on screen</source>
        <translation>Ziehen am Bildschirm</translation>
    </message>
    <message>
        <source>Commands along an axis</source>
        <translation>Befehle entlang einer Achse</translation>
    </message>
    <message>
        <source>Knob, two commands</source>
        <translation>Drehknopf, zwei Befehle</translation>
    </message>
    <message>
        <source>Up and down, two commands</source>
        <translation>Auf und ab, zwei Befehle</translation>
    </message>
    <message>
        <source>Left and right, two commands</source>
        <translation>Links und rechts, zwei Befehle</translation>
    </message>
    <message>
        <source>Knob, one command</source>
        <translation>Drehknopf, ein Befehl</translation>
    </message>
    <message>
        <source>Up and down, one command</source>
        <translation>Auf und ab, ein Befehl</translation>
    </message>
    <message>
        <source>Left and right, one command</source>
        <translation>Links und rechts, ein Befehl</translation>
    </message>
    <message>
        <source>Touch screen</source>
        <translation>Touchscreen</translation>
    </message>
    <message>
        <source>Block clicks</source>
        <translation>Klicks blockieren</translation>
    </message>
    <message>
        <source>the transform of node &apos;%1&apos; is not made of finite numbers</source>
        <translation>die Transformation von Knoten &apos;%1&apos; besteht nicht aus endlichen Zahlen</translation>
    </message>
    <message>
        <source>nodes are nested more than %1 deep</source>
        <translation>Knoten sind tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>atlas &apos;%1&apos; is damaged</source>
        <translation>Atlas &apos;%1&apos; ist beschädigt</translation>
    </message>
    <message>
        <source>sprite &apos;%1&apos; refers to a picture that does not exist, or a number is not finite</source>
        <translation>Sprite &apos;%1&apos; verweist auf ein Bild, das es nicht gibt, oder eine Zahl ist nicht endlich</translation>
    </message>
    <message>
        <source>a mesh refers to a node or material that does not exist</source>
        <translation>ein Mesh verweist auf einen nicht vorhandenen Knoten oder ein nicht vorhandenes Material</translation>
    </message>
    <message>
        <source>the mesh of &apos;%1&apos; is damaged: an index is out of range, or a number is not finite</source>
        <translation>das Mesh von &apos;%1&apos; ist beschädigt: Ein Index liegt außerhalb des Bereichs, oder eine Zahl ist nicht endlich</translation>
    </message>
    <message>
        <source>a light has no node, or no finite position</source>
        <translation>ein Licht hat keinen Knoten oder keine endliche Position</translation>
    </message>
    <message>
        <source>camera &apos;%1&apos; has no node</source>
        <translation>Kamera &apos;%1&apos; hat keinen Knoten</translation>
    </message>
    <message>
        <source>material &apos;%1&apos; refers to an image that does not exist</source>
        <translation>Material &apos;%1&apos; verweist auf ein Bild, das es nicht gibt</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; has no valid frame rate or range</source>
        <translation>Clip &apos;%1&apos; hat keine gültige Framerate oder keinen gültigen Bereich</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; has a track with no valid target</source>
        <translation>Clip &apos;%1&apos; hat eine Spur ohne gültiges Ziel</translation>
    </message>
    <message>
        <source>the keys of &apos;%1&apos; in clip &apos;%2&apos; are out of order, or not finite numbers</source>
        <translation>die Keyframes von &apos;%1&apos; in Clip &apos;%2&apos; sind ungeordnet oder keine endlichen Zahlen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot name a control; use one word with no &apos;#&apos;, such as sim/flightmodel/gear</source>
        <translation>&apos;%1&apos; ist kein gültiger Reglername; verwenden Sie ein Wort ohne &apos;#&apos;, etwa sim/flightmodel/gear</translation>
    </message>
    <message>
        <source>the binding of &apos;%1&apos; names a clip or node that does not exist</source>
        <translation>die Bindung von &apos;%1&apos; nennt einen Clip oder Knoten, den es nicht gibt</translation>
    </message>
    <message>
        <source>the binding of &apos;%1&apos; must run between two different values</source>
        <translation>die Bindung von &apos;%1&apos; muss zwischen zwei verschiedenen Werten verlaufen</translation>
    </message>
    <message>
        <source>the last frame of the binding of &apos;%1&apos; must come after its first</source>
        <translation>der letzte Frame der Bindung von &apos;%1&apos; muss nach ihrem ersten liegen</translation>
    </message>
    <message>
        <source>the scene&apos;s units or axes are not valid</source>
        <translation>die Einheiten oder Achsen der Szene sind ungültig</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Konstant</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Bezier</source>
        <translation>Bézier</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation>Ausgerichtet</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>Vektor</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Auto Clamped</source>
        <translation>Auto, begrenzt</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Dunkles Design</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Helles Design</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>Both take effect when Keyloom next starts.
The translations were made by a language model.</source>
        <translation>Beides gilt ab dem nächsten Start von Keyloom.
Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Rename Marker</source>
        <translation>Marker umbenennen</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Release to select the keys inside, or the handles if there are none. Esc cancels.</source>
        <translation>Loslassen wählt die Keyframes darin aus oder, wenn es keine gibt, die Anfasser. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Release to zoom to the box. Esc cancels.</source>
        <translation>Loslassen zoomt auf den Rahmen. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Release to confirm. Esc cancels.</source>
        <translation>Loslassen bestätigt. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Move Marker</source>
        <translation>Marker verschieben</translation>
    </message>
    <message>
        <source>Set Preview Range</source>
        <translation>Vorschaubereich festlegen</translation>
    </message>
    <message>
        <source>Drag to pan.</source>
        <translation>Ziehen verschiebt die Ansicht.</translation>
    </message>
    <message>
        <source>Drag sideways to zoom time, and up or down to zoom values.</source>
        <translation>Seitwärts ziehen zoomt die Zeit, auf- oder abwärts die Werte.</translation>
    </message>
    <message>
        <source>Drag sideways to zoom.</source>
        <translation>Seitwärts ziehen zoomt.</translation>
    </message>
    <message>
        <source>%1 drag: pan</source>
        <translation>%1 ziehen: Ansicht verschieben</translation>
    </message>
    <message>
        <source>%1 click: add or remove</source>
        <translation>%1 klicken: hinzufügen oder entfernen</translation>
    </message>
    <message>
        <source>Drag: lasso</source>
        <translation>Ziehen: Lasso</translation>
    </message>
    <message>
        <source>Drag: box select</source>
        <translation>Ziehen: Rahmenauswahl</translation>
    </message>
    <message>
        <source>Click: select the curve</source>
        <translation>Klick: Kurve auswählen</translation>
    </message>
    <message>
        <source>Double-click: insert a key</source>
        <translation>Doppelklick: Keyframe einfügen</translation>
    </message>
    <message>
        <source>Wheel: zoom</source>
        <translation>Mausrad: zoomen</translation>
    </message>
    <message>
        <source>Shift+wheel: scroll</source>
        <translation>Umschalt+Mausrad: scrollen</translation>
    </message>
    <message>
        <source>Click: go to the marker</source>
        <translation>Klick: zum Marker</translation>
    </message>
    <message>
        <source>Drag: move it</source>
        <translation>Ziehen: verschieben</translation>
    </message>
    <message>
        <source>Double-click: rename it</source>
        <translation>Doppelklick: umbenennen</translation>
    </message>
    <message>
        <source>Drag: scale</source>
        <translation>Ziehen: skalieren</translation>
    </message>
    <message>
        <source>Drag: move</source>
        <translation>Ziehen: verschieben</translation>
    </message>
    <message>
        <source>%1 click: select the column</source>
        <translation>%1 klicken: Spalte auswählen</translation>
    </message>
    <message>
        <source>Drag: move the handle</source>
        <translation>Ziehen: Anfasser verschieben</translation>
    </message>
    <message>
        <source>%1: add</source>
        <translation>%1: hinzufügen</translation>
    </message>
    <message>
        <source>%1: remove</source>
        <translation>%1: entfernen</translation>
    </message>
    <message>
        <source>%1 drag: lasso</source>
        <translation>%1 ziehen: Lasso</translation>
    </message>
    <message>
        <source>%1 drag: move or scale</source>
        <translation>%1 ziehen: verschieben oder skalieren</translation>
    </message>
    <message>
        <source>Right click: menu</source>
        <translation>Rechtsklick: Menü</translation>
    </message>
    <message>
        <source>X, Y: one axis</source>
        <translation>X, Y: eine Achse</translation>
    </message>
    <message>
        <source>%1: one axis</source>
        <translation>%1: eine Achse</translation>
    </message>
    <message>
        <source>%1: fine</source>
        <translation>%1: fein</translation>
    </message>
    <message>
        <source>%1: invert snapping</source>
        <translation>%1: Einrasten umkehren</translation>
    </message>
    <message>
        <source>Type a number: exact</source>
        <translation>Zahl eintippen: exakt</translation>
    </message>
    <message>
        <source>Tab: the other number</source>
        <translation>Tab: andere Zahl</translation>
    </message>
    <message>
        <source>Enter: confirm</source>
        <translation>Eingabe: bestätigen</translation>
    </message>
    <message>
        <source>Esc or right click: cancel</source>
        <translation>Esc oder Rechtsklick: abbrechen</translation>
    </message>
    <message>
        <source>Drag: scrub</source>
        <translation>Ziehen: scrubben</translation>
    </message>
    <message>
        <source>%1: between frames too</source>
        <translation>%1: auch zwischen Frames</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>&amp;Ausblenden</translation>
    </message>
    <message>
        <source>&amp;Solo</source>
        <translation>&amp;Solo</translation>
    </message>
    <message>
        <source>&amp;Reveal All</source>
        <translation>Alle &amp;einblenden</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>S&amp;perren</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>Stu&amp;mm</translation>
    </message>
    <message>
        <source>&amp;Pin</source>
        <translation>An&amp;heften</translation>
    </message>
    <message>
        <source>List Every &amp;Node, Selected or Not</source>
        <translation>Alle &amp;Knoten auflisten, auch nicht ausgewählte</translation>
    </message>
    <message>
        <source>Set Repeats</source>
        <translation>Wiederholungen festlegen</translation>
    </message>
    <message>
        <source>&amp;No Repeat</source>
        <translation>&amp;Keine Wiederholung</translation>
    </message>
    <message>
        <source>&amp;Repeat</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Repeat with &amp;Offset</source>
        <translation>Mit &amp;Versatz wiederholen</translation>
    </message>
    <message>
        <source>Repeat &amp;Mirrored</source>
        <translation>&amp;Gespiegelt wiederholen</translation>
    </message>
    <message>
        <source>Number of Re&amp;peats...</source>
        <translation>&amp;Anzahl der Wiederholungen...</translation>
    </message>
    <message>
        <source>Number of Repeats</source>
        <translation>Anzahl der Wiederholungen</translation>
    </message>
    <message>
        <source>Repeats, or 0 for no end:</source>
        <translation>Wiederholungen, oder 0 für endlos:</translation>
    </message>
    <message>
        <source>&amp;Hold</source>
        <translation>&amp;Halten</translation>
    </message>
    <message>
        <source>&amp;Extend in a Line</source>
        <translation>&amp;Linear fortsetzen</translation>
    </message>
    <message>
        <source>Set Extrapolation</source>
        <translation>Extrapolation festlegen</translation>
    </message>
    <message>
        <source>&amp;Before the First Key</source>
        <translation>Vor dem &amp;ersten Keyframe</translation>
    </message>
    <message>
        <source>&amp;After the Last Key</source>
        <translation>&amp;Nach dem letzten Keyframe</translation>
    </message>
    <message>
        <source>Automatic Handle Sm&amp;oothing</source>
        <translation>Glättung a&amp;utomatischer Anfasser</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Keine</translation>
    </message>
    <message>
        <source>&amp;Continuous Acceleration</source>
        <translation>&amp;Stetige Beschleunigung</translation>
    </message>
    <message>
        <source>Set Smoothing</source>
        <translation>Glättung festlegen</translation>
    </message>
    <message>
        <source>&amp;Ghost Curves to Compare With</source>
        <translation>&amp;Geisterkurven zum Vergleich</translation>
    </message>
    <message>
        <source>The curves on show are frozen as dashed ghosts, which appear as you edit them.</source>
        <translation>Die gezeigten Kurven werden als gestrichelte Geisterkurven eingefroren, die beim Bearbeiten sichtbar werden.</translation>
    </message>
    <message>
        <source>S&amp;wap Curves with Their Ghosts</source>
        <translation>Kurven mit Geisterkurven &amp;tauschen</translation>
    </message>
    <message>
        <source>Swap with Ghosts</source>
        <translation>Mit Geisterkurven tauschen</translation>
    </message>
    <message>
        <source>&amp;Absolute Values</source>
        <translation>A&amp;bsolute Werte</translation>
    </message>
    <message>
        <source>Normal&amp;ised, from -1 to 1</source>
        <translation>&amp;Normalisiert, von -1 bis 1</translation>
    </message>
    <message>
        <source>Stac&amp;ked in Lanes</source>
        <translation>&amp;In Bahnen gestapelt</translation>
    </message>
    <message>
        <source>Show Han&amp;dles</source>
        <translation>An&amp;fasser anzeigen</translation>
    </message>
    <message>
        <source>&amp;Frame All Keys</source>
        <translation>A&amp;lle Keyframes einpassen</translation>
    </message>
    <message>
        <source>Frame Sel&amp;ected Keys</source>
        <translation>Aus&amp;gewählte Keyframes einpassen</translation>
    </message>
    <message>
        <source>Frame &amp;the Playback Range</source>
        <translation>Wie&amp;dergabebereich einpassen</translation>
    </message>
    <message>
        <source>&amp;Centre on the Playhead</source>
        <translation>Auf Abspielk&amp;opf zentrieren</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>&amp;Zoom</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Zoom to a &amp;Box</source>
        <translation>Auf &amp;Rahmen zoomen</translation>
    </message>
    <message>
        <source>Drag a box to zoom to. Esc cancels.</source>
        <translation>Ziehen Sie einen Rahmen, auf den gezoomt wird. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Drag a Pre&amp;view Range</source>
        <translation>&amp;Vorschaubereich aufziehen</translation>
    </message>
    <message>
        <source>Drag across the passage to play. Esc cancels.</source>
        <translation>Ziehen Sie über die abzuspielende Passage. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Select a bone or an object, and show a channel, to insert keys.</source>
        <translation>Wählen Sie einen Knochen oder ein Objekt aus und blenden Sie einen Kanal ein, um Keyframes einzufügen.</translation>
    </message>
    <message>
        <source>Copied one key.</source>
        <translation>Ein Keyframe kopiert.</translation>
    </message>
    <message>
        <source>Copied %1 keys.</source>
        <translation>%1 Keyframes kopiert.</translation>
    </message>
    <message>
        <source>C&amp;ut Keys</source>
        <translation>Keyframes a&amp;usschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy Keys</source>
        <translation>Keyframes &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste Keys</source>
        <translation>Ko&amp;pierte Keyframes einfügen</translation>
    </message>
    <message>
        <source>Paste Special</source>
        <translation>Speziell einfügen</translation>
    </message>
    <message>
        <source>Paste and &amp;Replace the Span</source>
        <translation>Einfügen und Abschnitt &amp;ersetzen</translation>
    </message>
    <message>
        <source>Paste and &amp;Insert, Moving Later Keys</source>
        <translation>Einfügen und spätere Keyframes &amp;verschieben</translation>
    </message>
    <message>
        <source>Paste &amp;Mirrored</source>
        <translation>&amp;Gespiegelt einfügen</translation>
    </message>
    <message>
        <source>&amp;All Keys</source>
        <translation>&amp;Alle Keyframes</translation>
    </message>
    <message>
        <source>&amp;No Keys</source>
        <translation>&amp;Keine Keyframes</translation>
    </message>
    <message>
        <source>&amp;Invert</source>
        <translation>&amp;Umkehren</translation>
    </message>
    <message>
        <source>Whole &amp;Curves</source>
        <translation>&amp;Ganze Kurven</translation>
    </message>
    <message>
        <source>Whole C&amp;olumns</source>
        <translation>Ganze &amp;Spalten</translation>
    </message>
    <message>
        <source>At the &amp;Playhead</source>
        <translation>A&amp;m Abspielkopf</translation>
    </message>
    <message>
        <source>&amp;Before the Playhead</source>
        <translation>&amp;Vor dem Abspielkopf</translation>
    </message>
    <message>
        <source>A&amp;fter the Playhead</source>
        <translation>&amp;Nach dem Abspielkopf</translation>
    </message>
    <message>
        <source>Drag a &amp;Lasso Instead of a Box</source>
        <translation>&amp;Lasso statt Rahmen ziehen</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Verschieben</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>&amp;Skalieren</translation>
    </message>
    <message>
        <source>&amp;Ripple Retime</source>
        <translation>&amp;Ripple-Verschiebung</translation>
    </message>
    <message>
        <source>Re&amp;verse in Time</source>
        <translation>&amp;Zeitlich umkehren</translation>
    </message>
    <message>
        <source>Reverse Keys</source>
        <translation>Keyframes umkehren</translation>
    </message>
    <message>
        <source>&amp;Flip Values</source>
        <translation>&amp;Werte spiegeln</translation>
    </message>
    <message>
        <source>Move Keys</source>
        <translation>Keyframes verschieben</translation>
    </message>
    <message>
        <source>Nudge &amp;Earlier</source>
        <translation>Etwas &amp;früher</translation>
    </message>
    <message>
        <source>Nudge &amp;Later</source>
        <translation>Etwas s&amp;päter</translation>
    </message>
    <message>
        <source>Round to &amp;Whole Frames</source>
        <translation>Auf &amp;ganze Frames runden</translation>
    </message>
    <message>
        <source>Round to Whole Frames</source>
        <translation>Auf ganze Frames runden</translation>
    </message>
    <message>
        <source>Dragging M&amp;oves</source>
        <translation>Ziehen verschie&amp;bt</translation>
    </message>
    <message>
        <source>Dragging S&amp;cales</source>
        <translation>Ziehen s&amp;kaliert</translation>
    </message>
    <message>
        <source>Centre of the &amp;Selection</source>
        <translation>&amp;Mitte der Auswahl</translation>
    </message>
    <message>
        <source>&amp;Each Curve&apos;s Own Centre</source>
        <translation>Mitte &amp;jeder Kurve</translation>
    </message>
    <message>
        <source>&amp;Playhead, and Zero</source>
        <translation>&amp;Abspielkopf und Null</translation>
    </message>
    <message>
        <source>&amp;First Selected Key</source>
        <translation>&amp;Erster ausgewählter Keyframe</translation>
    </message>
    <message>
        <source>&amp;Last Selected Key</source>
        <translation>&amp;Letzter ausgewählter Keyframe</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Sinus</translation>
    </message>
    <message>
        <source>Quadratic</source>
        <translation>Quadratisch</translation>
    </message>
    <message>
        <source>Cubic</source>
        <translation>Kubisch</translation>
    </message>
    <message>
        <source>Quartic</source>
        <translation>Quartisch</translation>
    </message>
    <message>
        <source>Quintic</source>
        <translation>Quintisch</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>Exponentiell</translation>
    </message>
    <message>
        <source>Circular</source>
        <translation>Kreisförmig</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Überschwingen</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Abprallen</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>Elastisch</translation>
    </message>
    <message>
        <source>Ease &amp;In</source>
        <translation>Ease &amp;In</translation>
    </message>
    <message>
        <source>Ease &amp;Out</source>
        <translation>Ease &amp;Out</translation>
    </message>
    <message>
        <source>Ease In &amp;and Out</source>
        <translation>Ease In &amp;und Out</translation>
    </message>
    <message>
        <source>Nothing changed: easing shapes the segment that leaves a selected key.</source>
        <translation>Nichts geändert: Easing formt das Segment nach einem ausgewählten Keyframe.</translation>
    </message>
    <message>
        <source>Set Easing</source>
        <translation>Easing festlegen</translation>
    </message>
    <message>
        <source>In&amp;terpolation</source>
        <translation>In&amp;terpolation</translation>
    </message>
    <message>
        <source>Set Interpolation</source>
        <translation>Interpolation festlegen</translation>
    </message>
    <message>
        <source>&amp;Easing</source>
        <translation>&amp;Easing</translation>
    </message>
    <message>
        <source>&amp;Handles</source>
        <translation>An&amp;fasser</translation>
    </message>
    <message>
        <source>Set Handle Type</source>
        <translation>Anfassertyp festlegen</translation>
    </message>
    <message>
        <source>Tag as &amp;Breakdown</source>
        <translation>Als &amp;Breakdown markieren</translation>
    </message>
    <message>
        <source>Tag Breakdown</source>
        <translation>Als Breakdown markieren</translation>
    </message>
    <message>
        <source>&amp;Insert Keys</source>
        <translation>Keyframes e&amp;infügen</translation>
    </message>
    <message>
        <source>Dup&amp;licate Keys</source>
        <translation>Keyframes &amp;duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete Keys</source>
        <translation>Keyframes &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Auswählen</translation>
    </message>
    <message>
        <source>T&amp;ransform</source>
        <translation>T&amp;ransformieren</translation>
    </message>
    <message>
        <source>Pi&amp;vot</source>
        <translation>Dre&amp;hpunkt</translation>
    </message>
    <message>
        <source>Snap to &amp;Frames</source>
        <translation>Auf Fra&amp;mes einrasten</translation>
    </message>
    <message>
        <source>Move Handles</source>
        <translation>Anfasser verschieben</translation>
    </message>
    <message>
        <source>Scale Handles</source>
        <translation>Anfasser skalieren</translation>
    </message>
    <message>
        <source>Scale Keys</source>
        <translation>Keyframes skalieren</translation>
    </message>
    <message>
        <source>Duplicate Keys</source>
        <translation>Keyframes duplizieren</translation>
    </message>
    <message>
        <source>Ripple Retime</source>
        <translation>Ripple-Verschiebung</translation>
    </message>
    <message>
        <source>The copies were not moved off their keys, so nothing changed.</source>
        <translation>Die Kopien wurden nicht von ihren Keyframes wegbewegt, daher hat sich nichts geändert.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>%1 %2    Value %3</source>
        <translation>%1 %2    Wert %3</translation>
    </message>
    <message>
        <source>Value %1</source>
        <translation>Wert %1</translation>
    </message>
    <message>
        <source>Import Options</source>
        <translation>Importoptionen</translation>
    </message>
    <message>
        <source>What you leave as it is comes from the file.</source>
        <translation>Was Sie unverändert lassen, kommt aus der Datei.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>The export would replace what is already there:</source>
        <translation>Der Export würde Vorhandenes ersetzen:</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>&amp;Export Anyway</source>
        <translation>&amp;Trotzdem exportieren</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened here.</source>
        <translation>%1 wurde seit dem Öffnen extern geändert.</translation>
    </message>
    <message>
        <source>Saving will replace those changes. To keep both, use Save Project As.</source>
        <translation>Speichern ersetzt diese Änderungen. Um beides zu behalten, verwenden Sie „Projekt speichern unter“.</translation>
    </message>
    <message>
        <source>&amp;Locate...</source>
        <translation>&amp;Suchen...</translation>
    </message>
    <message>
        <source>Save the edits to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>They will be lost otherwise.</source>
        <translation>Andernfalls gehen sie verloren.</translation>
    </message>
    <message>
        <source>Set Value</source>
        <translation>Wert festlegen</translation>
    </message>
    <message>
        <source>X, Y or Z holds to an axis; type an amount; Shift is fine and Ctrl snaps. Enter confirms; Escape cancels.</source>
        <translation>X, Y oder Z beschränkt auf eine Achse; Betrag eintippen; Umschalt für fein, Strg rastet ein. Eingabe bestätigt; Esc bricht ab.</translation>
    </message>
    <message>
        <source>Pose by IK</source>
        <translation>Per IK posieren</translation>
    </message>
    <message>
        <source>Chain of %1</source>
        <translation>Kettenlänge %1</translation>
    </message>
    <message>
        <source>Drag a limb to pose it. A joint taken by its head keeps facing the same way.</source>
        <translation>Ziehen Sie eine Gliedmaße, um sie zu posieren. Ein am Kopf gefasstes Gelenk behält seine Ausrichtung.</translation>
    </message>
    <message>
        <source>Add Bone</source>
        <translation>Knochen hinzufügen</translation>
    </message>
    <message>
        <source>The new bone carries &apos;%1&apos;.</source>
        <translation>Der neue Knochen trägt &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>%1, carrying &apos;%2&apos;</source>
        <translation>%1, trägt &apos;%2&apos;</translation>
    </message>
    <message>
        <source>Drag from a joint to the next to add a bone below the selected one. It carries the loose picture that it lies on.</source>
        <translation>Ziehen Sie von einem Gelenk zum nächsten, um unter dem ausgewählten Knochen einen neuen anzulegen. Er trägt das lose Bild, auf dem er liegt.</translation>
    </message>
    <message>
        <source>Drag from head to tail to add a bone below the selected node. Click empty space to start a new chain.</source>
        <translation>Ziehen Sie vom Kopf zum Ende, um unter dem ausgewählten Knoten einen Knochen anzulegen. Ein Klick ins Leere beginnt eine neue Kette.</translation>
    </message>
    <message>
        <source>%1  (X %2, Y %3)</source>
        <translation>%1  (X %2, Y %3)</translation>
    </message>
    <message>
        <source>%1  (X %2, Y %3, Z %4)</source>
        <translation>%1  (X %2, Y %3, Z %4)</translation>
    </message>
    <message>
        <source>Distance: %1</source>
        <translation>Abstand: %1</translation>
    </message>
    <message>
        <source>Drag to measure; the ends stick to surfaces and to vertices. Click clears. Alt+drag moves the camera.</source>
        <translation>Zum Messen ziehen; die Enden haften an Oberflächen und Vertices. Ein Klick löscht. Alt+Ziehen bewegt die Kamera.</translation>
    </message>
    <message>
        <source>Aim Light</source>
        <translation>Licht ausrichten</translation>
    </message>
    <message>
        <source>Click or drag where the selected light should point. Alt+drag moves the camera.</source>
        <translation>Klicken oder ziehen Sie dorthin, wohin das ausgewählte Licht zeigen soll. Alt+Ziehen bewegt die Kamera.</translation>
    </message>
    <message>
        <source>Select a spot light or a sun to aim it.</source>
        <translation>Wählen Sie zum Ausrichten einen Spot oder eine Sonne aus.</translation>
    </message>
    <message>
        <source>Click selects, and Shift+click adds. Drag pans; the wheel zooms. G, R and S move, rotate and scale.</source>
        <translation>Klick wählt aus, Umschalt+Klick fügt hinzu. Ziehen verschiebt die Ansicht; das Mausrad zoomt. G, R und S verschieben, drehen und skalieren.</translation>
    </message>
    <message>
        <source>Click selects, and Shift+click adds. Drag orbits; Shift+drag pans; the wheel zooms. G, R and S move, rotate and scale.</source>
        <translation>Klick wählt aus, Umschalt+Klick fügt hinzu. Ziehen dreht die Ansicht; Umschalt+Ziehen verschiebt sie; das Mausrad zoomt. G, R und S verschieben, drehen und skalieren.</translation>
    </message>
    <message>
        <source>Drag a box to select; Shift adds and Ctrl removes. Alt+drag moves the camera.</source>
        <translation>Ziehen Sie einen Auswahlrahmen; Umschalt fügt hinzu, Strg entfernt. Alt+Ziehen bewegt die Kamera.</translation>
    </message>
    <message>
        <source>Channels with no keys changed at rest, for every frame and clip. Turn on Auto Key to animate them.</source>
        <translation>Kanäle ohne Keyframes wurden in der Ruhepose geändert, für alle Frames und Clips. Schalten Sie Auto-Keyframe ein, um sie zu animieren.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Drag a picture, a joint or a handle; Ctrl snaps. Click selects. Drag elsewhere pans.</source>
        <translation>Ziehen Sie ein Bild, ein Gelenk oder einen Anfasser; Strg rastet ein. Klick wählt aus. Ziehen daneben verschiebt die Ansicht.</translation>
    </message>
    <message>
        <source>Drag a handle; Ctrl snaps. Click selects. Drag elsewhere orbits.</source>
        <translation>Ziehen Sie einen Anfasser; Strg rastet ein. Klick wählt aus. Ziehen daneben dreht die Ansicht.</translation>
    </message>
    <message>
        <source>Move Pivot</source>
        <translation>Drehpunkt verschieben</translation>
    </message>
    <message>
        <source>Turn Pivot</source>
        <translation>Drehpunkt drehen</translation>
    </message>
    <message>
        <source>Click the selected picture to put its pivot there, or drag the handles. The art stays in place.</source>
        <translation>Klicken Sie auf das ausgewählte Bild, um dort den Drehpunkt zu setzen, oder ziehen Sie die Anfasser. Die Grafik bleibt an ihrem Platz.</translation>
    </message>
    <message>
        <source>Click a corner of the selected mesh to put its pivot there. Arrows move it; rings turn its axis.</source>
        <translation>Klicken Sie auf eine Ecke des ausgewählten Meshes, um dort den Drehpunkt zu setzen. Pfeile verschieben ihn; Ringe drehen seine Achse.</translation>
    </message>
    <message>
        <source>Keyframe text</source>
        <translation>Keyframe-Text</translation>
    </message>
    <message>
        <source>Take the meshes from this file instead of the Wavefront OBJ of the same name.</source>
        <translation>Die Meshes aus dieser Datei nehmen statt aus dem gleichnamigen Wavefront OBJ.</translation>
    </message>
    <message>
        <source>Undo the pose of frame</source>
        <translation>Pose herausrechnen von Frame</translation>
    </message>
    <message>
        <source>The meshes were exported in the pose of this frame: take that pose out of them.</source>
        <translation>Die Meshes wurden in der Pose dieses Frames exportiert: Diese Pose wird herausgerechnet.</translation>
    </message>
    <message>
        <source>Curves only</source>
        <translation>Nur Kurven</translation>
    </message>
    <message>
        <source>Read no mesh file.</source>
        <translation>Keine Mesh-Datei lesen.</translation>
    </message>
    <message>
        <source>Pixels per metre</source>
        <translation>Pixel pro Meter</translation>
    </message>
    <message>
        <source>The scale between a 2D scene and a 3D one; the default is 100.</source>
        <translation>Der Maßstab zwischen einer 2D- und einer 3D-Szene; Standard ist 100.</translation>
    </message>
    <message>
        <source>Gap between sprites</source>
        <translation>Sprite-Abstand</translation>
    </message>
    <message>
        <source>How many pixels each sprite of a 2D scene lies in front of the last; the default is 0.1.</source>
        <translation>Wie viele Pixel jedes Sprite einer 2D-Szene vor dem vorigen liegt; Standard ist 0.1.</translation>
    </message>
    <message>
        <source>Write no Wavefront OBJ beside the keyframes, and leave any that is there alone.</source>
        <translation>Kein Wavefront OBJ neben die Keyframes schreiben und ein vorhandenes unberührt lassen.</translation>
    </message>
    <message>
        <source>3D files, through Assimp</source>
        <translation>3D-Dateien, über Assimp</translation>
    </message>
    <message>
        <source>What one unit of the file is, by name or in metres, whatever the file says.</source>
        <translation>Was eine Einheit der Datei ist, als Name oder in Metern, unabhängig von der Angabe der Datei.</translation>
    </message>
    <message>
        <source>The axis of the file that points up, whatever the file says.</source>
        <translation>Die Achse der Datei, die nach oben zeigt, unabhängig von der Angabe der Datei.</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Framerate</translation>
    </message>
    <message>
        <source>Count frames at this rate. The speed of the motion stays the same.</source>
        <translation>Frames mit dieser Rate zählen. Das Tempo der Bewegung bleibt gleich.</translation>
    </message>
    <message>
        <source>Frame range</source>
        <translation>Frame-Bereich</translation>
    </message>
    <message>
        <source>Keep only the motion from frame FIRST to frame LAST.</source>
        <translation>Nur die Bewegung von Frame FIRST bis Frame LAST behalten.</translation>
    </message>
    <message>
        <source>Merge clips</source>
        <translation>Clips zusammenführen</translation>
    </message>
    <message>
        <source>Play all clips together as one, for files that have a clip per object.</source>
        <translation>Alle Clips gemeinsam als einen abspielen, für Dateien mit einem Clip je Objekt.</translation>
    </message>
    <message>
        <source>glTF 2.0</source>
        <translation>glTF 2.0</translation>
    </message>
    <message>
        <source>Linear keys only</source>
        <translation>Nur lineare Keyframes</translation>
    </message>
    <message>
        <source>Write no cubic splines, for programs that ignore their tangents. It takes more keys.</source>
        <translation>Keine kubischen Splines schreiben, für Programme, die deren Tangenten ignorieren. Das braucht mehr Keyframes.</translation>
    </message>
    <message>
        <source>Keyloom project</source>
        <translation>Keyloom-Projekt</translation>
    </message>
    <message>
        <source>Moved from</source>
        <translation>Verschoben von</translation>
    </message>
    <message>
        <source>Look for a project&apos;s sources and exports as if it still stood at this path.</source>
        <translation>Quellen und Exporte eines Projekts so suchen, als läge es noch unter diesem Pfad.</translation>
    </message>
    <message>
        <source>X-Plane object</source>
        <translation>X-Plane-Objekt</translation>
    </message>
    <message>
        <source>Optimise an X-Plane object</source>
        <translation>X-Plane-Objekt optimieren</translation>
    </message>
    <message>
        <source>Rebuild an OBJ8 with the fewest commands, instead of keeping its structure and comments.</source>
        <translation>Ein OBJ8 mit möglichst wenigen Befehlen neu aufbauen, statt Struktur und Kommentare zu behalten.</translation>
    </message>
    <message>
        <source>Several textures</source>
        <translation>Mehrere Texturen</translation>
    </message>
    <message>
        <source>Pack several textures and colours into one atlas, or write one object for each texture.</source>
        <translation>Mehrere Texturen und Farben in einen Atlas packen oder ein Objekt je Textur schreiben.</translation>
    </message>
    <message>
        <source>Keyframe Studio project</source>
        <translation>Keyframe-Studio-Projekt</translation>
    </message>
    <message>
        <source>Tint keys</source>
        <translation>Tönungs-Keyframes</translation>
    </message>
    <message>
        <source>Studio opens only the packed number, which is the default, but itself writes the object.</source>
        <translation>Studio öffnet nur die gepackte Zahl (Standard), schreibt selbst aber das Objekt.</translation>
    </message>
    <message>
        <source>the anisotropy or clear coat bumps of %1 were left out, since they need tangents</source>
        <translation>die Anisotropie oder das Klarlack-Relief von %1 wurde weggelassen, da dafür Tangenten nötig sind</translation>
    </message>
    <message>
        <source>the markers %1 were left out</source>
        <translation>die Marker %1 wurden weggelassen</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>nothing was written: the export would replace this file, which Keyloom did not write for it, or which was changed since; choose another output name, or give --force</source>
        <translation>nichts wurde geschrieben: Der Export würde diese Datei ersetzen, die Keyloom nicht für ihn geschrieben hat oder die seither geändert wurde; einen anderen Ausgabenamen wählen oder --force angeben</translation>
    </message>
    <message>
        <source>only %1 has meshes</source>
        <translation>nur %1 hat Meshes</translation>
    </message>
    <message>
        <source>only %1 has lights</source>
        <translation>nur %1 hat Lichter</translation>
    </message>
    <message>
        <source>the control is %1 in A and %2 in B, though it moves less than the tolerance</source>
        <translation>der Regler ist %1 in A und %2 in B, auch wenn die Bewegung unter der Toleranz liegt</translation>
    </message>
    <message>
        <source>the camera is only in %1</source>
        <translation>die Kamera ist nur in %1</translation>
    </message>
    <message>
        <source>the camera is on &apos;%1&apos; in B</source>
        <translation>die Kamera sitzt in B auf &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the sort keys of &apos;%1&apos; differ</source>
        <translation>die Sortier-Keys von &apos;%1&apos; unterscheiden sich</translation>
    </message>
    <message>
        <source>the atlas is only in %1</source>
        <translation>der Atlas ist nur in %1</translation>
    </message>
    <message>
        <source>the unused material is only in %1</source>
        <translation>das unbenutzte Material ist nur in %1</translation>
    </message>
    <message>
        <source>both have the same in what was not read: %1</source>
        <translation>im nicht Gelesenen stimmen beide überein: %1</translation>
    </message>
    <message>
        <source>the files differ in what was not read: in %1, %2</source>
        <translation>die Dateien unterscheiden sich im nicht Gelesenen: in %1, %2</translation>
    </message>
    <message>
        <source>the skin is only in %1</source>
        <translation>der Skin ist nur in %1</translation>
    </message>
    <message>
        <source>the skin weights differ by up to %1</source>
        <translation>die Skin-Gewichte weichen um bis zu %1 ab</translation>
    </message>
    <message>
        <source>the morph target &apos;%1&apos; differs by up to %2</source>
        <translation>das Morph-Ziel &apos;%1&apos; weicht um bis zu %2 ab</translation>
    </message>
    <message>
        <source>the normals of the morph target &apos;%1&apos; differ</source>
        <translation>die Normalen des Morph-Ziels &apos;%1&apos; unterscheiden sich</translation>
    </message>
    <message>
        <source>the morph targets %1 are only in %2</source>
        <translation>die Morph-Ziele %1 sind nur in %2</translation>
    </message>
    <message>
        <source>the intensities of lights, which each format has its own unit for</source>
        <translation>die Stärken der Lichter, für die jedes Format eine eigene Einheit hat</translation>
    </message>
    <message>
        <source>these differ too, and change nothing that is seen: %1</source>
        <translation>auch diese unterscheiden sich, ändern aber nichts Sichtbares: %1</translation>
    </message>
    <message>
        <source>the node &apos;%1&apos; is only in %2</source>
        <translation>der Knoten &apos;%1&apos; ist nur in %2</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>B lacks %1</source>
        <translation>in B fehlt %1</translation>
    </message>
    <message>
        <source>colours and textures are packed in another way, and were compared at one place on each face</source>
        <translation>Farben und Texturen sind anders gepackt und wurden an einer Stelle jeder Fläche verglichen</translation>
    </message>
    <message>
        <source>the UVs are only in %1</source>
        <translation>die UVs sind nur in %1</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Skin</translation>
    </message>
    <message>
        <source>Morph target</source>
        <translation>Morph-Ziel</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Unread</source>
        <translation>Nicht gelesen</translation>
    </message>
    <message>
        <source>only the attached objects were read, and not the flight model or the panel</source>
        <translation>nur die angehängten Objekte wurden gelesen, nicht das Flugmodell und das Panel</translation>
    </message>
    <message>
        <source>the Assimp reader gave no answer; install Keyloom again</source>
        <translation>der Assimp-Leser hat nicht geantwortet; Keyloom neu installieren</translation>
    </message>
    <message>
        <source>texture &apos;%1&apos; is not an image, and was left out</source>
        <translation>die Textur &apos;%1&apos; ist kein Bild und wurde weggelassen</translation>
    </message>
    <message>
        <source>nothing was written: the output would replace &apos;%1&apos;, which was read to make it; choose another name or folder</source>
        <translation>nichts wurde geschrieben: Die Ausgabe würde &apos;%1&apos; ersetzen, das dafür gelesen wurde; einen anderen Namen oder Ordner wählen</translation>
    </message>
    <message>
        <source>the name ends in .%1, but the file would be %2; end it in .%3</source>
        <translation>der Name endet auf .%1, die Datei wäre aber %2; er muss auf .%3 enden</translation>
    </message>
    <message>
        <source>on reading %1, %2</source>
        <translation>beim Lesen von %1: %2</translation>
    </message>
    <message>
        <source>the name of an encoding, such as windows-1251 or Shift_JIS</source>
        <translation>der Name einer Kodierung, etwa windows-1251 oder Shift_JIS</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>Textkodierung</translation>
    </message>
    <message>
        <source>How to read text that is not Unicode; the default is windows-1252.</source>
        <translation>Wie Text gelesen wird, der nicht Unicode ist; voreingestellt ist windows-1252.</translation>
    </message>
    <message>
        <source>Read files outside its folder</source>
        <translation>Dateien außerhalb ihres Ordners lesen</translation>
    </message>
    <message>
        <source>Follow the file&apos;s references anywhere on this machine. Only for files that you trust.</source>
        <translation>Den Verweisen der Datei überallhin auf diesem Rechner folgen. Nur für vertrauenswürdige Dateien.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lies outside this file&apos;s folder, and was not read; if you trust the file, give --outside-files</source>
        <translation>&apos;%1&apos; liegt außerhalb des Ordners dieser Datei und wurde nicht gelesen; für eine vertrauenswürdige Datei --outside-files angeben</translation>
    </message>
    <message>
        <source>&apos;%1&apos; stands in for &apos;%2&apos;</source>
        <translation>&apos;%1&apos; steht als Ersatz für &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the text is not Unicode, so its encoding was taken to be %1; if names look wrong, choose another with --encoding</source>
        <translation>der Text ist nicht Unicode, daher wurde die Kodierung %1 angenommen; sehen Namen falsch aus, mit --encoding eine andere wählen</translation>
    </message>
    <message>
        <source>some of the text is not valid in the encoding %1</source>
        <translation>ein Teil des Textes ist in der Kodierung %1 ungültig</translation>
    </message>
    <message>
        <source>on its control, the clip &apos;%1&apos; leaves %2 up to %3 off, since another clip or binding moves the same</source>
        <translation>an seinem Regler lässt der Clip &apos;%1&apos; %2 um bis zu %3 abweichen, da ein anderer Clip oder eine andere Bindung dasselbe bewegt</translation>
    </message>
    <message>
        <source>what %1 do in the frames of &apos;%2&apos; that no binding covers was left out</source>
        <translation>was %1 in den von keiner Bindung erfassten Frames von &apos;%2&apos; tun, wurde weggelassen</translation>
    </message>
    <message>
        <source>What Keyloom shows, checks and exports may not move as the file does.</source>
        <translation>Was Keyloom zeigt, prüft und exportiert, bewegt sich womöglich nicht wie die Datei.</translation>
    </message>
    <message>
        <source>Other programs follow the path as it is written, and find nothing.</source>
        <translation>Andere Programme folgen dem Pfad, wie er dasteht, und finden nichts.</translation>
    </message>
    <message>
        <source>It would not ship with this file.</source>
        <translation>Sie würde nicht mit dieser Datei ausgeliefert.</translation>
    </message>
    <message>
        <source>Other programs may show its names differently.</source>
        <translation>Andere Programme zeigen ihre Namen womöglich anders.</translation>
    </message>
    <message>
        <source>in the 3D file, %1</source>
        <translation>in der 3D-Datei: %1</translation>
    </message>
    <message>
        <source>No file</source>
        <translation>Keine Datei</translation>
    </message>
    <message>
        <source>a report&apos;s name must end in .html</source>
        <translation>der Name eines Berichts muss auf .html enden</translation>
    </message>
    <message>
        <source>the nodes %1, which draw nothing, were left out</source>
        <translation>die Knoten %1, die nichts zeichnen, wurden weggelassen</translation>
    </message>
    <message>
        <source>%1; and %2 more of this kind</source>
        <translation>%1; und %2 weitere dieser Art</translation>
    </message>
    <message>
        <source>the files beside it were taken from git&apos;s index</source>
        <translation>die Dateien daneben stammen aus dem Index von git</translation>
    </message>
    <message>
        <source>the files beside it were taken from commit %1, the last that has this version</source>
        <translation>die Dateien daneben stammen aus Commit %1, dem letzten mit dieser Version</translation>
    </message>
    <message>
        <source>nothing was written, because the copy to check could not be made in %1: %2</source>
        <translation>nichts wurde geschrieben, da die Kopie zum Prüfen nicht in %1 angelegt werden konnte: %2</translation>
    </message>
    <message>
        <source>nothing was written: the output would replace the file that it was made from, and lose something of it (%1); choose another name</source>
        <translation>nichts wurde geschrieben: Die Ausgabe würde die Datei ersetzen, aus der sie entstand, und etwas davon verlieren (%1); einen anderen Namen wählen</translation>
    </message>
    <message>
        <source>These exports do not keep everything:</source>
        <translation>Diese Exporte behalten nicht alles:</translation>
    </message>
    <message>
        <source>Replace files that Keyloom did not write for this output, or that were changed since</source>
        <translation>Dateien ersetzen, die Keyloom nicht für diese Ausgabe geschrieben hat oder die seither geändert wurden</translation>
    </message>
    <message>
        <source>%1 were put into world space exactly, since the format has only unparented XYZ Euler objects, Z up, in metres</source>
        <translation>%1 wurden exakt in Weltkoordinaten übertragen, da das Format nur XYZ-Euler-Objekte ohne Elternknoten kennt, mit Z oben und in Metern</translation>
    </message>
    <message>
        <source>the curves of %1 have no exact form as unparented XYZ Euler objects, and were baked to Bezier keys within the tolerance</source>
        <translation>die Kurven von %1 haben als XYZ-Euler-Objekte ohne Elternknoten keine exakte Form und wurden innerhalb der Toleranz zu Bezier-Keyframes gebacken</translation>
    </message>
    <message>
        <source>On frames and between them, nothing moved more than %1, at &apos;%2&apos; on frame %3.</source>
        <translation>In den Frames und dazwischen hat sich nichts um mehr als %1 verschoben, bei &apos;%2&apos; in Frame %3.</translation>
    </message>
    <message>
        <source>With the other clips that move the same parts, it is at most %1.</source>
        <translation>Zusammen mit den anderen Clips, die dieselben Teile bewegen, sind es höchstens %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has changed. It is not a kind of file that Keyloom compares by itself.</source>
        <translation>„%1“ hat sich geändert. Dateien dieser Art vergleicht Keyloom nicht für sich allein.</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>%1 importiert.</translation>
    </message>
    <message>
        <source>Nothing was changed: the curves are locked, or the problem is gone already.</source>
        <translation>Nichts wurde geändert: Die Kurven sind gesperrt, oder das Problem besteht nicht mehr.</translation>
    </message>
    <message>
        <source>Saved export</source>
        <translation>Gespeicherter Export</translation>
    </message>
    <message>
        <source>Import Meshes</source>
        <translation>Meshes importieren</translation>
    </message>
    <message>
        <source>Adds files to the scene, each below a new node.</source>
        <translation>Fügt der Szene Dateien hinzu, jede unter einem neuen Knoten.</translation>
    </message>
    <message>
        <source>Replace Scene</source>
        <translation>Szene ersetzen</translation>
    </message>
    <message>
        <source>Takes an updated copy of the scene in its place.</source>
        <translation>Setzt eine aktualisierte Kopie der Szene an ihre Stelle.</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>New ids of its nodes</source>
        <translation>Neue IDs ihrer Knoten</translation>
    </message>
    <message>
        <source>Fix Problem</source>
        <translation>Problem beheben</translation>
    </message>
    <message>
        <source>Applies the fix of a problem that a check found.</source>
        <translation>Wendet die Korrektur für ein Problem an, das eine Prüfung gefunden hat.</translation>
    </message>
    <message>
        <source>Save Export Settings</source>
        <translation>Exporteinstellungen speichern</translation>
    </message>
    <message>
        <source>Adds an export for Export All to repeat, or replaces one.</source>
        <translation>Fügt einen Export hinzu, den „Alle exportieren“ wiederholt, oder ersetzt einen.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Remove Saved Export</source>
        <translation>Gespeicherten Export entfernen</translation>
    </message>
    <message>
        <source>Forgets a saved export. Its file stays.</source>
        <translation>Vergisst einen gespeicherten Export. Seine Datei bleibt.</translation>
    </message>
    <message>
        <source>Write Back</source>
        <translation>Zurückschreiben</translation>
    </message>
    <message>
        <source>Counts the files that Export All wrote back as the new sources.</source>
        <translation>Zählt die von „Alle exportieren“ zurückgeschriebenen Dateien als neue Quellen.</translation>
    </message>
    <message>
        <source>the keys of %1 on &apos;%2&apos; differ by up to %3, worst at %4</source>
        <translation>die Keyframes von %1 auf &apos;%2&apos; weichen um bis zu %3 ab, am stärksten bei %4</translation>
    </message>
    <message>
        <source>further UV sets, colour sets, tangents or other vertex attributes differ</source>
        <translation>weitere UV-Sätze, Farbsätze, Tangenten oder andere Vertex-Attribute unterscheiden sich</translation>
    </message>
    <message>
        <source>The range must end after it starts, and cover at most %L1 frames.</source>
        <translation>Der Bereich muss nach seinem Anfang enden und darf höchstens %L1 Frames umfassen.</translation>
    </message>
    <message>
        <source>&amp;Add Clip</source>
        <translation>Clip &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Adds an empty clip with the rate and range of another.</source>
        <translation>Fügt einen leeren Clip mit Bildrate und Bereich eines anderen hinzu.</translation>
    </message>
    <message>
        <source>&amp;Duplicate Clip</source>
        <translation>Clip &amp;duplizieren</translation>
    </message>
    <message>
        <source>Adds a copy of a clip.</source>
        <translation>Fügt eine Kopie eines Clips hinzu.</translation>
    </message>
    <message>
        <source>&amp;Rename Clip</source>
        <translation>Clip &amp;umbenennen</translation>
    </message>
    <message>
        <source>Renames a clip, or the control that drives it.</source>
        <translation>Benennt einen Clip um oder den Regler, der ihn steuert.</translation>
    </message>
    <message>
        <source>D&amp;elete Clip</source>
        <translation>Clip &amp;löschen</translation>
    </message>
    <message>
        <source>Deletes a clip with its curves.</source>
        <translation>Löscht einen Clip mit seinen Kurven.</translation>
    </message>
    <message>
        <source>&amp;Loop Clip</source>
        <translation>Clip als &amp;Schleife</translation>
    </message>
    <message>
        <source>Makes a clip a loop, or a plain clip again.</source>
        <translation>Macht einen Clip zur Schleife oder wieder zum einfachen Clip.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Set Playback Range</source>
        <translation>Wiedergabebereich festlegen</translation>
    </message>
    <message>
        <source>Sets either end of what playback covers. No key changes.</source>
        <translation>Legt Anfang oder Ende der Wiedergabe fest. Kein Keyframe ändert sich.</translation>
    </message>
    <message>
        <source>this is for 3D scenes</source>
        <translation>dies ist für 3D-Szenen</translation>
    </message>
    <message>
        <source>this is for 2D scenes</source>
        <translation>dies ist für 2D-Szenen</translation>
    </message>
    <message>
        <source>this is for a clip that plays over time</source>
        <translation>dies ist für einen Clip, der über die Zeit läuft</translation>
    </message>
    <message>
        <source>nothing was given for &apos;%1&apos;</source>
        <translation>für &apos;%1&apos; wurde nichts angegeben</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no parameter &apos;%2&apos;</source>
        <translation>&apos;%1&apos; hat keinen Parameter &apos;%2&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not fit this scene</source>
        <translation>&apos;%1&apos; passt nicht zu dieser Szene</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Bindings are for clips that play over time, and this scene has none.</source>
        <translation>Bindungen sind für zeitbasierte Clips gedacht, und diese Szene hat keine.</translation>
    </message>
    <message>
        <source>Binding</source>
        <translation>Bindung</translation>
    </message>
    <message>
        <source>Part, and all below it</source>
        <translation>Teil und alles darunter</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>Erster Frame</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>Letzter Frame</translation>
    </message>
    <message>
        <source>Extrapolation</source>
        <translation>Extrapolation</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Loop period; 0 for none</source>
        <translation>Schleifenperiode; 0 für keine</translation>
    </message>
    <message>
        <source>Change Dataref</source>
        <translation>Dataref ändern</translation>
    </message>
    <message>
        <source>Lets another control drive a node&apos;s curves.</source>
        <translation>Lässt einen anderen Regler die Kurven eines Knotens steuern.</translation>
    </message>
    <message>
        <source>Set Loop</source>
        <translation>Schleife festlegen</translation>
    </message>
    <message>
        <source>Repeats the motion that a control gives a node.</source>
        <translation>Wiederholt die Bewegung, die ein Regler einem Knoten gibt.</translation>
    </message>
    <message>
        <source>Edit Visibility</source>
        <translation>Sichtbarkeit bearbeiten</translation>
    </message>
    <message>
        <source>Adds, changes or removes a rule that hides or shows a node.</source>
        <translation>Fügt eine Regel zum Aus- oder Einblenden eines Knotens hinzu, ändert oder entfernt sie.</translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation>Diese Regel entfernen</translation>
    </message>
    <message>
        <source>Add Binding</source>
        <translation>Bindung hinzufügen</translation>
    </message>
    <message>
        <source>Lets a new dataref drive the playing clip.</source>
        <translation>Lässt eine neue Dataref den laufenden Clip steuern.</translation>
    </message>
    <message>
        <source>Edit Binding</source>
        <translation>Bindung bearbeiten</translation>
    </message>
    <message>
        <source>Changes the properties that it is given, and no others.</source>
        <translation>Ändert die angegebenen Eigenschaften und keine anderen.</translation>
    </message>
    <message>
        <source>Remove Binding</source>
        <translation>Bindung entfernen</translation>
    </message>
    <message>
        <source>Removes a binding, by default the last.</source>
        <translation>Entfernt eine Bindung, standardmäßig die letzte.</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Sets what curves do beyond both ends.</source>
        <translation>Legt fest, was Kurven jenseits beider Enden tun.</translation>
    </message>
    <message>
        <source>Sets how curves repeat beyond one end.</source>
        <translation>Legt fest, wie sich Kurven jenseits eines Endes wiederholen.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Sets how automatic handles are placed.</source>
        <translation>Legt fest, wie automatische Anfasser platziert werden.</translation>
    </message>
    <message>
        <source>Lock Channels</source>
        <translation>Kanäle sperren</translation>
    </message>
    <message>
        <source>Locks curves against edits, or unlocks them.</source>
        <translation>Sperrt Kurven gegen Änderungen oder entsperrt sie.</translation>
    </message>
    <message>
        <source>Mute Channels</source>
        <translation>Kanäle stummschalten</translation>
    </message>
    <message>
        <source>Takes curves out of the pose, or puts them back.</source>
        <translation>Nimmt Kurven aus der Pose heraus oder wieder hinein.</translation>
    </message>
    <message>
        <source>Replace Curves</source>
        <translation>Kurven ersetzen</translation>
    </message>
    <message>
        <source>Gives channels other curves.</source>
        <translation>Gibt Kanälen andere Kurven.</translation>
    </message>
    <message>
        <source>New curves</source>
        <translation>Neue Kurven</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Keys channels at the playhead, keeping their shape.</source>
        <translation>Setzt am Abspielkopf Keyframes auf Kanäle, ohne ihre Form zu ändern.</translation>
    </message>
    <message>
        <source>Insert Key</source>
        <translation>Keyframe einfügen</translation>
    </message>
    <message>
        <source>Keys curves at a time. With a value, the first takes it.</source>
        <translation>Setzt zu einer Zeit Keyframes auf Kurven. Einen Wert übernimmt die erste.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Deletes the selected keys.</source>
        <translation>Löscht die ausgewählten Keyframes.</translation>
    </message>
    <message>
        <source>Moves the selected keys to the clipboard.</source>
        <translation>Verschiebt die ausgewählten Keyframes in die Zwischenablage.</translation>
    </message>
    <message>
        <source>Copies the selected keys.</source>
        <translation>Kopiert die ausgewählten Keyframes.</translation>
    </message>
    <message>
        <source>Pastes keys at the playhead.</source>
        <translation>Fügt Keyframes am Abspielkopf ein.</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Zwischenablage</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>Interpolation</translation>
    </message>
    <message>
        <source>Sets how each selected key runs to the next.</source>
        <translation>Legt fest, wie jeder ausgewählte Keyframe zum nächsten verläuft.</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>Easing</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Enden</translation>
    </message>
    <message>
        <source>Gives the segment after each selected key a ready-made shape.</source>
        <translation>Gibt dem Segment nach jedem ausgewählten Keyframe eine vorgefertigte Form.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Sets the type of the selected keys&apos; handles.</source>
        <translation>Legt den Typ der Anfasser der ausgewählten Keyframes fest.</translation>
    </message>
    <message>
        <source>Handles</source>
        <translation>Anfasser</translation>
    </message>
    <message>
        <source>Tags the selected keys as breakdowns, or clears the tag.</source>
        <translation>Markiert die ausgewählten Keyframes als Breakdowns oder hebt die Markierung auf.</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>Maßstäbe</translation>
    </message>
    <message>
        <source>What one unit of each curve counts for in the value. By default, as people read it.</source>
        <translation>Wie viel eine Einheit jeder Kurve im Wert zählt. Standardmäßig so, wie sie angezeigt wird.</translation>
    </message>
    <message>
        <source>Moves the selected keys in time and value.</source>
        <translation>Verschiebt die ausgewählten Keyframes in Zeit und Wert.</translation>
    </message>
    <message>
        <source>Moves copies of the selected keys.</source>
        <translation>Verschiebt Kopien der ausgewählten Keyframes.</translation>
    </message>
    <message>
        <source>Scales the selected keys about a pivot.</source>
        <translation>Skaliert die ausgewählten Keyframes um einen Drehpunkt.</translation>
    </message>
    <message>
        <source>Pivot of each curve</source>
        <translation>Drehpunkt jeder Kurve</translation>
    </message>
    <message>
        <source>Stretches the selected span, and moves later keys along.</source>
        <translation>Dehnt die ausgewählte Spanne und verschiebt spätere Keyframes mit.</translation>
    </message>
    <message>
        <source>Gives every selected key one value.</source>
        <translation>Gibt allen ausgewählten Keyframes denselben Wert.</translation>
    </message>
    <message>
        <source>Places a handle of the first selected key.</source>
        <translation>Platziert einen Anfasser des ersten ausgewählten Keyframes.</translation>
    </message>
    <message>
        <source>Plays the selected keys backwards.</source>
        <translation>Spielt die ausgewählten Keyframes rückwärts ab.</translation>
    </message>
    <message>
        <source>Negates the values of the selected keys.</source>
        <translation>Kehrt das Vorzeichen der ausgewählten Keyframes um.</translation>
    </message>
    <message>
        <source>Moves the selected keys by frames, or by steps of a control.</source>
        <translation>Verschiebt die ausgewählten Keyframes um Frames oder um Schritte eines Reglers.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Moves each selected key to the nearest frame.</source>
        <translation>Verschiebt jeden ausgewählten Keyframe auf den nächsten Frame.</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Marker %1</source>
        <translation>Marker %1</translation>
    </message>
    <message>
        <source>There is no marker at the playhead. Click a marker to go to it.</source>
        <translation>Am Abspielkopf ist kein Marker. Klicken Sie auf einen Marker, um dorthin zu springen.</translation>
    </message>
    <message>
        <source>Select keys on two frames or more to fit the preview range to them.</source>
        <translation>Wählen Sie Keyframes auf mindestens zwei Frames aus, um den Vorschaubereich daran anzupassen.</translation>
    </message>
    <message>
        <source>Add Marker</source>
        <translation>Marker hinzufügen</translation>
    </message>
    <message>
        <source>Adds a marker, by default at the playhead.</source>
        <translation>Fügt einen Marker hinzu, standardmäßig am Abspielkopf.</translation>
    </message>
    <message>
        <source>&amp;Add a Marker</source>
        <translation>Marker &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Renames or moves a marker.</source>
        <translation>Benennt einen Marker um oder verschiebt ihn.</translation>
    </message>
    <message>
        <source>&amp;Rename the Marker...</source>
        <translation>Marker &amp;umbenennen...</translation>
    </message>
    <message>
        <source>Delete Marker</source>
        <translation>Marker löschen</translation>
    </message>
    <message>
        <source>Deletes a marker, by default the one at the playhead.</source>
        <translation>Löscht einen Marker, standardmäßig den am Abspielkopf.</translation>
    </message>
    <message>
        <source>&amp;Delete the Marker</source>
        <translation>Marker &amp;löschen</translation>
    </message>
    <message>
        <source>Sets the part of the clip that playback covers while you work.</source>
        <translation>Legt den Teil des Clips fest, der während der Arbeit abgespielt wird.</translation>
    </message>
    <message>
        <source>&amp;Start It at the Playhead</source>
        <translation>Am Abspielkopf &amp;beginnen</translation>
    </message>
    <message>
        <source>&amp;End It at the Playhead</source>
        <translation>Am Abspielkopf &amp;enden</translation>
    </message>
    <message>
        <source>Fit It to the Selected &amp;Keys</source>
        <translation>An ausgewählte &amp;Keyframes anpassen</translation>
    </message>
    <message>
        <source>Clear Preview Range</source>
        <translation>Vorschaubereich aufheben</translation>
    </message>
    <message>
        <source>Lets playback cover the whole clip.</source>
        <translation>Lässt den ganzen Clip abspielen.</translation>
    </message>
    <message>
        <source>&amp;Clear It</source>
        <translation>&amp;Aufheben</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was given a value of the wrong type</source>
        <translation>&apos;%1&apos; hat einen Wert vom falschen Typ erhalten</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a finite number</source>
        <translation>&apos;%1&apos; ist keine endliche Zahl</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be from %2 to %3</source>
        <translation>&apos;%1&apos; muss zwischen %2 und %3 liegen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be one of %2</source>
        <translation>&apos;%1&apos; muss eines von %2 sein</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>the rest pose is on show; turn it off under View, Overlays to set keys</source>
        <translation>die Ruhepose wird angezeigt; schalten Sie sie unter Ansicht, Overlays aus, um Keyframes zu setzen</translation>
    </message>
    <message>
        <source>nothing that is selected has this property</source>
        <translation>nichts in der Auswahl hat diese Eigenschaft</translation>
    </message>
    <message>
        <source>the selection has no unlocked keys here</source>
        <translation>die Auswahl hat hier keine ungesperrten Keyframes</translation>
    </message>
    <message>
        <source>&amp;Insert Key</source>
        <translation>Keyframe e&amp;infügen</translation>
    </message>
    <message>
        <source>Keys the selected nodes at the playhead.</source>
        <translation>Setzt am Abspielkopf Keyframes auf die ausgewählten Knoten.</translation>
    </message>
    <message>
        <source>Keys one property of the selected nodes at the playhead.</source>
        <translation>Setzt am Abspielkopf Keyframes auf eine Eigenschaft der ausgewählten Knoten.</translation>
    </message>
    <message>
        <source>Key &amp;Location</source>
        <translation>Keyframe: &amp;Position</translation>
    </message>
    <message>
        <source>Key Location X</source>
        <translation>Keyframe: Position X</translation>
    </message>
    <message>
        <source>Key Location Y</source>
        <translation>Keyframe: Position Y</translation>
    </message>
    <message>
        <source>Key &amp;Rotation</source>
        <translation>Keyframe: &amp;Rotation</translation>
    </message>
    <message>
        <source>Key &amp;Scale</source>
        <translation>Keyframe: &amp;Skalierung</translation>
    </message>
    <message>
        <source>Key Scale X</source>
        <translation>Keyframe: Skalierung X</translation>
    </message>
    <message>
        <source>Key Scale Y</source>
        <translation>Keyframe: Skalierung Y</translation>
    </message>
    <message>
        <source>Key &amp;Visibility</source>
        <translation>Keyframe: Sicht&amp;barkeit</translation>
    </message>
    <message>
        <source>Key S&amp;ort</source>
        <translation>Keyframe: S&amp;ortierung</translation>
    </message>
    <message>
        <source>Key &amp;Tint</source>
        <translation>Keyframe: &amp;Tönung</translation>
    </message>
    <message>
        <source>Key &amp;Morph Weights</source>
        <translation>Keyframe: &amp;Morph-Gewichte</translation>
    </message>
    <message>
        <source>&amp;Delete Keys at the Playhead</source>
        <translation>Keyframes am Abspielkopf &amp;löschen</translation>
    </message>
    <message>
        <source>Deletes the selected nodes&apos; keys at the playhead.</source>
        <translation>Löscht die Keyframes der ausgewählten Knoten am Abspielkopf.</translation>
    </message>
    <message>
        <source>Copied the pose of %1.</source>
        <translation>Pose von %1 kopiert.</translation>
    </message>
    <message>
        <source>Pasted all but %1, which this scene lacks.</source>
        <translation>Alles eingefügt außer %1 (in dieser Szene nicht vorhanden).</translation>
    </message>
    <message>
        <source>This is the rest pose already.</source>
        <translation>Dies ist bereits die Ruhepose.</translation>
    </message>
    <message>
        <source>Keys values on animated channels, and sets others at rest.</source>
        <translation>Setzt Werte auf animierten Kanälen als Keyframes, auf anderen als Ruhewerte.</translation>
    </message>
    <message>
        <source>Set Pose</source>
        <translation>Pose festlegen</translation>
    </message>
    <message>
        <source>Gives nodes new transforms at the playhead.</source>
        <translation>Gibt Knoten am Abspielkopf neue Transformationen.</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>Pose</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Transformieren</translation>
    </message>
    <message>
        <source>Moves, rotates or scales the selected nodes at the playhead.</source>
        <translation>Verschiebt, dreht oder skaliert die ausgewählten Knoten am Abspielkopf.</translation>
    </message>
    <message>
        <source>&amp;Copy Pose</source>
        <translation>Pose &amp;kopieren</translation>
    </message>
    <message>
        <source>Copies the pose of the selected nodes, or of all.</source>
        <translation>Kopiert die Pose der ausgewählten Knoten oder aller.</translation>
    </message>
    <message>
        <source>&amp;Paste Pose</source>
        <translation>Pose &amp;einfügen</translation>
    </message>
    <message>
        <source>Pastes a pose onto the nodes with its names.</source>
        <translation>Fügt eine Pose auf die gleichnamigen Knoten ein.</translation>
    </message>
    <message>
        <source>Paste Pose Mi&amp;rrored</source>
        <translation>Pose &amp;gespiegelt einfügen</translation>
    </message>
    <message>
        <source>Pastes a pose onto the opposite side.</source>
        <translation>Fügt eine Pose auf der Gegenseite ein.</translation>
    </message>
    <message>
        <source>&amp;Mirror Pose</source>
        <translation>Pose &amp;spiegeln</translation>
    </message>
    <message>
        <source>Swaps the poses of the left and right sides.</source>
        <translation>Tauscht die Posen der linken und rechten Seite.</translation>
    </message>
    <message>
        <source>Gives the selected nodes, or all, their rest values.</source>
        <translation>Gibt den ausgewählten Knoten oder allen ihre Ruhewerte.</translation>
    </message>
    <message>
        <source>R&amp;eset to the Rest Pose</source>
        <translation>Auf &amp;Ruhepose zurücksetzen</translation>
    </message>
    <message>
        <source>Reset Location</source>
        <translation>Position zurücksetzen</translation>
    </message>
    <message>
        <source>Reset Rotation</source>
        <translation>Rotation zurücksetzen</translation>
    </message>
    <message>
        <source>Reset Scale</source>
        <translation>Skalierung zurücksetzen</translation>
    </message>
    <message>
        <source>A layer overrides %1 here, so it was not keyed. Edit that layer&apos;s curve instead.</source>
        <translation>Eine Ebene überschreibt hier %1, daher wurde kein Keyframe gesetzt. Bearbeiten Sie stattdessen die Kurve dieser Ebene.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Adds a node at a place, and selects it.</source>
        <translation>Fügt an einer Stelle einen Knoten hinzu und wählt ihn aus.</translation>
    </message>
    <message>
        <source>&amp;Cube</source>
        <translation>&amp;Würfel</translation>
    </message>
    <message>
        <source>&amp;Sphere</source>
        <translation>K&amp;ugel</translation>
    </message>
    <message>
        <source>C&amp;ylinder</source>
        <translation>&amp;Zylinder</translation>
    </message>
    <message>
        <source>&amp;Plane</source>
        <translation>E&amp;bene</translation>
    </message>
    <message>
        <source>&amp;Empty</source>
        <translation>&amp;Empty</translation>
    </message>
    <message>
        <source>&amp;Joint</source>
        <translation>&amp;Gelenk</translation>
    </message>
    <message>
        <source>&amp;Bone</source>
        <translation>&amp;Knochen</translation>
    </message>
    <message>
        <source>Point &amp;Light</source>
        <translation>&amp;Punktlicht</translation>
    </message>
    <message>
        <source>Sp&amp;ot Light</source>
        <translation>&amp;Spot</translation>
    </message>
    <message>
        <source>S&amp;un</source>
        <translation>S&amp;onne</translation>
    </message>
    <message>
        <source>Adds a bone from a head to a tail.</source>
        <translation>Fügt einen Knochen von einem Kopf zu einer Spitze hinzu.</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>Kind</translation>
    </message>
    <message>
        <source>Deleted %1, with all below. Nodes removed: %2.</source>
        <translation>%1 samt allem darunter gelöscht. Entfernte Knoten: %2.</translation>
    </message>
    <message>
        <source>select the children, and then with Shift their new parent</source>
        <translation>wählen Sie die Kindknoten und dann mit Umschalt ihren neuen Elternknoten aus</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Copies the selected nodes with their meshes and curves.</source>
        <translation>Kopiert die ausgewählten Knoten mit ihren Meshes und Kurven.</translation>
    </message>
    <message>
        <source>&amp;Mirror Left to Right</source>
        <translation>Von links nach rechts &amp;spiegeln</translation>
    </message>
    <message>
        <source>Flips the selected nodes and their motion in X.</source>
        <translation>Spiegelt die ausgewählten Knoten und ihre Bewegung in X.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Deletes the selected nodes and all below them.</source>
        <translation>Löscht die ausgewählten Knoten und alles darunter.</translation>
    </message>
    <message>
        <source>&amp;Parent to the Last Selected</source>
        <translation>Dem zuletzt Gewählten &amp;unterordnen</translation>
    </message>
    <message>
        <source>Makes the active node the parent of the other selected ones.</source>
        <translation>Macht den aktiven Knoten zum Elternknoten der übrigen ausgewählten.</translation>
    </message>
    <message>
        <source>&amp;Clear Parent</source>
        <translation>Vom &amp;Elternknoten lösen</translation>
    </message>
    <message>
        <source>Makes the selected nodes roots.</source>
        <translation>Macht die ausgewählten Knoten zu Wurzeln.</translation>
    </message>
    <message>
        <source>&amp;Group under a New Parent</source>
        <translation>Unter neuem Elternknoten &amp;gruppieren</translation>
    </message>
    <message>
        <source>Puts the selected nodes below a new empty node.</source>
        <translation>Hängt die ausgewählten Knoten unter einen neuen leeren Knoten.</translation>
    </message>
    <message>
        <source>Moves the selected nodes one place among their siblings.</source>
        <translation>Verschiebt die ausgewählten Knoten um einen Platz unter ihren Geschwistern.</translation>
    </message>
    <message>
        <source>Move Up in the Outliner</source>
        <translation>Im Outliner nach oben</translation>
    </message>
    <message>
        <source>Move Down in the Outliner</source>
        <translation>Im Outliner nach unten</translation>
    </message>
    <message>
        <source>Moves the active node&apos;s pivot. What it carries stays in place.</source>
        <translation>Verschiebt den Drehpunkt des aktiven Knotens. Was er trägt, bleibt an seinem Platz.</translation>
    </message>
    <message>
        <source>Pivot to the C&amp;entre</source>
        <translation>Drehpunkt in die &amp;Mitte</translation>
    </message>
    <message>
        <source>Pivot to the Ba&amp;se</source>
        <translation>Drehpunkt an die Ba&amp;sis</translation>
    </message>
    <message>
        <source>Turns the active node&apos;s axes. What it carries stays in place.</source>
        <translation>Dreht die Achsen des aktiven Knotens. Was er trägt, bleibt an seinem Platz.</translation>
    </message>
    <message>
        <source>Reparent</source>
        <translation>Elternknoten ändern</translation>
    </message>
    <message>
        <source>Gives nodes another parent. They keep their place and motion.</source>
        <translation>Gibt Knoten einen anderen Elternknoten. Sie behalten Platz und Bewegung.</translation>
    </message>
    <message>
        <source>Next sibling</source>
        <translation>Nächster Geschwisterknoten</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Renames a node.</source>
        <translation>Benennt einen Knoten um.</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Spot</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Cone in degrees</source>
        <translation>Kegel in Grad</translation>
    </message>
    <message>
        <source>Make It a Plain Light</source>
        <translation>In einfaches Licht umwandeln</translation>
    </message>
    <message>
        <source>Change Light</source>
        <translation>Licht ändern</translation>
    </message>
    <message>
        <source>Points the active node&apos;s spot lights and suns at a place.</source>
        <translation>Richtet die Spotlichter und Sonnen des aktiven Knotens auf eine Stelle.</translation>
    </message>
    <message>
        <source>the further UV sets, colour sets, tangents and other vertex attributes of %1 were left out</source>
        <translation>die weiteren UV-Sätze, Farbsätze, Tangenten und anderen Vertex-Attribute von %1 wurden weggelassen</translation>
    </message>
    <message>
        <source>the keys on the cameras, lights or materials %1 were left out</source>
        <translation>die Keyframes auf den Kameras, Lichtern oder Materialien %1 wurden weggelassen</translation>
    </message>
    <message>
        <source>the custom properties of %1 were left out</source>
        <translation>die benutzerdefinierten Eigenschaften von %1 wurden weggelassen</translation>
    </message>
    <message>
        <source>the layers of %1 were merged into one</source>
        <translation>die Ebenen von %1 wurden zu einer zusammengeführt</translation>
    </message>
    <message>
        <source>the pivots, pre-rotations and inherit modes of %1 were baked into their transforms</source>
        <translation>die Drehpunkte, Vorrotationen und Vererbungsmodi von %1 wurden in ihre Transformationen gebacken</translation>
    </message>
    <message>
        <source>Assumed encoding</source>
        <translation>Angenommene Kodierung</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has keys on a layer of &apos;%2&apos;, and this works on one layer only</source>
        <translation>&apos;%1&apos; hat Keyframes auf einer Ebene von &apos;%2&apos;, und dies funktioniert nur mit einer Ebene</translation>
    </message>
    <message>
        <source>the custom properties</source>
        <translation>die benutzerdefinierten Eigenschaften</translation>
    </message>
    <message>
        <source>%1 Red</source>
        <translation>%1 Rot</translation>
    </message>
    <message>
        <source>%1 Green</source>
        <translation>%1 Grün</translation>
    </message>
    <message>
        <source>%1 Blue</source>
        <translation>%1 Blau</translation>
    </message>
    <message>
        <source>%1 Alpha</source>
        <translation>%1 Alpha</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Custom Property</source>
        <translation>Benutzerdefinierte Eigenschaft</translation>
    </message>
    <message>
        <source>Rotation Offset</source>
        <translation>Rotationsversatz</translation>
    </message>
    <message>
        <source>Rotation Pivot</source>
        <translation>Rotationsdrehpunkt</translation>
    </message>
    <message>
        <source>Scaling Offset</source>
        <translation>Skalierungsversatz</translation>
    </message>
    <message>
        <source>Scaling Pivot</source>
        <translation>Skalierungsdrehpunkt</translation>
    </message>
    <message>
        <source>Pre-Rotation</source>
        <translation>Vorrotation</translation>
    </message>
    <message>
        <source>Post-Rotation</source>
        <translation>Nachrotation</translation>
    </message>
    <message>
        <source>Field of View</source>
        <translation>Sichtfeld</translation>
    </message>
    <message>
        <source>View Height</source>
        <translation>Ansichtshöhe</translation>
    </message>
    <message>
        <source>Aspect Ratio</source>
        <translation>Seitenverhältnis</translation>
    </message>
    <message>
        <source>Near Clip</source>
        <translation>Nahe Clipping-Ebene</translation>
    </message>
    <message>
        <source>Far Clip</source>
        <translation>Ferne Clipping-Ebene</translation>
    </message>
    <message>
        <source>Cone Angle</source>
        <translation>Kegelwinkel</translation>
    </message>
    <message>
        <source>Emission</source>
        <translation>Emission</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; has a damaged layer</source>
        <translation>Clip &apos;%1&apos; hat eine beschädigte Ebene</translation>
    </message>
    <message>
        <source>the field &apos;%1&apos; refers to something that does not exist</source>
        <translation>das Feld &apos;%1&apos; verweist auf etwas, das nicht existiert</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>This art was embedded in its file. Use Replace Image to tie an image to a file of its own.</source>
        <translation>Diese Grafik war in ihre Datei eingebettet. Mit „Bilddatei ersetzen“ verknüpfen Sie ein Bild mit einer eigenen Datei.</translation>
    </message>
    <message>
        <source>The art is up to date.</source>
        <translation>Die Grafiken sind aktuell.</translation>
    </message>
    <message>
        <source>Reloaded the art that had changed.</source>
        <translation>Geänderte Grafiken wurden neu geladen.</translation>
    </message>
    <message>
        <source>Packed %1 images onto a sheet of %2 by %3 pixels.</source>
        <translation>%1 Bilder auf ein Sheet mit %2 × %3 Pixeln gepackt.</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Pivot from the left</source>
        <translation>Drehpunkt von links</translation>
    </message>
    <message>
        <source>Pivot from the top</source>
        <translation>Drehpunkt von oben</translation>
    </message>
    <message>
        <source>Left of the source</source>
        <translation>Linker Rand der Quelle</translation>
    </message>
    <message>
        <source>Top of the source</source>
        <translation>Oberer Rand der Quelle</translation>
    </message>
    <message>
        <source>Right of the source</source>
        <translation>Rechter Rand der Quelle</translation>
    </message>
    <message>
        <source>Bottom of the source</source>
        <translation>Unterer Rand der Quelle</translation>
    </message>
    <message>
        <source>Import Art</source>
        <translation>Grafiken importieren</translation>
    </message>
    <message>
        <source>Adds images and atlases. With a place, each image becomes a sprite.</source>
        <translation>Fügt Bilder und Atlanten hinzu. Mit einer Stelle wird jedes Bild zu einem Sprite.</translation>
    </message>
    <message>
        <source>&amp;Import Art...</source>
        <translation>Grafiken &amp;importieren...</translation>
    </message>
    <message>
        <source>Reload Art</source>
        <translation>Grafiken neu laden</translation>
    </message>
    <message>
        <source>Reads the art&apos;s files again.</source>
        <translation>Liest die Grafikdateien erneut.</translation>
    </message>
    <message>
        <source>&amp;Reload Changed Art</source>
        <translation>Geänderte Grafiken &amp;neu laden</translation>
    </message>
    <message>
        <source>Pack Images</source>
        <translation>Bilder packen</translation>
    </message>
    <message>
        <source>Puts the loose images onto one sheet.</source>
        <translation>Legt die losen Bilder auf ein Blatt.</translation>
    </message>
    <message>
        <source>&amp;Pack Loose Images into an Atlas</source>
        <translation>Lose Bilder in einen Atlas &amp;packen</translation>
    </message>
    <message>
        <source>Add Sprite</source>
        <translation>Sprite hinzufügen</translation>
    </message>
    <message>
        <source>Adds a sprite for each picture.</source>
        <translation>Fügt für jedes Bild ein Sprite hinzu.</translation>
    </message>
    <message>
        <source>&amp;Add as a Sprite</source>
        <translation>Als Sprite &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Change Picture</source>
        <translation>Bild ändern</translation>
    </message>
    <message>
        <source>Gives the selected sprites another picture.</source>
        <translation>Gibt den ausgewählten Sprites ein anderes Bild.</translation>
    </message>
    <message>
        <source>&amp;Use for the Selected Sprite</source>
        <translation>Für ausgewähltes Sprite &amp;verwenden</translation>
    </message>
    <message>
        <source>Swap Picture</source>
        <translation>Bild tauschen</translation>
    </message>
    <message>
        <source>Shows another picture from the playhead on.</source>
        <translation>Zeigt ab dem Abspielkopf ein anderes Bild.</translation>
    </message>
    <message>
        <source>&amp;Swap In at the Playhead</source>
        <translation>Am &amp;Abspielkopf tauschen</translation>
    </message>
    <message>
        <source>Replace Image</source>
        <translation>Bilddatei ersetzen</translation>
    </message>
    <message>
        <source>Replaces an image with another file.</source>
        <translation>Ersetzt ein Bild durch eine andere Datei.</translation>
    </message>
    <message>
        <source>Rep&amp;lace Image...</source>
        <translation>Bilddatei e&amp;rsetzen...</translation>
    </message>
    <message>
        <source>Remove Pictures</source>
        <translation>Bilder entfernen</translation>
    </message>
    <message>
        <source>Removes pictures that no sprite shows.</source>
        <translation>Entfernt Bilder, die kein Sprite zeigt.</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Change Sprite</source>
        <translation>Sprite ändern</translation>
    </message>
    <message>
        <source>Sets a sprite&apos;s size, pivot or source rectangle.</source>
        <translation>Legt Größe, Drehpunkt oder Quellrechteck eines Sprites fest.</translation>
    </message>
    <message>
        <source>Moves the selected sprites one place in the drawing order.</source>
        <translation>Verschiebt die ausgewählten Sprites um einen Platz in der Zeichenreihenfolge.</translation>
    </message>
    <message>
        <source>Bring &amp;Forward</source>
        <translation>Nach &amp;vorn</translation>
    </message>
    <message>
        <source>Send &amp;Backward</source>
        <translation>Nach h&amp;inten</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Day texture</source>
        <translation>Tagtextur</translation>
    </message>
    <message>
        <source>Lit texture</source>
        <translation>Leuchttextur</translation>
    </message>
    <message>
        <source>Set Property</source>
        <translation>Eigenschaft festlegen</translation>
    </message>
    <message>
        <source>Sets an X-Plane property on parts.</source>
        <translation>Legt eine X-Plane-Eigenschaft von Teilen fest.</translation>
    </message>
    <message>
        <source>Fill Down</source>
        <translation>Nach unten ausfüllen</translation>
    </message>
    <message>
        <source>Sets several X-Plane properties in one step.</source>
        <translation>Legt mehrere X-Plane-Eigenschaften in einem Schritt fest.</translation>
    </message>
    <message>
        <source>Assign Texture</source>
        <translation>Textur zuweisen</translation>
    </message>
    <message>
        <source>Gives parts a texture. With no file, removes it.</source>
        <translation>Gibt Teilen eine Textur. Ohne Datei wird sie entfernt.</translation>
    </message>
    <message>
        <source>Derive the axis, pivot and range from the part&apos;s motion, at every export</source>
        <translation>Achse, Drehpunkt und Bereich bei jedem Export aus der Bewegung des Teils ableiten</translation>
    </message>
    <message>
        <source>E&amp;xtrapolation</source>
        <translation>E&amp;xtrapolation</translation>
    </message>
    <message>
        <source>--shading is &apos;%1&apos;, but no mesh has that set; sets count from 0, and the most that a mesh has is %2</source>
        <translation>--shading ist &apos;%1&apos;, aber kein Mesh hat diesen Satz; Sätze zählen ab 0, und ein Mesh hat höchstens %2</translation>
    </message>
    <message>
        <source>--shading is &apos;%1&apos;; it must be %2, or a set such as uv0 or colour0</source>
        <translation>--shading ist &apos;%1&apos;; erlaubt sind %2 oder ein Satz wie uv0 oder colour0</translation>
    </message>
    <message>
        <source>--scene-lights is for --shading material</source>
        <translation>--scene-lights gilt für --shading material</translation>
    </message>
    <message>
        <source>--scene-lights was given, but the file has no lights</source>
        <translation>--scene-lights wurde angegeben, aber die Datei hat keine Lichter</translation>
    </message>
    <message>
        <source>plain, which is the default; material; or one input: colour, metallic, roughness, occlusion, emission, normals, tangents, or a set such as uv0 or colour0</source>
        <translation>plain (Standard); material; oder ein Eingang: colour, metallic, roughness, occlusion, emission, normals, tangents oder ein Satz wie uv0 oder colour0</translation>
    </message>
    <message>
        <source>Material shading, lit by the file&apos;s own lights</source>
        <translation>Materialschattierung, beleuchtet von den Lichtern der Datei</translation>
    </message>
    <message>
        <source>Leave out the ground shadow of material shading</source>
        <translation>Den Bodenschatten der Materialschattierung weglassen</translation>
    </message>
    <message>
        <source>channels, world, vertices, sprites or geometry</source>
        <translation>channels, world, vertices, sprites oder geometry</translation>
    </message>
    <message>
        <source>the scenes that it belongs to differ</source>
        <translation>die Szenen, zu denen es gehört, unterscheiden sich</translation>
    </message>
    <message>
        <source>the share of dual-quaternion skinning differs by up to %1</source>
        <translation>der Anteil des Dual-Quaternion-Skinnings weicht um bis zu %1 ab</translation>
    </message>
    <message>
        <source>the skin follows its mesh&apos;s node only in %1</source>
        <translation>der Skin folgt dem Knoten seines Meshes nur in %1</translation>
    </message>
    <message>
        <source>the material of the variant &apos;%1&apos; is &apos;%2&apos; in A and &apos;%3&apos; in B</source>
        <translation>das Material der Variante &apos;%1&apos; ist in A &apos;%2&apos; und in B &apos;%3&apos;</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>No Variant</source>
        <translation>Keine Variante</translation>
    </message>
    <message>
        <source>Show Scene</source>
        <translation>Szene anzeigen</translation>
    </message>
    <message>
        <source>Shows another of the file&apos;s scenes, and makes it the default.</source>
        <translation>Zeigt eine andere Szene der Datei und macht sie zur Standardszene.</translation>
    </message>
    <message>
        <source>Show Variant</source>
        <translation>Variante anzeigen</translation>
    </message>
    <message>
        <source>Gives the meshes the materials of a variant.</source>
        <translation>Gibt den Meshes die Materialien einer Variante.</translation>
    </message>
    <message>
        <source>Stepped Next</source>
        <translation>Stufe zum nächsten</translation>
    </message>
    <message>
        <source>Inherit Mode</source>
        <translation>Vererbungsmodus</translation>
    </message>
    <message>
        <source>a geometric scale of 0 flattens the meshes of &apos;%1&apos; for good</source>
        <translation>eine geometrische Skalierung von 0 drückt die Meshes von &apos;%1&apos; unwiderruflich flach</translation>
    </message>
    <message>
        <source>Set Inherit Mode</source>
        <translation>Vererbungsmodus festlegen</translation>
    </message>
    <message>
        <source>Sets how a node takes its parent&apos;s scale.</source>
        <translation>Legt fest, wie ein Knoten die Skalierung seines Elternknotens übernimmt.</translation>
    </message>
    <message>
        <source>Set Geometric Transform</source>
        <translation>Geometrische Transformation festlegen</translation>
    </message>
    <message>
        <source>Moves, turns or scales a node&apos;s meshes within it. Its children stay.</source>
        <translation>Verschiebt, dreht oder skaliert die Meshes innerhalb eines Knotens. Seine Kinder bleiben.</translation>
    </message>
    <message>
        <source>the dual-quaternion skins of %1 became linear</source>
        <translation>die Dual-Quaternion-Skins von %1 wurden linear</translation>
    </message>
    <message>
        <source>the skins of %1 no longer follow their meshes&apos; own nodes</source>
        <translation>die Skins von %1 folgen nicht mehr den Knoten ihrer Meshes</translation>
    </message>
    <message>
        <source>the in-between shapes of %1 were left out</source>
        <translation>die Zwischenformen von %1 wurden weggelassen</translation>
    </message>
    <message>
        <source>%1 belong to a further level of detail, which no longer switches by distance</source>
        <translation>%1 gehören zu einer weiteren Detailstufe, die nicht mehr nach Entfernung umschaltet</translation>
    </message>
    <message>
        <source>%1 were left out, since they are not in the scene that shows</source>
        <translation>%1 wurden weggelassen, da sie nicht in der angezeigten Szene sind</translation>
    </message>
    <message>
        <source>of the scenes %1, only the one that shows was kept</source>
        <translation>von den Szenen %1 wurde nur die angezeigte behalten</translation>
    </message>
    <message>
        <source>the material variants %1 were left out; each mesh keeps the material that shows</source>
        <translation>die Materialvarianten %1 wurden weggelassen; jedes Mesh behält das angezeigte Material</translation>
    </message>
    <message>
        <source>the morph target &apos;%1&apos; has fewer vertices than its mesh</source>
        <translation>das Morph-Ziel &apos;%1&apos; hat weniger Vertices als sein Mesh</translation>
    </message>
    <message>
        <source>the keys for %1 were dropped, since the file has no such thing, or drives it by something other than time</source>
        <translation>die Keyframes für %1 wurden verworfen, da die Datei nichts dergleichen enthält oder es nicht über die Zeit steuert</translation>
    </message>
    <message>
        <source>the file does not say exactly how %1 move between their keys, so that may differ from the original; export with a key on every frame to be sure</source>
        <translation>die Datei gibt nicht genau an, wie sich %1 zwischen ihren Keyframes bewegen, daher kann dies vom Original abweichen; exportieren Sie sicherheitshalber mit einem Keyframe in jedem Frame</translation>
    </message>
    <message>
        <source>the archive is damaged, or holds no COLLADA document</source>
        <translation>das Archiv ist beschädigt oder enthält kein COLLADA-Dokument</translation>
    </message>
    <message>
        <source>this is not a COLLADA document</source>
        <translation>dies ist kein COLLADA-Dokument</translation>
    </message>
    <message>
        <source>the XML ends before its elements are closed, so the file is cut short</source>
        <translation>das XML endet, bevor seine Elemente geschlossen sind; die Datei ist also abgeschnitten</translation>
    </message>
    <message>
        <source>the XML is damaged here: a tag is broken, or closes the wrong element</source>
        <translation>das XML ist hier beschädigt: Ein Tag ist defekt oder schließt das falsche Element</translation>
    </message>
    <message>
        <source>a value of &lt;%1&gt;</source>
        <translation>ein Wert von &lt;%1&gt;</translation>
    </message>
    <message>
        <source>an animation has %1 times and %2 values, which do not fit together</source>
        <translation>eine Animation hat %1 Zeiten und %2 Werte, die nicht zusammenpassen</translation>
    </message>
    <message>
        <source>the file holds %1 twice, with the same id; one copy was kept</source>
        <translation>die Datei enthält %1 zweimal mit derselben ID; ein Exemplar wurde behalten</translation>
    </message>
    <message>
        <source>the keys on %1 were dropped; only those on the scene&apos;s transforms, visibility and morph weights are read</source>
        <translation>die Keyframes auf %1 wurden verworfen; gelesen werden nur die auf Transformationen, Sichtbarkeit und Morph-Gewichten der Szene</translation>
    </message>
    <message>
        <source>Blender wrote the transforms of %1 in the wrong order. They were read as Blender plays them, and other programs may show them differently</source>
        <translation>Blender hat die Transformationen von %1 in falscher Reihenfolge geschrieben. Sie wurden so gelesen, wie Blender sie abspielt; andere Programme zeigen sie womöglich anders</translation>
    </message>
    <message>
        <source>the transforms of %1 do not fit one location, rotation and scale, so their motion was traced with more keys</source>
        <translation>die Transformationen von %1 passen nicht in eine Position, Rotation und Skalierung, daher wurde ihre Bewegung mit mehr Keyframes nachgezeichnet</translation>
    </message>
    <message>
        <source>&lt;%1&gt; has %2 numbers, and needs %3</source>
        <translation>&lt;%1&gt; hat %2 Zahlen und braucht %3</translation>
    </message>
    <message>
        <source>a number is missing</source>
        <translation>eine Zahl fehlt</translation>
    </message>
    <message>
        <source>a number belongs where &apos;%1&apos; stands</source>
        <translation>wo &apos;%1&apos; steht, gehört eine Zahl hin</translation>
    </message>
    <message>
        <source>Assimp passed over something in this file that it does not understand</source>
        <translation>Assimp hat in dieser Datei etwas übergangen, das es nicht versteht</translation>
    </message>
    <message>
        <source>Assimp cannot read this file; it may be empty or damaged, or use something that Assimp lacks</source>
        <translation>Assimp kann diese Datei nicht lesen; sie ist womöglich leer oder beschädigt oder verwendet etwas, das Assimp fehlt</translation>
    </message>
    <message>
        <source>%1 were renamed, since a joint&apos;s name is one word that no other joint has</source>
        <translation>%1 wurden umbenannt, da der Name eines Gelenks ein einziges Wort ist, das kein anderes Gelenk trägt</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; has too many frames for a BVH of this many joints; shorten it</source>
        <translation>Clip &apos;%1&apos; hat zu viele Frames für eine BVH mit so vielen Gelenken; kürzen Sie ihn</translation>
    </message>
    <message>
        <source>the keys outside the range of clip &apos;%1&apos; were left out</source>
        <translation>die Keyframes außerhalb des Bereichs von Clip &apos;%1&apos; wurden weggelassen</translation>
    </message>
    <message>
        <source>%1 stand still outside the skeleton, and were left out</source>
        <translation>%1 stehen außerhalb des Skeletts still und wurden weggelassen</translation>
    </message>
    <message>
        <source>a BVH file needs a joint, and the scene has no nodes</source>
        <translation>eine BVH-Datei braucht ein Gelenk, und die Szene hat keine Knoten</translation>
    </message>
    <message>
        <source>it has %1 frames a second instead of %2, to follow the motion between them</source>
        <translation>sie hat %1 statt %2 Frames pro Sekunde, um der Bewegung dazwischen zu folgen</translation>
    </message>
    <message>
        <source>a root joint was added, since most programs read only one</source>
        <translation>ein Wurzelgelenk wurde hinzugefügt, da die meisten Programme nur eines lesen</translation>
    </message>
    <message>
        <source>%1 change in scale or shear, which was left out; every joint is still in its place</source>
        <translation>%1 ändern Skalierung oder Scherung, was weggelassen wurde; jedes Gelenk ist dennoch an seinem Platz</translation>
    </message>
    <message>
        <source>the angles of %1 wrap round between frames, and were made continuous; every pose is the same</source>
        <translation>die Winkel von %1 springen zwischen Frames um und wurden stetig gemacht; jede Pose bleibt gleich</translation>
    </message>
    <message>
        <source>a BVH file must start with HIERARCHY</source>
        <translation>eine BVH-Datei muss mit HIERARCHY beginnen</translation>
    </message>
    <message>
        <source>the joint &apos;%1&apos;, which starts on line %2, has no closing &apos;}&apos;</source>
        <translation>dem Gelenk &apos;%1&apos;, das in Zeile %2 beginnt, fehlt die schließende &apos;}&apos;</translation>
    </message>
    <message>
        <source>the hierarchy has no ROOT</source>
        <translation>die Hierarchie hat kein ROOT</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not belong here in the hierarchy</source>
        <translation>&apos;%1&apos; gehört nicht an diese Stelle der Hierarchie</translation>
    </message>
    <message>
        <source>a &apos;{&apos; must follow the joint &apos;%1&apos;</source>
        <translation>auf das Gelenk &apos;%1&apos; muss eine &apos;{&apos; folgen</translation>
    </message>
    <message>
        <source>the offset</source>
        <translation>der Versatz</translation>
    </message>
    <message>
        <source>the number of channels</source>
        <translation>die Anzahl der Kanäle</translation>
    </message>
    <message>
        <source>the joint &apos;%1&apos; lists its channels twice</source>
        <translation>das Gelenk &apos;%1&apos; führt seine Kanäle doppelt auf</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no channel; a channel is Xposition, Xrotation or Xscale, or the same for Y or Z</source>
        <translation>&apos;%1&apos; ist kein Kanal; ein Kanal ist Xposition, Xrotation oder Xscale, oder dasselbe für Y oder Z</translation>
    </message>
    <message>
        <source>the frame count</source>
        <translation>die Frame-Anzahl</translation>
    </message>
    <message>
        <source>the frame time</source>
        <translation>die Frame-Dauer</translation>
    </message>
    <message>
        <source>a channel&apos;s value</source>
        <translation>der Wert eines Kanals</translation>
    </message>
    <message>
        <source>this row has %1 values, but the hierarchy has %2 channels</source>
        <translation>diese Zeile hat %1 Werte, die Hierarchie aber %2 Kanäle</translation>
    </message>
    <message>
        <source>the last row is cut short, and was left out</source>
        <translation>die letzte Zeile ist abgeschnitten und wurde weggelassen</translation>
    </message>
    <message>
        <source>&apos;Frames:&apos; says %1, but the file has %2 rows; all of them were read</source>
        <translation>&apos;Frames:&apos; gibt %1 an, die Datei hat aber %2 Zeilen; alle wurden gelesen</translation>
    </message>
    <message>
        <source>the file gives no usable frame time; 30 frames a second was assumed</source>
        <translation>die Datei nennt keine brauchbare Frame-Dauer; 30 Frames pro Sekunde wurden angenommen</translation>
    </message>
    <message>
        <source>the file is cut short, or damaged: it ends inside a record</source>
        <translation>die Datei ist abgeschnitten oder beschädigt: Sie endet mitten in einem Datensatz</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not FBX</source>
        <translation>&apos;%1&apos; ist kein FBX</translation>
    </message>
    <message>
        <source>records are nested more than %1 deep</source>
        <translation>Datensätze sind mehr als %1 Stufen tief verschachtelt</translation>
    </message>
    <message>
        <source>the file is damaged: it is binary FBX, but seems to have been edited or converted as text</source>
        <translation>die Datei ist beschädigt: Sie ist binäres FBX, wurde aber offenbar als Text bearbeitet oder umgewandelt</translation>
    </message>
    <message>
        <source>the file is damaged: a record goes past the end of what holds it</source>
        <translation>die Datei ist beschädigt: Ein Datensatz reicht über das Ende dessen hinaus, was ihn enthält</translation>
    </message>
    <message>
        <source>the file is damaged: the sizes of the record &apos;%1&apos; do not fit together</source>
        <translation>die Datei ist beschädigt: Die Größen des Datensatzes &apos;%1&apos; passen nicht zusammen</translation>
    </message>
    <message>
        <source>the file is damaged: a value has no known type</source>
        <translation>die Datei ist beschädigt: Ein Wert hat keinen bekannten Typ</translation>
    </message>
    <message>
        <source>the file is damaged: an array&apos;s size does not fit its count</source>
        <translation>die Datei ist beschädigt: Die Größe eines Arrays passt nicht zu seiner Anzahl</translation>
    </message>
    <message>
        <source>the keys of %1 in &apos;%2&apos; were left out, since this file has nothing that matches them</source>
        <translation>die Keyframes von %1 in &apos;%2&apos; wurden weggelassen, da diese Datei nichts Passendes hat</translation>
    </message>
    <message>
        <source>the base layer of &apos;%1&apos; is muted or weighted, but plays in full here</source>
        <translation>die Basisebene von &apos;%1&apos; ist stummgeschaltet oder gewichtet, wird hier aber voll abgespielt</translation>
    </message>
    <message>
        <source>the keys of %1 were left out</source>
        <translation>die Keyframes von %1 wurden weggelassen</translation>
    </message>
    <message>
        <source>%1 ask for quaternion interpolation, but turn by their Euler curves between keys here</source>
        <translation>%1 verlangen Quaternion-Interpolation, drehen sich hier aber zwischen Keyframes nach ihren Euler-Kurven</translation>
    </message>
    <message>
        <source>%1 do not inherit visibility, but hide with their parents here</source>
        <translation>%1 erben keine Sichtbarkeit, werden hier aber mit ihren Elternknoten ausgeblendet</translation>
    </message>
    <message>
        <source>the file&apos;s axes are not valid, so Y was taken to be up; --up-axis sets another</source>
        <translation>die Achsen der Datei sind ungültig, daher gilt Y als oben; --up-axis legt eine andere fest</translation>
    </message>
    <message>
        <source>the file&apos;s unit is not valid, so it was taken to be 1 cm; --units sets another</source>
        <translation>die Einheit der Datei ist ungültig, daher gilt 1 cm; --units legt eine andere fest</translation>
    </message>
    <message>
        <source>the file&apos;s frame rate is not valid, so it was taken to be 30; --fps sets another</source>
        <translation>die Bildrate der Datei ist ungültig, daher gilt 30; --fps legt eine andere fest</translation>
    </message>
    <message>
        <source>this is FBX %1, and Keyloom reads 6.1 and later; save it again from a newer program</source>
        <translation>dies ist FBX %1, und Keyloom liest 6.1 und neuer; speichern Sie die Datei mit einem neueren Programm erneut</translation>
    </message>
    <message>
        <source>this is FBX %1, which is newer than Keyloom knows</source>
        <translation>dies ist FBX %1, das neuer ist als alles, was Keyloom kennt</translation>
    </message>
    <message>
        <source>the file is damaged: the times, values and tangents of a curve do not fit together</source>
        <translation>die Datei ist beschädigt: Zeiten, Werte und Tangenten einer Kurve passen nicht zusammen</translation>
    </message>
    <message>
        <source>the file is damaged: the keys of a curve are not in order of time</source>
        <translation>die Datei ist beschädigt: Die Keyframes einer Kurve sind nicht nach der Zeit geordnet</translation>
    </message>
    <message>
        <source>the file is damaged: a key or a tangent of a curve is not a finite number</source>
        <translation>die Datei ist beschädigt: Ein Keyframe oder eine Tangente einer Kurve ist keine endliche Zahl</translation>
    </message>
    <message>
        <source>the weights of the cluster &apos;%1&apos; were left out, since it has no bone</source>
        <translation>die Gewichte des Clusters &apos;%1&apos; wurden weggelassen, da er keinen Knochen hat</translation>
    </message>
    <message>
        <source>the additive cluster &apos;%1&apos; is blended like any other</source>
        <translation>der additive Cluster &apos;%1&apos; wird wie jeder andere gemischt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has more than the limit of %2 blend shapes</source>
        <translation>&apos;%1&apos; hat mehr als die erlaubten %2 Blend-Shapes</translation>
    </message>
    <message>
        <source>the mesh &apos;%1&apos; has numbers that are not finite; they became 0</source>
        <translation>das Mesh &apos;%1&apos; hat Zahlen, die nicht endlich sind; sie wurden zu 0</translation>
    </message>
    <message>
        <source>points that are in no polygon were left out of &apos;%1&apos;: %2</source>
        <translation>Punkte, die zu keinem Polygon gehören, wurden aus &apos;%1&apos; weggelassen: %2</translation>
    </message>
    <message>
        <source>of the mesh &apos;%1&apos;, %2 were left out</source>
        <translation>vom Mesh &apos;%1&apos; wurden %2 weggelassen</translation>
    </message>
    <message>
        <source>the file is damaged: the parents of &apos;%1&apos; lead round in a circle</source>
        <translation>die Datei ist beschädigt: Die Elternknoten von &apos;%1&apos; führen im Kreis</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is aimed at &apos;%2&apos;, but turns only by its own rotation here; an FBX export keeps the aim</source>
        <translation>&apos;%1&apos; ist auf &apos;%2&apos; ausgerichtet, dreht sich hier aber nur nach der eigenen Rotation; ein FBX-Export behält die Ausrichtung</translation>
    </message>
    <message>
        <source>all levels of detail of &apos;%1&apos; show at once</source>
        <translation>alle Detailstufen von &apos;%1&apos; werden zugleich angezeigt</translation>
    </message>
    <message>
        <source>the file is cut short, or damaged: it has no section &apos;%1&apos;</source>
        <translation>die Datei ist abgeschnitten oder beschädigt: Ihr fehlt der Abschnitt &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the id of another object, so nothing is connected to it</source>
        <translation>&apos;%1&apos; hat die ID eines anderen Objekts, daher ist nichts damit verbunden</translation>
    </message>
    <message>
        <source>the %1 &apos;%2&apos; is connected to an object that the file lacks</source>
        <translation>%1 &apos;%2&apos; ist mit einem Objekt verbunden, das in der Datei fehlt</translation>
    </message>
    <message>
        <source>the file stands for more than Keyloom can hold: its objects are too large, or are used too many times</source>
        <translation>die Datei beschreibt mehr, als Keyloom fassen kann: Ihre Objekte sind zu groß oder werden zu oft verwendet</translation>
    </message>
    <message>
        <source>the array &apos;%1&apos; does not hold the %2 numbers that it claims</source>
        <translation>das Array &apos;%1&apos; enthält nicht die %2 Zahlen, die es angibt</translation>
    </message>
    <message>
        <source>the array &apos;%1&apos; holds something that is not a number</source>
        <translation>das Array &apos;%1&apos; enthält etwas, das keine Zahl ist</translation>
    </message>
    <message>
        <source>at byte %1: %2</source>
        <translation>bei Byte %1: %2</translation>
    </message>
    <message>
        <source>the file is damaged: a polygon uses point %1 of a mesh that has %2</source>
        <translation>die Datei ist beschädigt: Ein Polygon verwendet Punkt %1 eines Meshes, das %2 hat</translation>
    </message>
    <message>
        <source>geometry caches</source>
        <translation>Geometrie-Caches</translation>
    </message>
    <message>
        <source>further skins</source>
        <translation>weitere Skins</translation>
    </message>
    <message>
        <source>constraints</source>
        <translation>Constraints</translation>
    </message>
    <message>
        <source>NURBS, patches and curves</source>
        <translation>NURBS, Patches und Kurven</translation>
    </message>
    <message>
        <source>selection sets</source>
        <translation>Auswahlsätze</translation>
    </message>
    <message>
        <source>shaders</source>
        <translation>Shader</translation>
    </message>
    <message>
        <source>layered and procedural textures</source>
        <translation>geschichtete und prozedurale Texturen</translation>
    </message>
    <message>
        <source>%1 were left out: %2</source>
        <translation>%1 wurden weggelassen: %2</translation>
    </message>
    <message>
        <source>the file would be larger than 2 GB; write a file for each clip, or fewer nodes</source>
        <translation>die Datei wäre größer als 2 GB; schreiben Sie eine Datei je Clip oder weniger Knoten</translation>
    </message>
    <message>
        <source>the cycles of %1 were baked over the range of &apos;%2&apos;, since FBX has none like them</source>
        <translation>die Zyklen von %1 wurden über den Bereich von &apos;%2&apos; gebacken, da FBX keine solchen kennt</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; lies further from frame 0 than FBX can count</source>
        <translation>Clip &apos;%1&apos; liegt weiter von Frame 0 entfernt, als FBX zählen kann</translation>
    </message>
    <message>
        <source>some importers, Blender among them, join keys with straight lines; for those, --bake puts a key on every frame</source>
        <translation>manche Importer, darunter Blender, verbinden Keyframes mit Geraden; für sie setzt --bake einen Keyframe auf jeden Frame</translation>
    </message>
    <message>
        <source>the meshes, with their materials and morph targets, were left out, as asked</source>
        <translation>die Meshes samt Materialien und Morph-Zielen wurden wie gewünscht weggelassen</translation>
    </message>
    <message>
        <source>the custom vertex attributes of %1, and what morph targets add to tangents, UVs and colours, were left out</source>
        <translation>die eigenen Vertex-Attribute von %1 und was Morph-Ziele zu Tangenten, UVs und Farben addieren, wurden weggelassen</translation>
    </message>
    <message>
        <source>the nodes %1 were added, to hold what FBX has no other place for</source>
        <translation>die Knoten %1 wurden hinzugefügt, um aufzunehmen, wofür FBX sonst keinen Platz hat</translation>
    </message>
    <message>
        <source>%1 channels of %2 were dropped, since they repeat another or drive nothing that Keyloom knows</source>
        <translation>%1 Kanäle von %2 wurden verworfen, da sie einen anderen wiederholen oder nichts steuern, was Keyloom kennt</translation>
    </message>
    <message>
        <source>%1 channels of %2 repeat another or drive nothing that Keyloom knows; they do not play, and only glTF keeps them</source>
        <translation>%1 Kanäle von %2 wiederholen einen anderen oder steuern nichts, was Keyloom kennt; sie werden nicht abgespielt, und nur glTF behält sie</translation>
    </message>
    <message>
        <source>the channels of %1 that Keyloom cannot play were written as they came, and follow no edit of their clips</source>
        <translation>die Kanäle von %1, die Keyloom nicht abspielen kann, wurden unverändert geschrieben und folgen keiner Bearbeitung ihrer Clips</translation>
    </message>
    <message>
        <source>it does not start as a mesh</source>
        <translation>sie beginnen nicht wie ein Mesh</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; has keys before time 0, from frame %2</source>
        <translation>Clip &apos;%1&apos; hat Keys vor der Zeit 0, ab Frame %2</translation>
    </message>
    <message>
        <source>glTF allows no negative time, so an engine may refuse the file or skip those keys.</source>
        <translation>glTF erlaubt keine negative Zeit, daher kann eine Engine die Datei ablehnen oder diese Keys überspringen.</translation>
    </message>
    <message>
        <source>--%1 is &apos;%2&apos;, but the file has none to choose from</source>
        <translation>--%1 ist &apos;%2&apos;, aber die Datei hat nichts zur Auswahl</translation>
    </message>
    <message>
        <source>--%1 is &apos;%2&apos;, but the file has only %3</source>
        <translation>--%1 ist &apos;%2&apos;, aber die Datei hat nur %3</translation>
    </message>
    <message>
        <source>the scene has none of the data that a .%1 needs, so the file is a plain .glb under that name</source>
        <translation>die Szene hat keine der Daten, die eine .%1 braucht; die Datei ist daher eine einfache .glb unter diesem Namen</translation>
    </message>
    <message>
        <source>the JSON is nested more than %1 deep</source>
        <translation>das JSON ist mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>the data of %1 names something that was deleted; it now names a blank stand-in, or nothing</source>
        <translation>die Daten von %1 nennen etwas Gelöschtes; sie nennen jetzt einen leeren Platzhalter oder nichts</translation>
    </message>
    <message>
        <source>Keyloom does not know the extensions %1. Nodes, materials and textures keep their indices, but it cannot vouch for an index of anything else in them</source>
        <translation>Keyloom kennt die Erweiterungen %1 nicht. Knoten, Materialien und Texturen behalten ihre Indizes, aber für andere Indizes darin kann es nicht bürgen</translation>
    </message>
    <message>
        <source>nodes or materials have other indices now, and Keyloom cannot vouch for those within the extensions %1</source>
        <translation>Knoten oder Materialien haben jetzt andere Indizes, und für die in den Erweiterungen %1 kann Keyloom nicht bürgen</translation>
    </message>
    <message>
        <source>the KTX2 textures %1 are kept as they are, and drawn as a placeholder</source>
        <translation>die KTX2-Texturen %1 bleiben unverändert und werden als Platzhalter gezeichnet</translation>
    </message>
    <message>
        <source>a primitive of %1 that draws nothing was left out</source>
        <translation>ein Primitiv von %1, das nichts zeichnet, wurde weggelassen</translation>
    </message>
    <message>
        <source>%1 is compressed with a mode, filter, stride or count that Keyloom cannot read</source>
        <translation>%1 ist mit einem Modus, Filter, Stride oder einer Anzahl komprimiert, die Keyloom nicht lesen kann</translation>
    </message>
    <message>
        <source>the meshopt data of %1 is damaged, or of a version that Keyloom cannot read</source>
        <translation>die meshopt-Daten von %1 sind beschädigt oder haben eine Version, die Keyloom nicht lesen kann</translation>
    </message>
    <message>
        <source>all variants were written, and the file opens in none of them</source>
        <translation>alle Varianten wurden geschrieben, und die Datei öffnet sich in keiner davon</translation>
    </message>
    <message>
        <source>the extras and extensions of the file&apos;s buffers and buffer views were dropped</source>
        <translation>die Extras und Erweiterungen der Buffer und Buffer-Views der Datei wurden verworfen</translation>
    </message>
    <message>
        <source>textures that tile, have a normal map, are missing or are too large for an atlas have an object of their own</source>
        <translation>Texturen, die gekachelt sind, eine Normal Map haben, fehlen oder für einen Atlas zu groß sind, haben ein eigenes Objekt</translation>
    </message>
    <message>
        <source>UV set %1</source>
        <translation>UV-Satz %1</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>cannot be decoded</source>
        <translation>nicht dekodierbar</translation>
    </message>
    <message>
        <source>Base colour</source>
        <translation>Grundfarbe</translation>
    </message>
    <message>
        <source>Metallic</source>
        <translation>Metallisch</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rauheit</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>Verdeckung</translation>
    </message>
    <message>
        <source>Pivots</source>
        <translation>Drehpunkte</translation>
    </message>
    <message>
        <source>Inherits scale</source>
        <translation>Erbt Skalierung</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>Eigene Eigenschaften</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>Additiv</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>The weight is keyed</source>
        <translation>Das Gewicht hat Keyframes</translation>
    </message>
    <message>
        <source>Blends rotation</source>
        <translation>Mischt Rotation</translation>
    </message>
    <message>
        <source>By channel</source>
        <translation>Nach Kanal</translation>
    </message>
    <message>
        <source>By layer</source>
        <translation>Nach Ebene</translation>
    </message>
    <message>
        <source>Adds scale</source>
        <translation>Addiert Skalierung</translation>
    </message>
    <message>
        <source>Layers above the base</source>
        <translation>Ebenen über der Basis</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>Tangents</source>
        <translation>Tangenten</translation>
    </message>
    <message>
        <source>Numbers for each vertex</source>
        <translation>Zahlen je Vertex</translation>
    </message>
    <message>
        <source>Vertex attributes</source>
        <translation>Vertex-Attribute</translation>
    </message>
    <message>
        <source>In-between shapes</source>
        <translation>Zwischenformen</translation>
    </message>
    <message>
        <source>Skinning</source>
        <translation>Skinning</translation>
    </message>
    <message>
        <source>Dual quaternion</source>
        <translation>Dual-Quaternion</translation>
    </message>
    <message>
        <source>Linear and dual quaternion</source>
        <translation>Linear und Dual-Quaternion</translation>
    </message>
    <message>
        <source>Geometric transform</source>
        <translation>Geometrische Transformation</translation>
    </message>
    <message>
        <source>Emission Strength</source>
        <translation>Emissionsstärke</translation>
    </message>
    <message>
        <source>Metal and roughness map</source>
        <translation>Metall- und Rauheits-Map</translation>
    </message>
    <message>
        <source>Occlusion map</source>
        <translation>Occlusion Map</translation>
    </message>
    <message>
        <source>Joint axes</source>
        <translation>Gelenkachsen</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>Szenen</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>the extensions %1 belong to the whole file, and were left out when it joined another</source>
        <translation>die Erweiterungen %1 gehören zur ganzen Datei und wurden weggelassen, als sie einer anderen hinzugefügt wurde</translation>
    </message>
    <message>
        <source>a name, or a number from 1</source>
        <translation>ein Name oder eine Zahl ab 1</translation>
    </message>
    <message>
        <source>the transform and its curves</source>
        <translation>die Transformation und ihre Kurven</translation>
    </message>
    <message>
        <source>the project&apos;s range of frames counts every take from 0, but this file&apos;s takes start on different frames. Import it again, with the range that you want</source>
        <translation>der Frame-Bereich des Projekts zählt jeden Take ab 0, aber die Takes dieser Datei beginnen auf verschiedenen Frames. Importieren Sie sie erneut mit dem gewünschten Bereich</translation>
    </message>
    <message>
        <source>In full (RSrs)</source>
        <translation>Vollständig (RSrs)</translation>
    </message>
    <message>
        <source>Without shear (RrSs)</source>
        <translation>Ohne Scherung (RrSs)</translation>
    </message>
    <message>
        <source>Segment scale compensation (Rrs)</source>
        <translation>Segment-Skalierungsausgleich (Rrs)</translation>
    </message>
    <message>
        <source>Horizontal Field of View</source>
        <translation>Horizontales Sichtfeld</translation>
    </message>
    <message>
        <source>Focal Length</source>
        <translation>Brennweite</translation>
    </message>
    <message>
        <source>View Width</source>
        <translation>Ansichtsbreite</translation>
    </message>
    <message>
        <source>Inner Cone Angle</source>
        <translation>Innerer Kegelwinkel</translation>
    </message>
    <message>
        <source>Light Range</source>
        <translation>Lichtreichweite</translation>
    </message>
    <message>
        <source>Normal Strength</source>
        <translation>Normalenstärke</translation>
    </message>
    <message>
        <source>Occlusion Strength</source>
        <translation>Occlusion-Stärke</translation>
    </message>
    <message>
        <source>Alpha Cutoff</source>
        <translation>Alpha-Schwelle</translation>
    </message>
    <message>
        <source>Colour Map Offset</source>
        <translation>Versatz der Farb-Map</translation>
    </message>
    <message>
        <source>Colour Map Rotation</source>
        <translation>Rotation der Farb-Map</translation>
    </message>
    <message>
        <source>Colour Map Scale</source>
        <translation>Skalierung der Farb-Map</translation>
    </message>
    <message>
        <source>Emission Map Offset</source>
        <translation>Versatz der Emissions-Map</translation>
    </message>
    <message>
        <source>Emission Map Rotation</source>
        <translation>Rotation der Emissions-Map</translation>
    </message>
    <message>
        <source>Emission Map Scale</source>
        <translation>Skalierung der Emissions-Map</translation>
    </message>
    <message>
        <source>Normal Map Offset</source>
        <translation>Versatz der Normal Map</translation>
    </message>
    <message>
        <source>Normal Map Rotation</source>
        <translation>Rotation der Normal Map</translation>
    </message>
    <message>
        <source>Normal Map Scale</source>
        <translation>Skalierung der Normal Map</translation>
    </message>
    <message>
        <source>Metal and Roughness Map Offset</source>
        <translation>Versatz der Metall- und Rauheits-Map</translation>
    </message>
    <message>
        <source>Metal and Roughness Map Rotation</source>
        <translation>Rotation der Metall- und Rauheits-Map</translation>
    </message>
    <message>
        <source>Metal and Roughness Map Scale</source>
        <translation>Skalierung der Metall- und Rauheits-Map</translation>
    </message>
    <message>
        <source>Occlusion Map Offset</source>
        <translation>Versatz der Occlusion Map</translation>
    </message>
    <message>
        <source>Occlusion Map Rotation</source>
        <translation>Rotation der Occlusion Map</translation>
    </message>
    <message>
        <source>Occlusion Map Scale</source>
        <translation>Skalierung der Occlusion Map</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>Szene %1</translation>
    </message>
    <message>
        <source>material &apos;%1&apos; is damaged</source>
        <translation>Material &apos;%1&apos; ist beschädigt</translation>
    </message>
    <message>
        <source>S&amp;cene</source>
        <translation>Sz&amp;ene</translation>
    </message>
    <message>
        <source>&amp;Variant</source>
        <translation>&amp;Variante</translation>
    </message>
    <message>
        <source>BVH motion capture</source>
        <translation>BVH-Bewegungserfassung</translation>
    </message>
    <message>
        <source>The unit of length to write, by name or in metres.</source>
        <translation>Die Längeneinheit, in der geschrieben wird, als Name oder in Metern.</translation>
    </message>
    <message>
        <source>Frames per second</source>
        <translation>Frames pro Sekunde</translation>
    </message>
    <message>
        <source>Write this many frames a second, instead of as many as the tolerance needs.</source>
        <translation>So viele Frames pro Sekunde schreiben statt so viele, wie die Toleranz verlangt.</translation>
    </message>
    <message>
        <source>FBX</source>
        <translation>FBX</translation>
    </message>
    <message>
        <source>Clip files too</source>
        <translation>Auch Clip-Dateien</translation>
    </message>
    <message>
        <source>Also take the clips of the files NAME@CLIP.fbx that lie beside NAME.fbx.</source>
        <translation>Auch die Clips der Dateien NAME@CLIP.fbx übernehmen, die neben NAME.fbx liegen.</translation>
    </message>
    <message>
        <source>ASCII</source>
        <translation>ASCII</translation>
    </message>
    <message>
        <source>Write text instead of binary. Blender cannot open it.</source>
        <translation>Text statt binär schreiben. Blender kann ihn nicht öffnen.</translation>
    </message>
    <message>
        <source>Convert all lengths to this unit, by name or in metres. The default is the scene&apos;s own.</source>
        <translation>Alle Längen in diese Einheit umrechnen, nach Name oder in Metern. Vorgabe ist die der Szene.</translation>
    </message>
    <message>
        <source>Turn the top nodes so that this axis points up. The default is the scene&apos;s own.</source>
        <translation>Die obersten Knoten so drehen, dass diese Achse nach oben zeigt. Vorgabe ist die der Szene.</translation>
    </message>
    <message>
        <source>Key every frame</source>
        <translation>Keyframe auf jedem Frame</translation>
    </message>
    <message>
        <source>Merge the layers, and write a linear key on every frame in place of the curves&apos; own keys.</source>
        <translation>Die Ebenen zusammenführen und statt der eigenen Keyframes der Kurven auf jeden Frame einen linearen schreiben.</translation>
    </message>
    <message>
        <source>Skeleton and motion only</source>
        <translation>Nur Skelett und Bewegung</translation>
    </message>
    <message>
        <source>Leave out meshes, materials and morph targets.</source>
        <translation>Meshes, Materialien und Morph-Ziele weglassen.</translation>
    </message>
    <message>
        <source>A file for each clip</source>
        <translation>Eine Datei je Clip</translation>
    </message>
    <message>
        <source>Write each clip to NAME@CLIP.fbx, beside a NAME.fbx that has none.</source>
        <translation>Jeden Clip nach NAME@CLIP.fbx schreiben, neben eine NAME.fbx ohne Clips.</translation>
    </message>
    <message>
        <source>Show this one of the file&apos;s scenes. The others are kept.</source>
        <translation>Diese Szene der Datei anzeigen. Die anderen bleiben erhalten.</translation>
    </message>
    <message>
        <source>Show this one of the file&apos;s material variants. The others are kept.</source>
        <translation>Diese Materialvariante der Datei anzeigen. Die anderen bleiben erhalten.</translation>
    </message>
    <message>
        <source>Compress with meshopt</source>
        <translation>Mit meshopt komprimieren</translation>
    </message>
    <message>
        <source>Pack meshes and keys with EXT_meshopt_compression, which loses nothing. Not every program reads it.</source>
        <translation>Meshes und Keys verlustfrei mit EXT_meshopt_compression packen. Nicht jedes Programm liest das.</translation>
    </message>
    <message>
        <source>the rotations between frames, which put parts up to %1 apart: %2 has Euler angles on every frame, and the other file interpolates quaternions</source>
        <translation>die Rotationen zwischen den Frames, durch die Teile bis zu %1 auseinanderliegen: %2 hat Euler-Winkel auf jedem Frame, die andere Datei interpoliert Quaternionen</translation>
    </message>
    <message>
        <source>written</source>
        <translation>geschrieben</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>Written: %1. Skipped as unchanged: %2. Refused: %3. Failed: %4.</source>
        <translation>Geschrieben: %1. Als unverändert übersprungen: %2. Abgelehnt: %3. Fehlgeschlagen: %4.</translation>
    </message>
    <message>
        <source>the next run cannot skip these files: %1</source>
        <translation>der nächste Lauf kann diese Dateien nicht überspringen: %1</translation>
    </message>
    <message>
        <source>--skip-unchanged is for a folder</source>
        <translation>--skip-unchanged gilt für einen Ordner</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>erhalten</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>Größter Fehler</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>--output and --to are for --fix</source>
        <translation>--output und --to gehören zu --fix</translation>
    </message>
    <message>
        <source>Also apply an engine&apos;s rules: unity, unreal, godot or web</source>
        <translation>Auch die Regeln einer Engine anwenden: unity, unreal, godot oder web</translation>
    </message>
    <message>
        <source>The reference skeleton</source>
        <translation>Das Referenzskelett</translation>
    </message>
    <message>
        <source>A Python file of further checks</source>
        <translation>Eine Python-Datei mit weiteren Prüfungen</translation>
    </message>
    <message>
        <source>Write a mended copy of each file that has a problem with a fix, and say what moved</source>
        <translation>Von jeder Datei mit behebbarem Problem eine reparierte Kopie schreiben und sagen, was sich bewegt hat</translation>
    </message>
    <message>
        <source>The folder for the mended copies; by default each input&apos;s name gets &apos;.fixed&apos;</source>
        <translation>Der Ordner für die reparierten Kopien; standardmäßig erhält jeder Name &apos;.fixed&apos;</translation>
    </message>
    <message>
        <source>The format of the mended copies; the default is each file&apos;s own</source>
        <translation>Das Format der reparierten Kopien; Standard ist das jeder Datei</translation>
    </message>
    <message>
        <source>Hold names against the DataRefs.txt, Commands.txt and lights.txt there</source>
        <translation>Namen mit den dortigen DataRefs.txt, Commands.txt und lights.txt abgleichen</translation>
    </message>
    <message>
        <source>For a folder: skip the files whose input, options and output are as in the last run</source>
        <translation>Für einen Ordner: Dateien überspringen, deren Eingabe, Optionen und Ausgabe wie im letzten Lauf sind</translation>
    </message>
    <message>
        <source>give --json or --markdown, not both</source>
        <translation>geben Sie --json oder --markdown an, nicht beides</translation>
    </message>
    <message>
        <source>Print a reply that is ready for a ticket</source>
        <translation>Eine fertige Antwort für ein Ticket ausgeben</translation>
    </message>
    <message>
        <source>Write a file or a folder in another format, read it back, and report the error</source>
        <translation>Eine Datei oder einen Ordner in einem anderen Format schreiben, zurücklesen und den Fehler melden</translation>
    </message>
    <message>
        <source>--%1 is &apos;%2&apos;, but the update asks nothing of that kind about such a part; the project is unchanged</source>
        <translation>--%1 ist &apos;%2&apos;, aber die Aktualisierung stellt zu einem solchen Teil keine solche Frage; das Projekt ist unverändert</translation>
    </message>
    <message>
        <source>the project is unchanged, since there are unresolved conflicts; decide them in the window, or give --conflicts, --orphans, --pair, --dataref or --unbound</source>
        <translation>das Projekt ist unverändert, da Konflikte offen sind; entscheiden Sie sie im Fenster oder geben Sie --conflicts, --orphans, --pair, --dataref oder --unbound an</translation>
    </message>
    <message>
        <source>A part that was renamed and reshaped; &apos;suggested&apos; takes every suggestion</source>
        <translation>Ein umbenanntes und umgeformtes Teil; &apos;suggested&apos; nimmt jeden Vorschlag an</translation>
    </message>
    <message>
        <source>Bind a part&apos;s new motion to a dataref, from 0 to 1</source>
        <translation>Die neue Bewegung eines Teils an ein Dataref binden, von 0 bis 1</translation>
    </message>
    <message>
        <source>Whether other new motion is muted, or loops on the simulator&apos;s clock</source>
        <translation>Ob andere neue Bewegung stumm ist oder nach der Uhr des Simulators läuft</translation>
    </message>
    <message>
        <source>Keys before</source>
        <translation>Keys vorher</translation>
    </message>
    <message>
        <source>Keys after</source>
        <translation>Keys nachher</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Bewegt</translation>
    </message>
    <message>
        <source>--camera takes the place of --view and --scale</source>
        <translation>--camera ersetzt --view und --scale</translation>
    </message>
    <message>
        <source>--sheet and --columns are for a PNG</source>
        <translation>--sheet und --columns gelten für ein PNG</translation>
    </message>
    <message>
        <source>Draw a PNG, a numbered sequence, a grid of frames, or an animated GIF or WebP</source>
        <translation>Ein PNG, eine nummerierte Folge, ein Raster von Frames oder ein animiertes GIF oder WebP zeichnen</translation>
    </message>
    <message>
        <source>The PNG, GIF or WebP to write; a run of &apos;#&apos; in a PNG&apos;s name makes a sequence</source>
        <translation>Das zu schreibende PNG, GIF oder WebP; eine Reihe von &apos;#&apos; im Namen eines PNG ergibt eine Folge</translation>
    </message>
    <message>
        <source>Look through this camera of the file, as it moves</source>
        <translation>Durch diese Kamera der Datei blicken, während sie sich bewegt</translation>
    </message>
    <message>
        <source>no file of this folder could be retargeted</source>
        <translation>keine Datei dieses Ordners ließ sich übertragen</translation>
    </message>
    <message>
        <source>Retargeting</source>
        <translation>Retargeting</translation>
    </message>
    <message>
        <source>Put the clips of a file, or of a folder, on another skeleton</source>
        <translation>Die Clips einer Datei oder eines Ordners auf ein anderes Skelett übertragen</translation>
    </message>
    <message>
        <source>The one clip to retarget; the default is all of them</source>
        <translation>Der eine zu übertragende Clip; Standard sind alle</translation>
    </message>
    <message>
        <source>A bone map, to correct what Keyloom finds by itself</source>
        <translation>Eine Knochenzuordnung, die korrigiert, was Keyloom selbst findet</translation>
    </message>
    <message>
        <source>Write the bone map that was used</source>
        <translation>Die verwendete Knochenzuordnung schreiben</translation>
    </message>
    <message>
        <source>Copy the legs&apos; angles, and let the feet go where they take them</source>
        <translation>Die Winkel der Beine kopieren und die Füße gehen lassen, wohin sie das bringt</translation>
    </message>
    <message>
        <source>The character that takes the clips</source>
        <translation>Die Figur, die die Clips erhält</translation>
    </message>
    <message>
        <source>&apos;%1&apos; carries the skeleton, and is scaled by %2, %3, %4</source>
        <translation>&apos;%1&apos; trägt das Skelett und ist um %2, %3, %4 skaliert</translation>
    </message>
    <message>
        <source>Shared clips, root motion and whatever is attached to a bone come out at another size.</source>
        <translation>Geteilte Clips, Root Motion und alles, was an einem Knochen hängt, bekommen eine andere Größe.</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; ends in its first pose, but &apos;%2&apos; has drifted %3</source>
        <translation>Clip &apos;%1&apos; endet in seiner ersten Pose, aber &apos;%2&apos; ist um %3 abgedriftet</translation>
    </message>
    <message>
        <source>With root motion, the character creeps that far on every loop.</source>
        <translation>Mit Root Motion kriecht die Figur in jeder Schleife so weit.</translation>
    </message>
    <message>
        <source>Remove the Drift</source>
        <translation>Die Drift entfernen</translation>
    </message>
    <message>
        <source>bones rest otherwise than in the reference skeleton (%1 in all); &apos;%2&apos; is off by %3 degrees and %4</source>
        <translation>Knochen ruhen anders als im Referenzskelett (%1 insgesamt); &apos;%2&apos; weicht um %3 Grad und %4 ab</translation>
    </message>
    <message>
        <source>A clip that is shared between different rest poses twists or stretches the body.</source>
        <translation>Ein Clip, den verschiedene Ruheposen teilen, verdreht oder streckt den Körper.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; slides %2 along the floor, from frame %3 of &apos;%4&apos;</source>
        <translation>&apos;%1&apos; rutscht %2 über den Boden, ab Frame %3 von &apos;%4&apos;</translation>
    </message>
    <message>
        <source>The character seems to skate.</source>
        <translation>Die Figur scheint zu gleiten.</translation>
    </message>
    <message>
        <source>the skeleton is almost a humanoid, but lacks: %1</source>
        <translation>das Skelett ist fast ein Humanoid, aber es fehlen: %1</translation>
    </message>
    <message>
        <source>The engine can import it only as a generic rig.</source>
        <translation>Die Engine kann es nur als generisches Rig importieren.</translation>
    </message>
    <message>
        <source>it would replace %1, which Keyloom did not write for it</source>
        <translation>das würde %1 ersetzen, das Keyloom nicht dafür geschrieben hat</translation>
    </message>
    <message>
        <source>in the mended copy, %1</source>
        <translation>in der reparierten Kopie: %1</translation>
    </message>
    <message>
        <source>no mended copy was written: %1</source>
        <translation>es wurde keine reparierte Kopie geschrieben: %1</translation>
    </message>
    <message>
        <source>None of its problems were fixed.</source>
        <translation>Keines ihrer Probleme wurde behoben.</translation>
    </message>
    <message>
        <source>%1, and %2 more of the kind</source>
        <translation>%1, und %2 weitere dieser Art</translation>
    </message>
    <message>
        <source>the script &apos;%1&apos; cannot be read: %2</source>
        <translation>das Skript &apos;%1&apos; ist nicht lesbar: %2</translation>
    </message>
    <message>
        <source>vertices of &apos;%4&apos; have up to %1 weights, and the limit is %2 (%3 in all)</source>
        <translation>Vertices von &apos;%4&apos; haben bis zu %1 Gewichte, und die Grenze ist %2 (%3 insgesamt)</translation>
    </message>
    <message>
        <source>The engine drops the weakest, so the skin bends otherwise than here.</source>
        <translation>Die Engine verwirft die schwächsten, sodass sich der Skin anders biegt als hier.</translation>
    </message>
    <message>
        <source>Keep the Strongest Weights</source>
        <translation>Die stärksten Gewichte behalten</translation>
    </message>
    <message>
        <source>a mesh of &apos;%3&apos; uses %1 bones, and the limit is %2</source>
        <translation>ein Mesh von &apos;%3&apos; nutzt %1 Knochen, und die Grenze ist %2</translation>
    </message>
    <message>
        <source>a mesh of &apos;%3&apos; uses %1 bones, and the limit on mobile is %2</source>
        <translation>ein Mesh von &apos;%3&apos; nutzt %1 Knochen, und die Grenze auf Mobilgeräten ist %2</translation>
    </message>
    <message>
        <source>The engine splits it, and draws each piece by itself.</source>
        <translation>Die Engine teilt es und zeichnet jedes Stück einzeln.</translation>
    </message>
    <message>
        <source>Move the Clip to Frame 0</source>
        <translation>Den Clip auf Frame 0 verschieben</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; runs at %2 fps</source>
        <translation>Clip &apos;%1&apos; läuft mit %2 fps</translation>
    </message>
    <message>
        <source>The rules file asks for %1 fps.</source>
        <translation>Die Regeldatei verlangt %1 fps.</translation>
    </message>
    <message>
        <source>The engine samples it at %1 fps unless it is told otherwise, which loses quick motion.</source>
        <translation>Die Engine tastet ihn ohne andere Angabe mit %1 fps ab, wobei schnelle Bewegung verloren geht.</translation>
    </message>
    <message>
        <source>The importer&apos;s sample rate is a whole number, so its samples may fall between these frames.</source>
        <translation>Die Abtastrate des Importers ist ganzzahlig, sodass seine Werte zwischen diese Frames fallen können.</translation>
    </message>
    <message>
        <source>the name of clip &apos;%1&apos; does not fit the pattern</source>
        <translation>der Name von Clip &apos;%1&apos; passt nicht zum Muster</translation>
    </message>
    <message>
        <source>The rules file sets this pattern.</source>
        <translation>Die Regeldatei legt dieses Muster fest.</translation>
    </message>
    <message>
        <source>more than one clip is named &apos;%1&apos;</source>
        <translation>mehr als ein Clip heißt &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the name of clip &apos;%1&apos; has one of the characters %2</source>
        <translation>der Name von Clip &apos;%1&apos; enthält eines der Zeichen %2</translation>
    </message>
    <message>
        <source>Code finds a clip by its name, and will not find this one.</source>
        <translation>Code findet einen Clip über seinen Namen und wird diesen nicht finden.</translation>
    </message>
    <message>
        <source>Rename the Clip</source>
        <translation>Den Clip umbenennen</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; loops, but its name does not start or end with &apos;loop&apos; or &apos;cycle&apos;</source>
        <translation>Clip &apos;%1&apos; ist eine Schleife, aber sein Name beginnt oder endet nicht mit &apos;loop&apos; oder &apos;cycle&apos;</translation>
    </message>
    <message>
        <source>The engine imports it to play once.</source>
        <translation>Die Engine importiert ihn zum einmaligen Abspielen.</translation>
    </message>
    <message>
        <source>Keyloom cannot write this file&apos;s own format; name another with --to</source>
        <translation>Keyloom kann das Format dieser Datei nicht schreiben; nennen Sie mit --to ein anderes</translation>
    </message>
    <message>
        <source>its result would replace &apos;%1&apos;, which is another input or result</source>
        <translation>ihr Ergebnis würde &apos;%1&apos; ersetzen, das eine andere Eingabe oder ein anderes Ergebnis ist</translation>
    </message>
    <message>
        <source>the results would replace the files that they are made from; choose another folder</source>
        <translation>die Ergebnisse würden die Dateien ersetzen, aus denen sie entstehen; wählen Sie einen anderen Ordner</translation>
    </message>
    <message>
        <source>the input is a folder, so the output must be one too</source>
        <translation>die Eingabe ist ein Ordner, also muss auch die Ausgabe einer sein</translation>
    </message>
    <message>
        <source>this folder cannot be made</source>
        <translation>dieser Ordner lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>It moved &apos;%1&apos; by up to %2, at frame %3 of &apos;%4&apos;.</source>
        <translation>Das hat &apos;%1&apos; um bis zu %2 bewegt, bei Frame %3 von &apos;%4&apos;.</translation>
    </message>
    <message>
        <source>It moved &apos;%1&apos; by up to %2.</source>
        <translation>Das hat &apos;%1&apos; um bis zu %2 bewegt.</translation>
    </message>
    <message>
        <source>The script&apos;s checks were not made.</source>
        <translation>Die Prüfungen des Skripts wurden nicht ausgeführt.</translation>
    </message>
    <message>
        <source>no longer loops</source>
        <translation>wiederholt sich nicht mehr</translation>
    </message>
    <message>
        <source>now loops every %1</source>
        <translation>wiederholt sich nun alle %1</translation>
    </message>
    <message>
        <source>loops every %1, was %2</source>
        <translation>wiederholt sich alle %1, vorher %2</translation>
    </message>
    <message>
        <source>no longer stops at %1</source>
        <translation>hält nicht mehr bei %1</translation>
    </message>
    <message>
        <source>now stops at %1</source>
        <translation>hält nun bei %1</translation>
    </message>
    <message>
        <source>now turns instead of sliding</source>
        <translation>dreht nun, statt zu gleiten</translation>
    </message>
    <message>
        <source>now slides instead of turning</source>
        <translation>gleitet nun, statt zu drehen</translation>
    </message>
    <message>
        <source>turns about another axis</source>
        <translation>dreht um eine andere Achse</translation>
    </message>
    <message>
        <source>slides in another direction</source>
        <translation>gleitet in eine andere Richtung</translation>
    </message>
    <message>
        <source>moves the other way</source>
        <translation>bewegt sich andersherum</translation>
    </message>
    <message>
        <source>turns %1, was %2</source>
        <translation>dreht um %1, vorher %2</translation>
    </message>
    <message>
        <source>slides %1, was %2</source>
        <translation>gleitet um %1, vorher %2</translation>
    </message>
    <message>
        <source>moves between %1 and %2, was %3 and %4</source>
        <translation>bewegt sich zwischen %1 und %2, vorher %3 und %4</translation>
    </message>
    <message>
        <source>has moved %1 at %2, was %3</source>
        <translation>hat sich bei %2 um %1 bewegt, vorher %3</translation>
    </message>
    <message>
        <source>two</source>
        <translation>zwei</translation>
    </message>
    <message>
        <source>three</source>
        <translation>drei</translation>
    </message>
    <message>
        <source>four</source>
        <translation>vier</translation>
    </message>
    <message>
        <source>five</source>
        <translation>fünf</translation>
    </message>
    <message>
        <source>six</source>
        <translation>sechs</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>sieben</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>acht</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>neun</translation>
    </message>
    <message>
        <source>a key was dropped</source>
        <translation>ein Keyframe entfiel</translation>
    </message>
    <message>
        <source>a key was added</source>
        <translation>ein Keyframe kam hinzu</translation>
    </message>
    <message>
        <source>%1 keys were dropped</source>
        <translation>%1 Keyframes entfielen</translation>
    </message>
    <message>
        <source>%1 keys were added</source>
        <translation>%1 Keyframes kamen hinzu</translation>
    </message>
    <message>
        <source>now moves with %1</source>
        <translation>bewegt sich nun mit %1</translation>
    </message>
    <message>
        <source>no longer moves with %1</source>
        <translation>bewegt sich nicht mehr mit %1</translation>
    </message>
    <message>
        <source>has its rotation split another way</source>
        <translation>hat seine Drehung anders aufgeteilt</translation>
    </message>
    <message>
        <source>on %1, %2; the motion is the same</source>
        <translation>bei %1: %2; die Bewegung ist dieselbe</translation>
    </message>
    <message>
        <source>keys were dropped or added</source>
        <translation>Keyframes entfielen oder kamen hinzu</translation>
    </message>
    <message>
        <source>each of %1 %2: %3</source>
        <translation>jedes von %1 %2: %3</translation>
    </message>
    <message>
        <source>sits in another place</source>
        <translation>sitzt an anderer Stelle</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Playhead</source>
        <translation>Abspielkopf</translation>
    </message>
    <message>
        <source>In full: %1</source>
        <translation>Vollständig: %1</translation>
    </message>
    <message>
        <source>Parts: %1</source>
        <translation>Teile: %1</translation>
    </message>
    <message>
        <source>Save a report to see the other %1 differences</source>
        <translation>Speichern Sie einen Bericht, um die übrigen %1 Unterschiede zu sehen</translation>
    </message>
    <message>
        <source>the library has no &apos;%1&apos;</source>
        <translation>die Bibliothek hat kein &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the library has &apos;%1&apos; already</source>
        <translation>die Bibliothek hat &apos;%1&apos; bereits</translation>
    </message>
    <message>
        <source>a pose or a set needs a name and a node</source>
        <translation>eine Pose oder ein Satz braucht einen Namen und einen Knoten</translation>
    </message>
    <message>
        <source>there is nothing to pose</source>
        <translation>es gibt nichts zu posieren</translation>
    </message>
    <message>
        <source>Stored the pose of %1.</source>
        <translation>Die Pose von %1 wurde gespeichert.</translation>
    </message>
    <message>
        <source>nothing was applied, because this scene has no node named %1</source>
        <translation>nichts wurde angewendet, denn diese Szene hat keinen Knoten namens %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has none of the selected nodes</source>
        <translation>&apos;%1&apos; enthält keinen der ausgewählten Knoten</translation>
    </message>
    <message>
        <source>Applied all but %1, which this scene lacks.</source>
        <translation>Alles angewendet außer %1, was dieser Szene fehlt.</translation>
    </message>
    <message>
        <source>Set</source>
        <comment>a selection set</comment>
        <translation>Satz</translation>
    </message>
    <message>
        <source>Selected all but %1, which this scene lacks.</source>
        <translation>Alles ausgewählt außer %1, was dieser Szene fehlt.</translation>
    </message>
    <message>
        <source>New poses: %1. New selection sets: %2.</source>
        <translation>Neue Posen: %1. Neue Auswahlsätze: %2.</translation>
    </message>
    <message>
        <source>the library is empty</source>
        <translation>die Bibliothek ist leer</translation>
    </message>
    <message>
        <source>the name of a pose library must end in %1</source>
        <translation>der Name einer Posenbibliothek muss auf %1 enden</translation>
    </message>
    <message>
        <source>Wrote the library to %1.</source>
        <translation>Die Bibliothek wurde nach %1 geschrieben.</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>Replace one of the same name</source>
        <translation>Gleichnamigen Eintrag ersetzen</translation>
    </message>
    <message>
        <source>Selected nodes only</source>
        <translation>Nur ausgewählte Knoten</translation>
    </message>
    <message>
        <source>Store Pose</source>
        <translation>Pose speichern</translation>
    </message>
    <message>
        <source>Puts the pose on show into the library.</source>
        <translation>Legt die gezeigte Pose in die Bibliothek.</translation>
    </message>
    <message>
        <source>Thumbnail&apos;s yaw</source>
        <translation>Gierwinkel des Vorschaubilds</translation>
    </message>
    <message>
        <source>Thumbnail&apos;s pitch</source>
        <translation>Nickwinkel des Vorschaubilds</translation>
    </message>
    <message>
        <source>Apply Pose</source>
        <translation>Pose anwenden</translation>
    </message>
    <message>
        <source>Poses the nodes at the playhead as a pose of the library does.</source>
        <translation>Posiert die Knoten am Abspielkopf wie eine Pose der Bibliothek.</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Gespiegelt</translation>
    </message>
    <message>
        <source>Rename Pose</source>
        <translation>Pose umbenennen</translation>
    </message>
    <message>
        <source>Renames a pose of the library.</source>
        <translation>Benennt eine Pose der Bibliothek um.</translation>
    </message>
    <message>
        <source>Delete Pose</source>
        <translation>Pose löschen</translation>
    </message>
    <message>
        <source>Deletes a pose from the library.</source>
        <translation>Löscht eine Pose aus der Bibliothek.</translation>
    </message>
    <message>
        <source>Store Selection Set</source>
        <translation>Auswahlsatz speichern</translation>
    </message>
    <message>
        <source>Keeps the selected nodes under a name.</source>
        <translation>Merkt die ausgewählten Knoten unter einem Namen.</translation>
    </message>
    <message>
        <source>Select Set</source>
        <translation>Satz auswählen</translation>
    </message>
    <message>
        <source>Selects the nodes of a selection set.</source>
        <translation>Wählt die Knoten eines Auswahlsatzes aus.</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>Zur Auswahl hinzufügen</translation>
    </message>
    <message>
        <source>Rename Selection Set</source>
        <translation>Auswahlsatz umbenennen</translation>
    </message>
    <message>
        <source>Renames a selection set.</source>
        <translation>Benennt einen Auswahlsatz um.</translation>
    </message>
    <message>
        <source>Delete Selection Set</source>
        <translation>Auswahlsatz löschen</translation>
    </message>
    <message>
        <source>Deletes a selection set, and none of its nodes.</source>
        <translation>Löscht einen Auswahlsatz, aber keinen seiner Knoten.</translation>
    </message>
    <message>
        <source>Import Pose Library</source>
        <translation>Posenbibliothek importieren</translation>
    </message>
    <message>
        <source>Adds the poses and selection sets of a file.</source>
        <translation>Fügt die Posen und Auswahlsätze einer Datei hinzu.</translation>
    </message>
    <message>
        <source>Export Pose Library</source>
        <translation>Posenbibliothek exportieren</translation>
    </message>
    <message>
        <source>Writes all poses and selection sets to a file.</source>
        <translation>Schreibt alle Posen und Auswahlsätze in eine Datei.</translation>
    </message>
    <message>
        <source>a node of a pose needs a name, a form, and numbers for its location, rotation and scale</source>
        <translation>ein Knoten einer Pose braucht einen Namen, eine Form und Zahlen für Position, Drehung und Skalierung</translation>
    </message>
    <message>
        <source>this is not a Keyloom pose library</source>
        <translation>dies ist keine Keyloom-Posenbibliothek</translation>
    </message>
    <message>
        <source>this pose library is from a later Keyloom; update Keyloom</source>
        <translation>diese Posenbibliothek stammt aus einem neueren Keyloom; aktualisieren Sie Keyloom</translation>
    </message>
    <message>
        <source>Move Path Key</source>
        <translation>Pfad-Keyframe verschieben</translation>
    </message>
    <message>
        <source>Moves a node&apos;s motion path at one time, by keying its location or by turning its limb.</source>
        <translation>Verschiebt den Bewegungspfad eines Knotens zu einem Zeitpunkt, per Keyframe seiner Position oder durch Drehen seiner Gliedmaße.</translation>
    </message>
    <message>
        <source>What the path traces, in the node&apos;s own space.</source>
        <translation>Was der Pfad nachzeichnet, im eigenen Raum des Knotens.</translation>
    </message>
    <message>
        <source>nothing has a key both before and after the playhead</source>
        <translation>nichts hat einen Keyframe sowohl vor als auch nach dem Abspielkopf</translation>
    </message>
    <message>
        <source>no selected node has a key both before and after the playhead</source>
        <translation>kein ausgewählter Knoten hat einen Keyframe sowohl vor als auch nach dem Abspielkopf</translation>
    </message>
    <message>
        <source>T&amp;ween</source>
        <translation>T&amp;ween</translation>
    </message>
    <message>
        <source>Keys a breakdown between the pose before the playhead (0) and the pose after it (100). It can overshoot both.</source>
        <translation>Setzt einen Breakdown zwischen der Pose vor dem Abspielkopf (0) und der danach (100). Er kann über beide hinausgehen.</translation>
    </message>
    <message>
        <source>P&amp;ush Pose</source>
        <translation>Pose &amp;betonen</translation>
    </message>
    <message>
        <source>Exaggerates the pose at the playhead, away from the even in-between of its neighbours.</source>
        <translation>Übertreibt die Pose am Abspielkopf, weg vom gleichmäßigen Übergang ihrer Nachbarn.</translation>
    </message>
    <message>
        <source>Rela&amp;x Pose</source>
        <translation>Pose &amp;lockern</translation>
    </message>
    <message>
        <source>Tones down the pose at the playhead, towards the even in-between of its neighbours.</source>
        <translation>Mildert die Pose am Abspielkopf, hin zum gleichmäßigen Übergang ihrer Nachbarn.</translation>
    </message>
    <message>
        <source>Frame %1 repeats the first, so it now closes the loop and is not played.</source>
        <translation>Frame %1 wiederholt den ersten, schließt also nun die Schleife und wird nicht gespielt.</translation>
    </message>
    <message>
        <source>&amp;Parent Constraint</source>
        <translation>&amp;Eltern-Constraint</translation>
    </message>
    <message>
        <source>P&amp;oint Constraint</source>
        <translation>&amp;Punkt-Constraint</translation>
    </message>
    <message>
        <source>O&amp;rient Constraint</source>
        <translation>&amp;Orientierungs-Constraint</translation>
    </message>
    <message>
        <source>&amp;Aim Constraint</source>
        <translation>&amp;Ziel-Constraint</translation>
    </message>
    <message>
        <source>Keep the offset</source>
        <translation>Den Versatz behalten</translation>
    </message>
    <message>
        <source>&apos;%1&apos; now follows %2. The inspector has its influence and offset.</source>
        <translation>&apos;%1&apos; folgt nun %2. Einfluss und Versatz stehen im Inspektor.</translation>
    </message>
    <message>
        <source>Pole</source>
        <translation>Pol</translation>
    </message>
    <message>
        <source>Aim axis</source>
        <translation>Zielachse</translation>
    </message>
    <message>
        <source>Keep upright</source>
        <translation>Aufrecht halten</translation>
    </message>
    <message>
        <source>Soft reach</source>
        <translation>Weiches Strecken</translation>
    </message>
    <message>
        <source>The end turns with the goal</source>
        <translation>Das Ende dreht mit dem Ziel</translation>
    </message>
    <message>
        <source>select the targets, and then with Shift the node that is to follow them</source>
        <translation>wählen Sie die Ziele und dann mit Umschalt den Knoten, der ihnen folgen soll</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>nothing that is selected has a constraint</source>
        <translation>nichts Ausgewähltes hat einen Constraint</translation>
    </message>
    <message>
        <source>Baked into keys in every clip, within %1 of the live rig.</source>
        <translation>In jedem Clip zu Keyframes gebacken, höchstens %1 vom Live-Rig entfernt.</translation>
    </message>
    <message>
        <source>From here on, &apos;%1&apos; stays in the world.</source>
        <translation>Ab hier bleibt &apos;%1&apos; in der Welt.</translation>
    </message>
    <message>
        <source>From here on, &apos;%2&apos; carries &apos;%1&apos;.</source>
        <translation>Ab hier trägt &apos;%2&apos; &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>no switch of parent jumps here</source>
        <translation>hier springt kein Elternwechsel</translation>
    </message>
    <message>
        <source>Mended a jump of %1.</source>
        <translation>Ein Sprung von %1 wurde behoben.</translation>
    </message>
    <message>
        <source>Add Constraint</source>
        <translation>Constraint hinzufügen</translation>
    </message>
    <message>
        <source>Makes the active node follow the other selected ones, from where it is now.</source>
        <translation>Lässt den aktiven Knoten von seinem jetzigen Ort aus den anderen ausgewählten folgen.</translation>
    </message>
    <message>
        <source>Change Constraint</source>
        <translation>Constraint ändern</translation>
    </message>
    <message>
        <source>Add Targets</source>
        <translation>Ziele hinzufügen</translation>
    </message>
    <message>
        <source>Gives a constraint the other selected nodes as targets, with no weight yet.</source>
        <translation>Gibt einem Constraint die anderen ausgewählten Knoten als Ziele, noch ohne Gewicht.</translation>
    </message>
    <message>
        <source>Remove Target</source>
        <translation>Ziel entfernen</translation>
    </message>
    <message>
        <source>Takes a target, and the keys of its weight, from a constraint.</source>
        <translation>Nimmt einem Constraint ein Ziel samt den Keyframes seines Gewichts.</translation>
    </message>
    <message>
        <source>Set Offset</source>
        <translation>Versatz setzen</translation>
    </message>
    <message>
        <source>Clears a constraint&apos;s offset, or takes the one that leaves its node where it would be without it.</source>
        <translation>Löscht den Versatz eines Constraints oder nimmt den, der seinen Knoten dort lässt, wo er ohne ihn wäre.</translation>
    </message>
    <message>
        <source>&amp;Switch Parent Here</source>
        <translation>Hier Eltern &amp;wechseln</translation>
    </message>
    <message>
        <source>From the playhead on, the other selected node carries the active one, with no jump. With no other, the world does.</source>
        <translation>Ab dem Abspielkopf trägt der andere ausgewählte Knoten den aktiven, ohne Sprung. Gibt es keinen, trägt ihn die Welt.</translation>
    </message>
    <message>
        <source>&amp;Mend Switches</source>
        <translation>Wechsel &amp;reparieren</translation>
    </message>
    <message>
        <source>Takes out the jumps that edits have left at the selected nodes&apos; switches of parent.</source>
        <translation>Beseitigt die Sprünge, die Bearbeitungen an den Elternwechseln der ausgewählten Knoten hinterlassen haben.</translation>
    </message>
    <message>
        <source>&amp;Bake Constraints</source>
        <translation>Constraints &amp;backen</translation>
    </message>
    <message>
        <source>Replaces the selected nodes&apos; constraints and IK by keys, in every clip.</source>
        <translation>Ersetzt Constraints und IK der ausgewählten Knoten in jedem Clip durch Keyframes.</translation>
    </message>
    <message>
        <source>Remo&amp;ve Constraints</source>
        <translation>Constraints ent&amp;fernen</translation>
    </message>
    <message>
        <source>Removes the selected nodes&apos; constraints and IK, and the motion that they gave.</source>
        <translation>Entfernt Constraints und IK der ausgewählten Knoten samt der Bewegung, die sie gaben.</translation>
    </message>
    <message>
        <source>Constraint</source>
        <translation>Constraint</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Constraints</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>a constraint can have at most %1 targets</source>
        <translation>ein Constraint kann höchstens %1 Ziele haben</translation>
    </message>
    <message>
        <source>%1 is locked or muted; change that in the channel list</source>
        <translation>%1 ist gesperrt oder stumm; ändern Sie das in der Kanalliste</translation>
    </message>
    <message>
        <source>&apos;%1&apos; follows &apos;%2&apos; here. Pose that instead, or lower the influence in the inspector.</source>
        <translation>&apos;%1&apos; folgt hier &apos;%2&apos;. Posieren Sie stattdessen dieses oder senken Sie den Einfluss im Inspektor.</translation>
    </message>
    <message>
        <source>The motion is unchanged.</source>
        <translation>Die Bewegung ist unverändert.</translation>
    </message>
    <message>
        <source>The motion changed by at most %1.</source>
        <translation>Die Bewegung hat sich um höchstens %1 geändert.</translation>
    </message>
    <message>
        <source>select a limb that has IK, or its control</source>
        <translation>wählen Sie eine Gliedmaße mit IK oder ihren Controller</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>This node is the last bone</source>
        <translation>Dieser Knoten ist der letzte Knochen</translation>
    </message>
    <message>
        <source>Add a pole</source>
        <translation>Einen Pol hinzufügen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no tail to reach with; select a goal first, and then this with Shift</source>
        <translation>&apos;%1&apos; hat keine Spitze zum Greifen; wählen Sie erst ein Ziel und dann mit Umschalt diesen Knoten</translation>
    </message>
    <message>
        <source>&apos;%1&apos; now reaches for &apos;%2&apos;.</source>
        <translation>&apos;%1&apos; greift nun nach &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>no humanoid was found, for want of: %1. Use Add IK on each hand and foot</source>
        <translation>kein Humanoid gefunden, denn es fehlen: %1. Verwenden Sie IK hinzufügen an jeder Hand und jedem Fuß</translation>
    </message>
    <message>
        <source>each of these limbs has IK already, or does not hang together as one chain</source>
        <translation>jede dieser Gliedmaßen hat schon IK oder hängt nicht als eine Kette zusammen</translation>
    </message>
    <message>
        <source>Added controls for %1.</source>
        <translation>Controller für %1 hinzugefügt.</translation>
    </message>
    <message>
        <source>The controls now carry this clip.</source>
        <translation>Die Controller tragen nun diesen Clip.</translation>
    </message>
    <message>
        <source>From here on, the controls move the limb.</source>
        <translation>Ab hier bewegen die Controller die Gliedmaße.</translation>
    </message>
    <message>
        <source>From here on, the limb&apos;s own keys move it.</source>
        <translation>Ab hier bewegen ihre eigenen Keyframes die Gliedmaße.</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Überblenden</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>no lowest angle may lie above its highest</source>
        <translation>kein kleinster Winkel darf über seinem größten liegen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no bone of an IK chain</source>
        <translation>&apos;%1&apos; ist kein Knochen einer IK-Kette</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Raute</translation>
    </message>
    <message>
        <source>Add &amp;Humanoid Controls</source>
        <translation>&amp;Humanoid-Controller hinzufügen</translation>
    </message>
    <message>
        <source>Gives a humanoid&apos;s hands and feet IK controls, which take over the clip&apos;s motion without changing it.</source>
        <translation>Gibt Händen und Füßen eines Humanoiden IK-Controller, die die Bewegung des Clips unverändert übernehmen.</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Hände</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Füße</translation>
    </message>
    <message>
        <source>&amp;Add IK</source>
        <translation>IK hin&amp;zufügen</translation>
    </message>
    <message>
        <source>Makes the bones above the active node reach for a new control, or for the other selected node.</source>
        <translation>Lässt die Knochen über dem aktiven Knoten nach einem neuen Controller oder dem anderen ausgewählten Knoten greifen.</translation>
    </message>
    <message>
        <source>Joint &amp;Limits</source>
        <translation>Ge&amp;lenkgrenzen</translation>
    </message>
    <message>
        <source>How far IK may turn the active bone from rest, about its own X, Y and Z. Equal angles lock an axis.</source>
        <translation>Wie weit IK den aktiven Knochen aus der Ruhe um seine eigenen X, Y und Z drehen darf. Gleiche Winkel sperren eine Achse.</translation>
    </message>
    <message>
        <source>Control &amp;Shape</source>
        <translation>Controller-F&amp;orm</translation>
    </message>
    <message>
        <source>Draws the selected nodes as controls. Exports leave out a control that carries nothing.</source>
        <translation>Zeichnet die ausgewählten Knoten als Controller. Exporte lassen einen Controller weg, der nichts trägt.</translation>
    </message>
    <message>
        <source>Switch to &amp;IK Here</source>
        <translation>Hier zu &amp;IK wechseln</translation>
    </message>
    <message>
        <source>Puts the controls where the limb is, and keys the blend to IK, with no jump.</source>
        <translation>Setzt die Controller dorthin, wo die Gliedmaße ist, und blendet per Keyframe ohne Sprung zu IK.</translation>
    </message>
    <message>
        <source>Switch to &amp;FK Here</source>
        <translation>Hier zu &amp;FK wechseln</translation>
    </message>
    <message>
        <source>Keys the bones as IK has them, and the blend to FK, with no jump.</source>
        <translation>Setzt Keyframes für die Knochen, wie IK sie hält, und blendet ohne Sprung zu FK.</translation>
    </message>
    <message>
        <source>&amp;Move Motion to Controls</source>
        <translation>&amp;Bewegung auf Controller übertragen</translation>
    </message>
    <message>
        <source>Keys the controls of the selected limbs, or of all, to follow this clip, and turns their IK on.</source>
        <translation>Lässt die Controller der ausgewählten oder aller Gliedmaßen per Keyframes diesem Clip folgen und schaltet ihre IK ein.</translation>
    </message>
    <message>
        <source>&amp;Pin Limb</source>
        <translation>&amp;Gliedmaße fixieren</translation>
    </message>
    <message>
        <source>Holds the active limb&apos;s goal still over a range: in the world, or on the other selected node.</source>
        <translation>Hält das Ziel der aktiven Gliedmaße über einen Bereich still: in der Welt oder am anderen ausgewählten Knoten.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has too few nodes above it for a chain of %2</source>
        <translation>über &apos;%1&apos; liegen zu wenige Knoten für eine Kette von %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has IK already</source>
        <translation>&apos;%1&apos; hat bereits IK</translation>
    </message>
    <message>
        <source>the chain above &apos;%1&apos; has no length</source>
        <translation>die Kette über &apos;%1&apos; hat keine Länge</translation>
    </message>
    <message>
        <source>the IK of &apos;%1&apos; has no goal</source>
        <translation>die IK von &apos;%1&apos; hat kein Ziel</translation>
    </message>
    <message>
        <source>give &apos;%1&apos; a rotation in Euler angles first</source>
        <translation>geben Sie &apos;%1&apos; zuerst eine Drehung in Euler-Winkeln</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds still, and the limb reaches throughout.</source>
        <translation>&apos;%1&apos; hält still, und die Gliedmaße reicht durchgehend hin.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is pinned, but the limb falls short at %2: by up to %3, at %4.</source>
        <translation>&apos;%1&apos; ist fixiert, aber die Gliedmaße reicht bei %2 nicht hin: um bis zu %3, bei %4.</translation>
    </message>
    <message>
        <source>The layer &apos;%1&apos; is locked, so nothing was keyed.</source>
        <translation>Die Ebene &apos;%1&apos; ist gesperrt, daher wurde kein Keyframe gesetzt.</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>choose a layer above the base in the Layers panel</source>
        <translation>wählen Sie im Bereich Ebenen eine Ebene über der Basis</translation>
    </message>
    <message>
        <source>the layer &apos;%1&apos; is locked</source>
        <translation>die Ebene &apos;%1&apos; ist gesperrt</translation>
    </message>
    <message>
        <source>Keys now go on the layer &apos;%1&apos;.</source>
        <translation>Keyframes kommen nun auf die Ebene &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>a layer needs a name that no other of its clip has</source>
        <translation>eine Ebene braucht einen Namen, den keine andere ihres Clips hat</translation>
    </message>
    <message>
        <source>select the nodes to key, within the layer&apos;s mask</source>
        <translation>wählen Sie die Knoten für den Keyframe, innerhalb der Maske der Ebene</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>Ebene hinzufügen</translation>
    </message>
    <message>
        <source>Adds an empty layer on top of the clip, and makes it the active one.</source>
        <translation>Legt eine leere Ebene oben auf den Clip und macht sie zur aktiven.</translation>
    </message>
    <message>
        <source>Add an &amp;Additive Layer</source>
        <translation>&amp;Additive Ebene hinzufügen</translation>
    </message>
    <message>
        <source>Add an &amp;Override Layer</source>
        <translation>&amp;Überschreibende Ebene hinzufügen</translation>
    </message>
    <message>
        <source>Select Layer</source>
        <translation>Ebene auswählen</translation>
    </message>
    <message>
        <source>Chooses the layer that keys go on; with none, the base.</source>
        <translation>Wählt die Ebene, auf die Keyframes kommen; ohne Angabe die Basis.</translation>
    </message>
    <message>
        <source>Change Layer</source>
        <translation>Ebene ändern</translation>
    </message>
    <message>
        <source>Renames, mutes, solos or locks a layer, or sets how it blends.</source>
        <translation>Benennt eine Ebene um, schaltet sie stumm oder solo, sperrt sie oder legt ihre Mischung fest.</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Set Layer Weight</source>
        <translation>Ebenengewicht setzen</translation>
    </message>
    <message>
        <source>Sets a layer&apos;s weight at the playhead, or keys it.</source>
        <translation>Setzt das Gewicht einer Ebene am Abspielkopf, auch als Keyframe.</translation>
    </message>
    <message>
        <source>&amp;Zero Key</source>
        <translation>N&amp;ull-Keyframe</translation>
    </message>
    <message>
        <source>Keys the selection so that the layer changes nothing at the playhead.</source>
        <translation>Setzt für die Auswahl Keyframes, sodass die Ebene am Abspielkopf nichts ändert.</translation>
    </message>
    <message>
        <source>Move Layer &amp;Up</source>
        <translation>Ebene nach &amp;oben</translation>
    </message>
    <message>
        <source>Move Layer &amp;Down</source>
        <translation>Ebene nach un&amp;ten</translation>
    </message>
    <message>
        <source>Move Layer</source>
        <translation>Ebene verschieben</translation>
    </message>
    <message>
        <source>Moves a layer one place in the stack.</source>
        <translation>Verschiebt eine Ebene um einen Platz im Stapel.</translation>
    </message>
    <message>
        <source>D&amp;elete Layer</source>
        <translation>Ebene &amp;löschen</translation>
    </message>
    <message>
        <source>Deletes a layer with its curves.</source>
        <translation>Löscht eine Ebene mit ihren Kurven.</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>The Selection and All &amp;Below It</source>
        <translation>Die Auswahl und alles &amp;darunter</translation>
    </message>
    <message>
        <source>&amp;Only the Selection</source>
        <translation>&amp;Nur die Auswahl</translation>
    </message>
    <message>
        <source>&amp;Add the Selection</source>
        <translation>Die Auswahl &amp;hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Remove the Selection</source>
        <translation>Die Auswahl &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;No Mask</source>
        <translation>&amp;Keine Maske</translation>
    </message>
    <message>
        <source>Mask Layer</source>
        <translation>Ebene maskieren</translation>
    </message>
    <message>
        <source>Sets which nodes a layer moves. Its other curves stay, and do not play.</source>
        <translation>Legt fest, welche Knoten eine Ebene bewegt. Ihre anderen Kurven bleiben und spielen nicht.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Vereinen</translation>
    </message>
    <message>
        <source>This layer into the one below</source>
        <translation>Diese Ebene mit der darunter</translation>
    </message>
    <message>
        <source>All layers into the base</source>
        <translation>Alle Ebenen mit der Basis</translation>
    </message>
    <message>
        <source>this clip has no layers</source>
        <translation>dieser Clip hat keine Ebenen</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Bezogen auf</translation>
    </message>
    <message>
        <source>Its first frame</source>
        <translation>Seinen ersten Frame</translation>
    </message>
    <message>
        <source>Its frame given below</source>
        <translation>Seinen unten genannten Frame</translation>
    </message>
    <message>
        <source>The pose on show</source>
        <translation>Die gezeigte Pose</translation>
    </message>
    <message>
        <source>The rest pose</source>
        <translation>Die Ruhepose</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>A layer on the active clip</source>
        <translation>Eine Ebene des aktiven Clips</translation>
    </message>
    <message>
        <source>A new clip</source>
        <translation>Einen neuen Clip</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Repeat it</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>%1 additive</source>
        <translation>%1 additiv</translation>
    </message>
    <message>
        <source>&amp;Merge Layers</source>
        <translation>Ebenen &amp;vereinen</translation>
    </message>
    <message>
        <source>Makes layers one, with few keys, and measures how far anything moved.</source>
        <translation>Macht aus Ebenen eine, mit wenigen Keyframes, und misst, wie weit sich etwas bewegt hat.</translation>
    </message>
    <message>
        <source>Make a &amp;Clip Additive</source>
        <translation>Einen &amp;Clip additiv machen</translation>
    </message>
    <message>
        <source>Puts how a clip differs from a pose on an additive layer, of the active clip or of a new one.</source>
        <translation>Legt den Unterschied eines Clips zu einer Pose auf eine additive Ebene des aktiven oder eines neuen Clips.</translation>
    </message>
    <message>
        <source>Strip</source>
        <translation>Strip</translation>
    </message>
    <message>
        <source>Crossfade</source>
        <translation>Überblendung</translation>
    </message>
    <message>
        <source>the active clip is no sequence; add a strip to start one</source>
        <translation>der aktive Clip ist keine Sequenz; fügen Sie einen Strip hinzu, um eine zu beginnen</translation>
    </message>
    <message>
        <source>a clip of this sequence is gone</source>
        <translation>ein Clip dieser Sequenz fehlt</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Durchläufe</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Sequenz</translation>
    </message>
    <message>
        <source>Continues</source>
        <translation>Setzt fort</translation>
    </message>
    <message>
        <source>From its own place</source>
        <translation>Am eigenen Ort</translation>
    </message>
    <message>
        <source>From the last position</source>
        <translation>An der letzten Position</translation>
    </message>
    <message>
        <source>From the last position and heading</source>
        <translation>An der letzten Position und Richtung</translation>
    </message>
    <message>
        <source>Move the later strips along</source>
        <translation>Die späteren Strips mitbewegen</translation>
    </message>
    <message>
        <source>choose a strip that follows another</source>
        <translation>wählen Sie einen Strip, der auf einen anderen folgt</translation>
    </message>
    <message>
        <source>May cut</source>
        <translation>Darf kürzen</translation>
    </message>
    <message>
        <source>The selected nodes are the feet</source>
        <translation>Die ausgewählten Knoten sind die Füße</translation>
    </message>
    <message>
        <source>&amp;Add Strip</source>
        <translation>Strip &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Adds a clip to the end of the active sequence, or starts a new sequence with it.</source>
        <translation>Hängt einen Clip an die aktive Sequenz an oder beginnt mit ihm eine neue.</translation>
    </message>
    <message>
        <source>Change Strip</source>
        <translation>Strip ändern</translation>
    </message>
    <message>
        <source>Sets a strip&apos;s start, crossfade, trim, speed or repeats.</source>
        <translation>Setzt Beginn, Überblendung, Zuschnitt, Tempo oder Wiederholungen eines Strips.</translation>
    </message>
    <message>
        <source>&amp;Match Feet</source>
        <translation>&amp;Füße abgleichen</translation>
    </message>
    <message>
        <source>Finds the overlap with the strip before at which the feet agree best. That strip may end sooner for it.</source>
        <translation>Findet die Überlappung mit dem vorigen Strip, bei der die Füße am besten übereinstimmen. Jener kann dafür früher enden.</translation>
    </message>
    <message>
        <source>&amp;Remove Strip</source>
        <translation>Strip &amp;entfernen</translation>
    </message>
    <message>
        <source>Takes a strip out of the sequence, and closes the gap.</source>
        <translation>Nimmt einen Strip aus der Sequenz und schließt die Lücke.</translation>
    </message>
    <message>
        <source>&amp;Bake Sequence</source>
        <translation>Sequenz &amp;backen</translation>
    </message>
    <message>
        <source>Keeps a sequence&apos;s motion as curves that can be edited, and drops its strips.</source>
        <translation>Behält die Bewegung einer Sequenz als bearbeitbare Kurven und verwirft ihre Strips.</translation>
    </message>
    <message>
        <source>select the hand or foot of a limb that is bent</source>
        <translation>wählen Sie Hand oder Fuß einer gebeugten Gliedmaße</translation>
    </message>
    <message>
        <source>&amp;Flip the Limb&apos;s Bend</source>
        <translation>Beugung der Gliedmaße &amp;umkehren</translation>
    </message>
    <message>
        <source>Puts the elbow or knee above the selected hand or foot on the other side.</source>
        <translation>Setzt Ellbogen oder Knie über der ausgewählten Hand oder dem Fuß auf die andere Seite.</translation>
    </message>
    <message>
        <source>The layer &apos;%1&apos; is muted, or another is solo, so nothing was keyed.</source>
        <translation>Die Ebene &apos;%1&apos; ist stumm oder eine andere solo, daher wurde kein Keyframe gesetzt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is outside the mask of the layer &apos;%2&apos;, so it was not keyed.</source>
        <translation>&apos;%1&apos; liegt außerhalb der Maske der Ebene &apos;%2&apos; und erhielt daher keinen Keyframe.</translation>
    </message>
    <message>
        <source>The layer &apos;%1&apos; has no weight here, so nothing was keyed.</source>
        <translation>Die Ebene &apos;%1&apos; hat hier kein Gewicht, daher wurde kein Keyframe gesetzt.</translation>
    </message>
    <message>
        <source>%1 was not keyed: a layer above overrides it, its scale is 0, or at this weight it would have to turn by more than 180°.</source>
        <translation>%1 erhielt keinen Keyframe: Eine höhere Ebene überschreibt es, seine Skalierung ist 0, oder es müsste sich bei diesem Gewicht um mehr als 180° drehen.</translation>
    </message>
    <message>
        <source>Looks at</source>
        <translation>Blickt auf</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>a camera must look at a point away from itself, and not along its own up direction</source>
        <translation>eine Kamera muss auf einen Punkt abseits ihrer selbst blicken, und nicht entlang ihrer Oben-Richtung</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no size here, so it cannot be steered</source>
        <translation>&apos;%1&apos; hat hier keine Größe und lässt sich daher nicht steuern</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no camera</source>
        <translation>&apos;%1&apos; hat keine Kamera</translation>
    </message>
    <message>
        <source>the far limit must lie beyond the near one, or be 0 for none</source>
        <translation>die ferne Grenze muss hinter der nahen liegen oder 0 für keine sein</translation>
    </message>
    <message>
        <source>Add Ca&amp;mera</source>
        <translation>Ka&amp;mera hinzufügen</translation>
    </message>
    <message>
        <source>Adds a camera that sees what the viewport does.</source>
        <translation>Fügt eine Kamera hinzu, die sieht, was das Ansichtsfenster zeigt.</translation>
    </message>
    <message>
        <source>Ca&amp;mera</source>
        <translation>Ka&amp;mera</translation>
    </message>
    <message>
        <source>Steer Camera</source>
        <translation>Kamera steuern</translation>
    </message>
    <message>
        <source>Puts a camera at a place, looking at a point, at the playhead.</source>
        <translation>Setzt eine Kamera am Abspielkopf an einen Ort, mit Blick auf einen Punkt.</translation>
    </message>
    <message>
        <source>Change Camera</source>
        <translation>Kamera ändern</translation>
    </message>
    <message>
        <source>Sets a camera&apos;s lens, frame or limits, and can key its lens.</source>
        <translation>Setzt Objektiv, Bildformat oder Grenzen einer Kamera, das Objektiv auch als Keyframe.</translation>
    </message>
    <message>
        <source>Starts on frame</source>
        <translation>Beginnt bei Frame</translation>
    </message>
    <message>
        <source>this clip has no sound</source>
        <translation>dieser Clip hat keinen Ton</translation>
    </message>
    <message>
        <source>Set Sound</source>
        <translation>Ton setzen</translation>
    </message>
    <message>
        <source>Gives the clip a sound file to play with it.</source>
        <translation>Gibt dem Clip eine Tondatei, die mit ihm spielt.</translation>
    </message>
    <message>
        <source>&amp;Move Sound</source>
        <translation>Ton &amp;verschieben</translation>
    </message>
    <message>
        <source>Sets the frame on which the clip&apos;s sound starts.</source>
        <translation>Setzt den Frame, bei dem der Ton des Clips beginnt.</translation>
    </message>
    <message>
        <source>&amp;Remove Sound</source>
        <translation>Ton &amp;entfernen</translation>
    </message>
    <message>
        <source>Takes the sound from the clip. Its file stays.</source>
        <translation>Nimmt dem Clip den Ton. Seine Datei bleibt.</translation>
    </message>
    <message>
        <source>this clip has no quaternion curves</source>
        <translation>dieser Clip hat keine Quaternion-Kurven</translation>
    </message>
    <message>
        <source>Left as quaternions: %1.</source>
        <translation>Als Quaternionen belassen: %1.</translation>
    </message>
    <message>
        <source>Make Euler Curves</source>
        <translation>Euler-Kurven erzeugen</translation>
    </message>
    <message>
        <source>Turns the clip&apos;s quaternion rotations into three curves in degrees. The motion stays.</source>
        <translation>Macht aus den Quaternion-Drehungen des Clips drei Kurven in Grad. Die Bewegung bleibt.</translation>
    </message>
    <message>
        <source>Take out turning too</source>
        <translation>Auch das Drehen herausnehmen</translation>
    </message>
    <message>
        <source>Start at the origin</source>
        <translation>Im Ursprung beginnen</translation>
    </message>
    <message>
        <source>Reduce All Clips</source>
        <translation>Alle Clips reduzieren</translation>
    </message>
    <message>
        <source>Fits fewer Bezier keys to every clip. No joint or vertex moves further than the tolerance.</source>
        <translation>Passt jedem Clip weniger Bezier-Keyframes an. Kein Gelenk und kein Vertex bewegt sich weiter als die Toleranz.</translation>
    </message>
    <message>
        <source>Bone map</source>
        <translation>Knochenzuordnung</translation>
    </message>
    <message>
        <source>The JSON of a map file. By default, the map that this scene keeps for the source&apos;s skeleton.</source>
        <translation>Das JSON einer Zuordnungsdatei. Standard ist die Zuordnung, die diese Szene für das Skelett der Quelle hat.</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Their names in the source. By default, all of them.</source>
        <translation>Ihre Namen in der Quelle. Standard sind alle.</translation>
    </message>
    <message>
        <source>Lock the feet</source>
        <translation>Füße fixieren</translation>
    </message>
    <message>
        <source>the source has no clip named &apos;%1&apos;</source>
        <translation>die Quelle hat keinen Clip namens &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Retarget</source>
        <translation>Übertragen</translation>
    </message>
    <message>
        <source>Puts the clips of another file on this skeleton, and holds its feet on the floor.</source>
        <translation>Überträgt die Clips einer anderen Datei auf dieses Skelett und hält seine Füße am Boden.</translation>
    </message>
    <message>
        <source>Largest error: %1 of 255, with every frame drawn back from the files.</source>
        <translation>Größter Fehler: %1 von 255, wobei jeder Frame aus den Dateien zurückgezeichnet wurde.</translation>
    </message>
    <message>
        <source>the strips of %1 were baked into curves</source>
        <translation>die Strips von %1 wurden zu Kurven gebacken</translation>
    </message>
    <message>
        <source>the sound of %1 was left out</source>
        <translation>der Ton von %1 wurde weggelassen</translation>
    </message>
    <message>
        <source>the rig controls %1 stay in the project</source>
        <translation>die Rig-Controller %1 bleiben im Projekt</translation>
    </message>
    <message>
        <source>the constraints and IK of %1 were baked into keys, within %2 of the live rig</source>
        <translation>Constraints und IK von %1 wurden zu Keyframes gebacken, höchstens %2 vom Live-Rig entfernt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is up to %2 off the live rig, since a constraint follows several inputs at once, and keys follow only one</source>
        <translation>&apos;%1&apos; weicht um bis zu %2 vom Live-Rig ab, da ein Constraint mehreren Eingaben zugleich folgt, Keyframes aber nur einer</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is up to %2 off the live rig: keys cannot follow a constraint there, as at a flip or under an uneven scale</source>
        <translation>&apos;%1&apos; weicht um bis zu %2 vom Live-Rig ab: Keyframes können dort einem Constraint nicht folgen, etwa bei einem Umschlagen oder ungleicher Skalierung</translation>
    </message>
    <message>
        <source>the plugin for &apos;%1&apos; did not check its pictures</source>
        <translation>das Plugin für &apos;%1&apos; hat seine Bilder nicht geprüft</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is attached twice in one place, and is shown once</source>
        <translation>&apos;%1&apos; ist zweimal am selben Ort angebracht und wird einmal gezeigt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is attached in several places; only the edits to the first are exported</source>
        <translation>&apos;%1&apos; ist an mehreren Orten angebracht; nur die Änderungen am ersten werden exportiert</translation>
    </message>
    <message>
        <source>the path to &apos;%1&apos; is absolute</source>
        <translation>der Pfad zu &apos;%1&apos; ist absolut</translation>
    </message>
    <message>
        <source>X-Plane looks from the object&apos;s folder, and other computers have no such place.</source>
        <translation>X-Plane sucht vom Ordner des Objekts aus, und andere Rechner haben diesen Ort nicht.</translation>
    </message>
    <message>
        <source>the texture &apos;%1&apos; is a JPEG</source>
        <translation>die Textur &apos;%1&apos; ist ein JPEG</translation>
    </message>
    <message>
        <source>X-Plane loads only PNG and DDS textures.</source>
        <translation>X-Plane lädt nur PNG- und DDS-Texturen.</translation>
    </message>
    <message>
        <source>the dataref &apos;%1&apos; has a space in it</source>
        <translation>das Dataref &apos;%1&apos; enthält ein Leerzeichen</translation>
    </message>
    <message>
        <source>X-Plane ends the name at the space, and so follows another dataref or none.</source>
        <translation>X-Plane beendet den Namen am Leerzeichen und folgt so einem anderen Dataref oder keinem.</translation>
    </message>
    <message>
        <source>X-Plane reads it as 0.</source>
        <translation>X-Plane liest es als 0.</translation>
    </message>
    <message>
        <source>%1 needs a %2 that the object&apos;s header lacks</source>
        <translation>%1 braucht ein %2, das dem Kopf des Objekts fehlt</translation>
    </message>
    <message>
        <source>X-Plane shows nothing for it, or refuses the object.</source>
        <translation>X-Plane zeigt dafür nichts oder lehnt das Objekt ab.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not follow a manipulator, and so does nothing</source>
        <translation>&apos;%1&apos; folgt auf keinen Manipulator und bewirkt daher nichts</translation>
    </message>
    <message>
        <source>A wheel or a detent belongs after its manipulator, and before the draw.</source>
        <translation>Ein Mausrad oder eine Raste gehört hinter den Manipulator und vor das Zeichnen.</translation>
    </message>
    <message>
        <source>it drags through %1°, and the part turns %2°</source>
        <translation>er zieht über %1°, und das Teil dreht um %2°</translation>
    </message>
    <message>
        <source>it drags about another axis than the part turns about, or the other way</source>
        <translation>er zieht um eine andere Achse als die des Teils oder andersherum</translation>
    </message>
    <message>
        <source>its pivot is not on the part&apos;s hinge</source>
        <translation>sein Drehpunkt liegt nicht auf dem Scharnier des Teils</translation>
    </message>
    <message>
        <source>it drags in another direction than the part slides in</source>
        <translation>er zieht in eine andere Richtung, als das Teil gleitet</translation>
    </message>
    <message>
        <source>it drags %1, and the part slides %2</source>
        <translation>er zieht %1, und das Teil gleitet %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a raised detent, but cannot be lifted</source>
        <translation>&apos;%1&apos; hat eine erhöhte Raste, lässt sich aber nicht anheben</translation>
    </message>
    <message>
        <source>The lever cannot be dragged into that detent.</source>
        <translation>Der Hebel lässt sich nicht in diese Raste ziehen.</translation>
    </message>
    <message>
        <source>the drag of &apos;%1&apos; disagrees with its motion: %2</source>
        <translation>das Ziehen von &apos;%1&apos; widerspricht seiner Bewegung: %2</translation>
    </message>
    <message>
        <source>The part slips from under the mouse, or moves against it.</source>
        <translation>Das Teil rutscht unter der Maus weg oder bewegt sich gegen sie.</translation>
    </message>
    <message>
        <source>Follow the Motion</source>
        <translation>Der Bewegung folgen</translation>
    </message>
    <message>
        <source>%1 differ only in case</source>
        <translation>%1 unterscheiden sich nur in der Großschreibung</translation>
    </message>
    <message>
        <source>X-Plane takes them for different names, so one probably does nothing.</source>
        <translation>X-Plane hält sie für verschiedene Namen, sodass einer wohl nichts bewirkt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not in your %2</source>
        <translation>&apos;%1&apos; steht nicht in Ihrer %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not in your %2, but &apos;%3&apos; is</source>
        <translation>&apos;%1&apos; steht nicht in Ihrer %2, aber &apos;%3&apos;</translation>
    </message>
    <message>
        <source>A dataref that X-Plane does not know reads 0, and such a command does nothing.</source>
        <translation>Ein Dataref, das X-Plane nicht kennt, liefert 0, und ein solcher Befehl bewirkt nichts.</translation>
    </message>
    <message>
        <source>X-Plane leaves the light out.</source>
        <translation>X-Plane lässt das Licht weg.</translation>
    </message>
    <message>
        <source>the animation between IF and ENDIF now always applies; the draws keep their conditions</source>
        <translation>die Animation zwischen IF und ENDIF gilt nun immer; die Zeichenbefehle behalten ihre Bedingungen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; on line %2 was dropped, since it reaches no draw</source>
        <translation>&apos;%1&apos; in Zeile %2 entfiel, da es keinen Zeichenbefehl erreicht</translation>
    </message>
    <message>
        <source>%1 further commands and attributes were baked in, or dropped for having no effect</source>
        <translation>%1 weitere Befehle und Attribute wurden eingebacken oder entfielen als wirkungslos</translation>
    </message>
    <message>
        <source>each material has an object of its own, since the header&apos;s maps need the UVs as they are</source>
        <translation>jedes Material hat ein eigenes Objekt, da die Maps im Kopf die UVs unverändert brauchen</translation>
    </message>
    <message>
        <source>with clip &apos;%1&apos; the sheet has more than the limit of %2 frames</source>
        <translation>mit Clip &apos;%1&apos; hat das Sheet mehr als die erlaubten %2 Frames</translation>
    </message>
    <message>
        <source>nothing shows in these frames, so there is no sheet to make</source>
        <translation>in diesen Frames ist nichts zu sehen, also gibt es kein Sheet</translation>
    </message>
    <message>
        <source>frame &apos;%1&apos; lies too far from the origin</source>
        <translation>Frame &apos;%1&apos; liegt zu weit vom Ursprung</translation>
    </message>
    <message>
        <source>frame &apos;%1&apos; needs %2 by %3 pixels, and a page has %4; raise the page size or draw it smaller</source>
        <translation>Frame &apos;%1&apos; braucht %2 mal %3 Pixel, und eine Seite hat %4; erhöhen Sie die Seitengröße oder zeichnen Sie kleiner</translation>
    </message>
    <message>
        <source>the sheet would have more than %1 million pixels; choose fewer clips or a smaller size</source>
        <translation>das Sheet hätte mehr als %1 Millionen Pixel; wählen Sie weniger Clips oder eine kleinere Größe</translation>
    </message>
    <message>
        <source>there is no clip &apos;%1&apos; to draw; the clips are %2</source>
        <translation>es gibt keinen Clip &apos;%1&apos; zum Zeichnen; die Clips sind %2</translation>
    </message>
    <message>
        <source>the elevation must be from -90 to 90 degrees</source>
        <translation>der Höhenwinkel muss zwischen -90 und 90 Grad liegen</translation>
    </message>
    <message>
        <source>the view is &apos;%1&apos;; it must be %2, eight, or an angle in degrees</source>
        <translation>die Ansicht ist &apos;%1&apos;; sie muss %2, eight oder ein Winkel in Grad sein</translation>
    </message>
    <message>
        <source>--%1 is &apos;%2&apos;; it must be a whole number from %3 to %4</source>
        <translation>--%1 ist &apos;%2&apos;; es muss eine ganze Zahl von %3 bis %4 sein</translation>
    </message>
    <message>
        <source>--scale is for 2D scenes, and --view and --elevation are for 3D ones</source>
        <translation>--scale gilt für 2D-Szenen, --view und --elevation für 3D-Szenen</translation>
    </message>
    <message>
        <source>give a scale or a frame size, not both</source>
        <translation>geben Sie einen Maßstab oder eine Framegröße an, nicht beides</translation>
    </message>
    <message>
        <source>frame &apos;%1&apos; does not come back as it was drawn</source>
        <translation>Frame &apos;%1&apos; kommt nicht so zurück, wie er gezeichnet wurde</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Percent filled</source>
        <translation>Prozent gefüllt</translation>
    </message>
    <message>
        <source>untrimmed, each frame is %1 by %2 pixels, with the origin at %3, %4</source>
        <translation>unbeschnitten hat jeder Frame %1 mal %2 Pixel, mit dem Ursprung bei %3, %4</translation>
    </message>
    <message>
        <source>the frames lie on several pages, so a game must look them up by name</source>
        <translation>die Frames liegen auf mehreren Seiten, sodass ein Spiel sie per Name suchen muss</translation>
    </message>
    <message>
        <source>the markers %1 lie outside their clips, and were left out</source>
        <translation>die Marker %1 liegen außerhalb ihrer Clips und wurden weggelassen</translation>
    </message>
    <message>
        <source>Play Sort Keys</source>
        <translation>Sortier-Keyframes abspielen</translation>
    </message>
    <message>
        <source>as in Studio, its sort keys do not change the drawing order; to turn them on, choose Play Sort Keys in the Draw Order panel, or give --sort-keys</source>
        <translation>wie in Studio ändern ihre Sortier-Keyframes die Zeichenreihenfolge nicht; wählen Sie zum Einschalten Sortier-Keyframes abspielen im Bereich Zeichenreihenfolge oder geben Sie --sort-keys an</translation>
    </message>
    <message>
        <source>root bone</source>
        <translation>Wurzelknochen</translation>
    </message>
    <message>
        <source>hips</source>
        <translation>Hüfte</translation>
    </message>
    <message>
        <source>chest</source>
        <translation>Brust</translation>
    </message>
    <message>
        <source>head</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>clavicle</source>
        <translation>Schlüsselbein</translation>
    </message>
    <message>
        <source>upper arm</source>
        <translation>Oberarm</translation>
    </message>
    <message>
        <source>forearm</source>
        <translation>Unterarm</translation>
    </message>
    <message>
        <source>hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>thigh</source>
        <translation>Oberschenkel</translation>
    </message>
    <message>
        <source>shin</source>
        <translation>Unterschenkel</translation>
    </message>
    <message>
        <source>foot</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>toe</source>
        <translation>Zeh</translation>
    </message>
    <message>
        <source>thumb %1</source>
        <translation>Daumen %1</translation>
    </message>
    <message>
        <source>index finger %1</source>
        <translation>Zeigefinger %1</translation>
    </message>
    <message>
        <source>middle finger %1</source>
        <translation>Mittelfinger %1</translation>
    </message>
    <message>
        <source>ring finger %1</source>
        <translation>Ringfinger %1</translation>
    </message>
    <message>
        <source>little finger %1</source>
        <translation>kleiner Finger %1</translation>
    </message>
    <message>
        <source>left %1</source>
        <translation>%1 links</translation>
    </message>
    <message>
        <source>right %1</source>
        <translation>%1 rechts</translation>
    </message>
    <message>
        <source>a %1 holds at most %2 pixels each way</source>
        <translation>ein %1 fasst höchstens %2 Pixel je Richtung</translation>
    </message>
    <message>
        <source>the frames are too far apart for a %1</source>
        <translation>die Frames liegen für ein %1 zu weit auseinander</translation>
    </message>
    <message>
        <source>the %1 could not be made; try a smaller size or fewer frames</source>
        <translation>das %1 ließ sich nicht erzeugen; versuchen Sie eine kleinere Größe oder weniger Frames</translation>
    </message>
    <message>
        <source>picture %1 does not come back as it was drawn</source>
        <translation>Bild %1 kommt nicht so zurück, wie es gezeichnet wurde</translation>
    </message>
    <message>
        <source>Drawn back, every frame has the colours of the render.</source>
        <translation>Zurückgezeichnet hat jeder Frame die Farben des Renderings.</translation>
    </message>
    <message>
        <source>Drawn back, colours are off by %1 of 255 on average, and by %2 at most.</source>
        <translation>Zurückgezeichnet weichen die Farben im Mittel um %1 von 255 ab, höchstens um %2.</translation>
    </message>
    <message>
        <source>Partly clear pixels became clear or opaque; a WebP keeps them.</source>
        <translation>Halbtransparente Pixel wurden transparent oder deckend; ein WebP behält sie.</translation>
    </message>
    <message>
        <source>Only %1 of %2 frames were kept, since browsers show no more in that time.</source>
        <translation>Nur %1 von %2 Frames blieben, da Browser in dieser Zeit nicht mehr zeigen.</translation>
    </message>
    <message>
        <source>the name must end in .png; or in .gif or .webp, for an animated picture</source>
        <translation>der Name muss auf .png enden, oder für ein animiertes Bild auf .gif oder .webp</translation>
    </message>
    <message>
        <source>the name must end in .mp4, .mov, .webm, .gif or .webp; or in .png, with #### where the number goes</source>
        <translation>der Name muss auf .mp4, .mov, .webm, .gif oder .webp enden, oder auf .png mit #### an der Stelle der Nummer</translation>
    </message>
    <message>
        <source>Nodes in its mask</source>
        <translation>Knoten in ihrer Maske</translation>
    </message>
    <message>
        <source>this Keyloom was built without its Python module</source>
        <translation>dieses Keyloom wurde ohne sein Python-Modul gebaut</translation>
    </message>
    <message>
        <source>Python was not found at %1; install python3 and python3-numpy, or set KEYLOOM_PYTHON</source>
        <translation>Python wurde unter %1 nicht gefunden; installieren Sie python3 und python3-numpy oder setzen Sie KEYLOOM_PYTHON</translation>
    </message>
    <message>
        <source>Python ended without an answer. %1</source>
        <translation>Python endete ohne Antwort. %1</translation>
    </message>
    <message>
        <source>a muted layer cannot be merged; unmute it first</source>
        <translation>eine stumme Ebene lässt sich nicht vereinen; heben Sie zuerst die Stummschaltung auf</translation>
    </message>
    <message>
        <source>turn solo off before you merge layers</source>
        <translation>schalten Sie Solo aus, bevor Sie Ebenen vereinen</translation>
    </message>
    <message>
        <source>%1 keys became %2. Nothing is further than %3 from where it was.</source>
        <translation>Aus %1 Keyframes wurden %2. Nichts ist weiter als %3 von seinem Ort entfernt.</translation>
    </message>
    <message>
        <source>Muted or masked curves that were dropped: %1.</source>
        <translation>Verworfene stumme oder maskierte Kurven: %1.</translation>
    </message>
    <message>
        <source>Cycles were baked over the clip, and stop beyond it.</source>
        <translation>Zyklen wurden über den Clip gebacken und enden dahinter.</translation>
    </message>
    <message>
        <source>the merged motion of &apos;%1&apos; would be %2 off; raise the tolerance</source>
        <translation>die vereinte Bewegung von &apos;%1&apos; wiche um %2 ab; erhöhen Sie die Toleranz</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no curves that can be added</source>
        <translation>&apos;%1&apos; hat keine Kurven, die sich addieren lassen</translation>
    </message>
    <message>
        <source>The layer &apos;%1&apos; holds the differences, on %2 curves.</source>
        <translation>Die Ebene &apos;%1&apos; enthält die Unterschiede, auf %2 Kurven.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has IK; use Pin Limb in the Rig menu</source>
        <translation>&apos;%1&apos; hat IK; verwenden Sie Gliedmaße fixieren im Menü Rig</translation>
    </message>
    <message>
        <source>It turned by %1°.</source>
        <translation>Es drehte sich um %1°.</translation>
    </message>
    <message>
        <source>It was moved %1 to the origin.</source>
        <translation>Es wurde um %1 in den Ursprung verschoben.</translation>
    </message>
    <message>
        <source>no feet were found; select them</source>
        <translation>es wurden keine Füße gefunden; wählen Sie sie aus</translation>
    </message>
    <message>
        <source>The crossfade now runs from frame %1 to %2, with the feet %3 apart instead of %4.</source>
        <translation>Die Überblendung läuft nun von Frame %1 bis %2, wobei die Füße %3 statt %4 auseinanderliegen.</translation>
    </message>
    <message>
        <source>no crossfade of these lengths fits the two strips</source>
        <translation>keine Überblendung dieser Längen passt in die beiden Strips</translation>
    </message>
    <message>
        <source>The feet are %1.</source>
        <translation>Die Füße sind %1.</translation>
    </message>
    <message>
        <source>the strips of &apos;%1&apos; move &apos;%2&apos;, so its base takes no edits; add a layer, or bake the sequence</source>
        <translation>die Strips von &apos;%1&apos; bewegen &apos;%2&apos;, daher lässt sich seine Basis nicht bearbeiten; fügen Sie eine Ebene hinzu oder backen Sie die Sequenz</translation>
    </message>
    <message>
        <source>A clip that %1 played is gone. The motion stays, as plain curves with no strips.</source>
        <translation>Ein Clip, den %1 spielte, fehlt. Die Bewegung bleibt, als einfache Kurven ohne Strips.</translation>
    </message>
    <message>
        <source>nothing was mirrored, because neither names nor the rest pose show the opposite of &apos;%1&apos;; end the names of the two sides in .L and .R</source>
        <translation>nichts wurde gespiegelt, denn weder Namen noch Ruhepose zeigen das Gegenstück von &apos;%1&apos;; lassen Sie die Namen der beiden Seiten auf .L und .R enden</translation>
    </message>
    <message>
        <source>%1; it may now be &apos;%2&apos;</source>
        <translation>%1; es könnte nun &apos;%2&apos; sein</translation>
    </message>
    <message>
        <source>a constraint</source>
        <translation>ein Constraint</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no new part of the source, or is paired already</source>
        <translation>&apos;%1&apos; ist kein neues Teil der Quelle oder schon gepaart</translation>
    </message>
    <message>
        <source>it is now &apos;%1&apos;</source>
        <translation>es ist nun &apos;%1&apos;</translation>
    </message>
    <message>
        <source>it moves in &apos;%1&apos;, and no dataref drives that</source>
        <translation>es bewegt sich in &apos;%1&apos;, und kein Dataref treibt das an</translation>
    </message>
    <message>
        <source>this scene has no camera</source>
        <translation>diese Szene hat keine Kamera</translation>
    </message>
    <message>
        <source>no camera is named &apos;%1&apos;; the scene has %2</source>
        <translation>keine Kamera heißt &apos;%1&apos;; die Szene hat %2</translation>
    </message>
    <message>
        <source>Of %1 moving nodes, %2 are left out.</source>
        <translation>Von %1 bewegten Knoten bleiben %2 unberücksichtigt.</translation>
    </message>
    <message>
        <source>the clip &apos;%1&apos; shrinks a limb to nothing, or moves it out of all range</source>
        <translation>der Clip &apos;%1&apos; schrumpft eine Gliedmaße auf nichts oder bewegt sie außer Reichweite</translation>
    </message>
    <message>
        <source>a map has no &apos;%1&apos;, or not of this type</source>
        <translation>eine Zuordnung hat kein &apos;%1&apos;, oder nicht von diesem Typ</translation>
    </message>
    <message>
        <source>this link names no target</source>
        <translation>diese Verknüpfung nennt kein Ziel</translation>
    </message>
    <message>
        <source>a map must be a JSON object</source>
        <translation>eine Zuordnung muss ein JSON-Objekt sein</translation>
    </message>
    <message>
        <source>the map names the bone &apos;%1&apos;, which the source does not have</source>
        <translation>die Zuordnung nennt den Knochen &apos;%1&apos;, den die Quelle nicht hat</translation>
    </message>
    <message>
        <source>the map names the bone &apos;%1&apos;, which the target does not have</source>
        <translation>die Zuordnung nennt den Knochen &apos;%1&apos;, den das Ziel nicht hat</translation>
    </message>
    <message>
        <source>the map names the joint &apos;%1&apos;, which no humanoid has</source>
        <translation>die Zuordnung nennt das Gelenk &apos;%1&apos;, das kein Humanoid hat</translation>
    </message>
    <message>
        <source>the map gives the bone &apos;%1&apos; to two joints: %2 and %3</source>
        <translation>die Zuordnung gibt den Knochen &apos;%1&apos; zwei Gelenken: %2 und %3</translation>
    </message>
    <message>
        <source>the map has a chain from &apos;%1&apos; to &apos;%2&apos;, which does not lie below it</source>
        <translation>die Zuordnung hat eine Kette von &apos;%1&apos; zu &apos;%2&apos;, das nicht darunter liegt</translation>
    </message>
    <message>
        <source>the map&apos;s arm spread, stance or hip height is out of range</source>
        <translation>Armspreizung, Standbreite oder Hüfthöhe der Zuordnung liegt außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be the %2: it does not lie beyond &apos;%3&apos;</source>
        <translation>&apos;%1&apos; kann nicht %2 sein: Es liegt nicht jenseits von &apos;%3&apos;</translation>
    </message>
    <message>
        <source>Limbs point as the source&apos;s do.</source>
        <translation>Die Gliedmaßen zeigen wie die der Quelle.</translation>
    </message>
    <message>
        <source>Limb directions differ by up to %1°: &apos;%2&apos;, on frame %3.</source>
        <translation>Die Richtungen der Gliedmaßen weichen um bis zu %1° ab: &apos;%2&apos;, bei Frame %3.</translation>
    </message>
    <message>
        <source>A planted foot slides by %1.</source>
        <translation>Ein aufgesetzter Fuß rutscht um %1.</translation>
    </message>
    <message>
        <source>A foot sinks by %1.</source>
        <translation>Ein Fuß sinkt um %1 ein.</translation>
    </message>
    <message>
        <source>A planted foot floats by %1.</source>
        <translation>Ein aufgesetzter Fuß schwebt um %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; points %2° away from the source&apos;s.</source>
        <translation>&apos;%1&apos; zeigt %2° anders als in der Quelle.</translation>
    </message>
    <message>
        <source>The rig is the same, and takes the keys unchanged.</source>
        <translation>Das Rig ist dasselbe und übernimmt die Keyframes unverändert.</translation>
    </message>
    <message>
        <source>Matched as humanoids.</source>
        <translation>Als Humanoide zugeordnet.</translation>
    </message>
    <message>
        <source>Matched by names and links.</source>
        <translation>Nach Namen und Verknüpfungen zugeordnet.</translation>
    </message>
    <message>
        <source>It walks on the spot, so its feet are not pinned.</source>
        <translation>Er geht auf der Stelle, daher sind die Füße nicht fixiert.</translation>
    </message>
    <message>
        <source>Foot contacts: %1.</source>
        <translation>Fußkontakte: %1.</translation>
    </message>
    <message>
        <source>The result is good.</source>
        <translation>Das Ergebnis ist gut.</translation>
    </message>
    <message>
        <source>The result is poor. %1</source>
        <translation>Das Ergebnis ist schlecht. %1</translation>
    </message>
    <message>
        <source>Foot slide: %1; in the source %2.</source>
        <translation>Fußrutschen: %1; in der Quelle %2.</translation>
    </message>
    <message>
        <source>Sinking: %1; in the source %2.</source>
        <translation>Einsinken: %1; in der Quelle %2.</translation>
    </message>
    <message>
        <source>Floating: %1; in the source %2.</source>
        <translation>Schweben: %1; in der Quelle %2.</translation>
    </message>
    <message>
        <source>Slide, mm (source)</source>
        <translation>Rutschen, mm (Quelle)</translation>
    </message>
    <message>
        <source>Sinking</source>
        <translation>Einsinken</translation>
    </message>
    <message>
        <source>Floating</source>
        <translation>Schweben</translation>
    </message>
    <message>
        <source>Limbs</source>
        <translation>Gliedmaßen</translation>
    </message>
    <message>
        <source>Unmapped</source>
        <translation>Nicht zugeordnet</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>poor</source>
        <translation>schlecht</translation>
    </message>
    <message>
        <source>good</source>
        <translation>gut</translation>
    </message>
    <message>
        <source>the source is no humanoid: it lacks %1</source>
        <translation>die Quelle ist kein Humanoid: Ihr fehlen %1</translation>
    </message>
    <message>
        <source>the target is no humanoid: it lacks %1</source>
        <translation>das Ziel ist kein Humanoid: Ihm fehlen %1</translation>
    </message>
    <message>
        <source>%1; a map can name these joints, or pair other bones</source>
        <translation>%1; eine Zuordnung kann diese Gelenke nennen oder andere Knochen paaren</translation>
    </message>
    <message>
        <source>the clip &apos;%1&apos; moves nothing</source>
        <translation>der Clip &apos;%1&apos; bewegt nichts</translation>
    </message>
    <message>
        <source>constraints follow one another more than %1 deep</source>
        <translation>Constraints folgen einander mehr als %1 Stufen tief</translation>
    </message>
    <message>
        <source>constraints must not form a cycle, in which each node follows the next: %1</source>
        <translation>Constraints dürfen keinen Kreis bilden, in dem jeder Knoten dem nächsten folgt: %1</translation>
    </message>
    <message>
        <source>constraint &apos;%1&apos; is damaged</source>
        <translation>Constraint &apos;%1&apos; ist beschädigt</translation>
    </message>
    <message>
        <source>the control shape of &apos;%1&apos; is damaged</source>
        <translation>die Controller-Form von &apos;%1&apos; ist beschädigt</translation>
    </message>
    <message>
        <source>Parent constraint</source>
        <translation>Eltern-Constraint</translation>
    </message>
    <message>
        <source>Point constraint</source>
        <translation>Punkt-Constraint</translation>
    </message>
    <message>
        <source>Orient constraint</source>
        <translation>Orientierungs-Constraint</translation>
    </message>
    <message>
        <source>Aim constraint</source>
        <translation>Ziel-Constraint</translation>
    </message>
    <message>
        <source>IK</source>
        <translation>IK</translation>
    </message>
    <message>
        <source>Weight of %1</source>
        <translation>Gewicht von %1</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Influence</source>
        <translation>Einfluss</translation>
    </message>
    <message>
        <source>Offset Location</source>
        <translation>Positionsversatz</translation>
    </message>
    <message>
        <source>Offset Rotation</source>
        <translation>Drehversatz</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; has a damaged strip or sound</source>
        <translation>Clip &apos;%1&apos; hat einen beschädigten Strip oder Ton</translation>
    </message>
    <message>
        <source>the pose &apos;%1&apos; has values that are not valid</source>
        <translation>die Pose &apos;%1&apos; hat ungültige Werte</translation>
    </message>
    <message>
        <source>%1 has no key %2</source>
        <translation>%1 hat keinen Keyframe %2</translation>
    </message>
    <message>
        <source>this is not a folder</source>
        <translation>dies ist kein Ordner</translation>
    </message>
    <message>
        <source>the tolerance must be at least a micrometre</source>
        <translation>die Toleranz muss mindestens ein Mikrometer sein</translation>
    </message>
    <message>
        <source>nothing was written, because motion would change: %1</source>
        <translation>nichts wurde geschrieben, denn die Bewegung würde sich ändern: %1</translation>
    </message>
    <message>
        <source>nothing was written: the export would replace this file, which Keyloom did not write for it, or which was changed since; choose another output name, or give force=True</source>
        <translation>nichts wurde geschrieben: Der Export würde diese Datei ersetzen, die Keyloom nicht dafür geschrieben hat oder die seither geändert wurde; wählen Sie einen anderen Namen oder geben Sie force=True an</translation>
    </message>
    <message>
        <source>a picture needs a width and a height above 0</source>
        <translation>ein Bild braucht eine Breite und Höhe über 0</translation>
    </message>
    <message>
        <source>there is no mesh %1</source>
        <translation>es gibt kein Mesh %1</translation>
    </message>
    <message>
        <source>a sprite&apos;s mesh is made from its picture, and cannot be changed</source>
        <translation>das Mesh eines Sprites entsteht aus seinem Bild und lässt sich nicht ändern</translation>
    </message>
    <message>
        <source>weights need a row for each vertex, and a column for each joint</source>
        <translation>Gewichte brauchen eine Zeile je Vertex und eine Spalte je Gelenk</translation>
    </message>
    <message>
        <source>the scene has no problem of that id and message</source>
        <translation>die Szene hat kein Problem mit dieser Kennung und Meldung</translation>
    </message>
    <message>
        <source>there is no command &apos;%1&apos;; keyloom.commands() lists them</source>
        <translation>es gibt keinen Befehl &apos;%1&apos;; keyloom.commands() listet sie auf</translation>
    </message>
    <message>
        <source>there is no command &apos;%1&apos;; there are %2</source>
        <translation>es gibt keinen Befehl &apos;%1&apos;; es gibt %2</translation>
    </message>
    <message>
        <source>a list of %1</source>
        <translation>eine Liste von %1</translation>
    </message>
    <message>
        <source>this value</source>
        <translation>dieser Wert</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 ist nicht %2</translation>
    </message>
    <message>
        <source>True or False</source>
        <translation>True oder False</translation>
    </message>
    <message>
        <source>a finite number</source>
        <translation>eine endliche Zahl</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>there is no node &apos;%1&apos;</source>
        <translation>es gibt keinen Knoten &apos;%1&apos;</translation>
    </message>
    <message>
        <source>%2 nodes are named &apos;%1&apos;; give the node itself, or its index</source>
        <translation>%2 Knoten heißen &apos;%1&apos;; geben Sie den Knoten selbst oder seinen Index an</translation>
    </message>
    <message>
        <source>a node of this scene</source>
        <translation>ein Knoten dieser Szene</translation>
    </message>
    <message>
        <source>a layer of this clip</source>
        <translation>eine Ebene dieses Clips</translation>
    </message>
    <message>
        <source>a channel of this scene</source>
        <translation>ein Kanal dieser Szene</translation>
    </message>
    <message>
        <source>an object of this scene</source>
        <translation>ein Objekt dieser Szene</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no channel &apos;%2&apos;; it has %3</source>
        <translation>&apos;%1&apos; hat keinen Kanal &apos;%2&apos;; es hat %3</translation>
    </message>
    <message>
        <source>a curve needs frames in rising order, finite numbers, and known kinds of interpolation</source>
        <translation>eine Kurve braucht aufsteigende Frames, endliche Zahlen und bekannte Interpolationsarten</translation>
    </message>
    <message>
        <source>the curve %1 of &apos;%2&apos; is locked</source>
        <translation>die Kurve %1 von &apos;%2&apos; ist gesperrt</translation>
    </message>
    <message>
        <source>the clip is too long to sample whole; give the frames</source>
        <translation>der Clip ist zu lang, um ganz abgetastet zu werden; geben Sie die Frames an</translation>
    </message>
    <message>
        <source>Run Script</source>
        <translation>Skript ausführen</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>the sound file is missing</source>
        <translation>die Tondatei fehlt</translation>
    </message>
    <message>
        <source>the sound cannot be read: %1</source>
        <translation>der Ton ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>this is no sound that Keyloom can read; use WAV, AIFF, FLAC, Ogg or MP3</source>
        <translation>diesen Ton kann Keyloom nicht lesen; verwenden Sie WAV, AIFF, FLAC, Ogg oder MP3</translation>
    </message>
    <message>
        <source>the sound is longer than %1 minutes at 48 kHz</source>
        <translation>der Ton ist länger als %1 Minuten bei 48 kHz</translation>
    </message>
    <message>
        <source>the sound is empty</source>
        <translation>der Ton ist leer</translation>
    </message>
    <message>
        <source>Change Draw Order</source>
        <translation>Zeichenreihenfolge ändern</translation>
    </message>
    <message>
        <source>Draws the sprites in this order, from the back.</source>
        <translation>Zeichnet die Sprites in dieser Reihenfolge, von hinten.</translation>
    </message>
    <message>
        <source>Let sort keys change the drawing order, which they do not in Studio.</source>
        <translation>Sortier-Keyframes die Zeichenreihenfolge ändern lassen, was sie in Studio nicht tun.</translation>
    </message>
    <message>
        <source>the order must name each sprite once</source>
        <translation>die Reihenfolge muss jedes Sprite einmal nennen</translation>
    </message>
    <message>
        <source>the sort keys of &apos;%1&apos; do not play; choose Play Sort Keys in the Draw Order panel first</source>
        <translation>die Sortier-Keyframes von &apos;%1&apos; spielen nicht; wählen Sie zuerst Sortier-Keyframes abspielen im Bereich Zeichenreihenfolge</translation>
    </message>
    <message>
        <source>the sort of &apos;%1&apos; is locked</source>
        <translation>die Sortierung von &apos;%1&apos; ist gesperrt</translation>
    </message>
    <message>
        <source>Copied %1, with all below, its art and its keys.</source>
        <translation>%1 wurde kopiert, mit allem darunter, den Grafiken und den Keyframes.</translation>
    </message>
    <message>
        <source>there is no limb on the clipboard</source>
        <translation>in der Zwischenablage ist keine Gliedmaße</translation>
    </message>
    <message>
        <source>The limb&apos;s keys are on the same frames, but %1 has another rate or length here.</source>
        <translation>Die Keyframes der Gliedmaße liegen auf denselben Frames, aber %1 hat hier eine andere Rate oder Länge.</translation>
    </message>
    <message>
        <source>Copy Limb</source>
        <translation>Gliedmaße kopieren</translation>
    </message>
    <message>
        <source>Copies the selected nodes and all below them, with their art and keys.</source>
        <translation>Kopiert die ausgewählten Knoten und alles darunter, mit Grafiken und Keyframes.</translation>
    </message>
    <message>
        <source>Paste Limb</source>
        <translation>Gliedmaße einfügen</translation>
    </message>
    <message>
        <source>Hangs the copied limb on the selected joint. Its keys join the clips of the same names.</source>
        <translation>Hängt die kopierte Gliedmaße an das ausgewählte Gelenk. Ihre Keyframes kommen in die gleichnamigen Clips.</translation>
    </message>
    <message>
        <source>the swaps and sort keys of %1 became twin sprites that take turns</source>
        <translation>die Bildwechsel und Sortier-Keyframes von %1 wurden zu Zwillings-Sprites, die sich abwechseln</translation>
    </message>
    <message>
        <source>%1 got the tint and visibility from above as their own</source>
        <translation>%1 erhielten Tönung und Sichtbarkeit von oben als ihre eigenen</translation>
    </message>
    <message>
        <source>the swaps and sort keys that controls drive on %1 were left out</source>
        <translation>die von Reglern gesteuerten Bildwechsel und Sortier-Keyframes an %1 wurden weggelassen</translation>
    </message>
    <message>
        <source>the pixel-art setting was left out, so the pictures may be drawn blurred</source>
        <translation>die Pixel-Art-Einstellung wurde weggelassen, sodass die Bilder unscharf werden können</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has tint or visibility keys; delete them first</source>
        <translation>&apos;%1&apos; hat Keyframes für Tönung oder Sichtbarkeit; löschen Sie sie zuerst</translation>
    </message>
    <message>
        <source>Set Default Picture</source>
        <translation>Standardbild setzen</translation>
    </message>
    <message>
        <source>Shows this picture wherever no key chooses another.</source>
        <translation>Zeigt dieses Bild überall, wo kein Keyframe ein anderes wählt.</translation>
    </message>
    <message>
        <source>Show by &amp;Default</source>
        <translation>Stan&amp;dardmäßig zeigen</translation>
    </message>
    <message>
        <source>Pass to Children</source>
        <translation>An Kinder weitergeben</translation>
    </message>
    <message>
        <source>Lets a node&apos;s tint and visibility apply to all below it.</source>
        <translation>Lässt Tönung und Sichtbarkeit eines Knotens für alles darunter gelten.</translation>
    </message>
    <message>
        <source>Pixel Art</source>
        <translation>Pixel-Art</translation>
    </message>
    <message>
        <source>Draws and exports the scene with hard pixels, and no blur.</source>
        <translation>Zeichnet und exportiert die Szene mit harten Pixeln, ohne Unschärfe.</translation>
    </message>
    <message>
        <source>the picture of &apos;%1&apos; is locked</source>
        <translation>das Bild von &apos;%1&apos; ist gesperrt</translation>
    </message>
    <message>
        <source>in detent %1, %2</source>
        <translation>in Raste %1: %2</translation>
    </message>
    <message>
        <source>detent %1 must start at %2, where the one before it ends</source>
        <translation>Raste %1 muss bei %2 beginnen, wo die vorige endet</translation>
    </message>
    <message>
        <source>%1 is %2, was %3</source>
        <translation>%1 ist %2, vorher %3</translation>
    </message>
    <message>
        <source>detents were added</source>
        <translation>Rasten kamen hinzu</translation>
    </message>
    <message>
        <source>its detents were removed</source>
        <translation>seine Rasten wurden entfernt</translation>
    </message>
    <message>
        <source>the number of detents is %1, was %2</source>
        <translation>die Zahl der Rasten ist %1, vorher %2</translation>
    </message>
    <message>
        <source>detent %1 starts at %2, was %3</source>
        <translation>Raste %1 beginnt bei %2, vorher %3</translation>
    </message>
    <message>
        <source>detent %1 ends at %2, was %3</source>
        <translation>Raste %1 endet bei %2, vorher %3</translation>
    </message>
    <message>
        <source>detent %1 is %2 high, was %3</source>
        <translation>Raste %1 ist %2 hoch, vorher %3</translation>
    </message>
    <message>
        <source>a mouse wheel was added</source>
        <translation>ein Mausrad kam hinzu</translation>
    </message>
    <message>
        <source>the mouse wheel was removed</source>
        <translation>das Mausrad wurde entfernt</translation>
    </message>
    <message>
        <source>%1 was added</source>
        <translation>%1 kam hinzu</translation>
    </message>
    <message>
        <source>%1 was removed</source>
        <translation>%1 wurde entfernt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; of %2</source>
        <translation>&apos;%1&apos; von %2</translation>
    </message>
    <message>
        <source>%1 became %2</source>
        <translation>aus %1 wurde %2</translation>
    </message>
    <message>
        <source>a manipulator was added (%1)</source>
        <translation>ein Manipulator kam hinzu (%1)</translation>
    </message>
    <message>
        <source>it can no longer be clicked (was %1)</source>
        <translation>es lässt sich nicht mehr anklicken (vorher %1)</translation>
    </message>
    <message>
        <source>the manipulator works the other way</source>
        <translation>der Manipulator wirkt andersherum</translation>
    </message>
    <message>
        <source>Luminance, nits</source>
        <translation>Leuchtdichte, Nits</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Linker Rand</translation>
    </message>
    <message>
        <source>Bottom edge</source>
        <translation>Unterer Rand</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Rechter Rand</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>Oberer Rand</translation>
    </message>
    <message>
        <source>Metal in the normal map</source>
        <translation>Metall in der Normal-Map</translation>
    </message>
    <message>
        <source>Normal map, two channels</source>
        <translation>Normal-Map, zwei Kanäle</translation>
    </message>
    <message>
        <source>Metal and gloss map</source>
        <translation>Metall- und Glanz-Map</translation>
    </message>
    <message>
        <source>Gloss map</source>
        <translation>Glanz-Map</translation>
    </message>
    <message>
        <source>Blend as glass</source>
        <translation>Als Glas mischen</translation>
    </message>
    <message>
        <source>Luminance of the lit texture</source>
        <translation>Leuchtdichte der Lit-Textur</translation>
    </message>
    <message>
        <source>Gloss of all parts</source>
        <translation>Glanz aller Teile</translation>
    </message>
    <message>
        <source>Panel lit in 3D</source>
        <translation>Panel in 3D beleuchtet</translation>
    </message>
    <message>
        <source>Panel region</source>
        <translation>Panelbereich</translation>
    </message>
    <message>
        <source>Rain scale</source>
        <translation>Regenmaßstab</translation>
    </message>
    <message>
        <source>Thermal texture</source>
        <translation>Wärmetextur</translation>
    </message>
    <message>
        <source>Thermal source</source>
        <translation>Wärmequelle</translation>
    </message>
    <message>
        <source>Seconds to defrost</source>
        <translation>Sekunden zum Abtauen</translation>
    </message>
    <message>
        <source>Wiper texture</source>
        <translation>Wischertextur</translation>
    </message>
    <message>
        <source>Wiper</source>
        <translation>Wischer</translation>
    </message>
    <message>
        <source>Blade&apos;s width</source>
        <translation>Blattbreite</translation>
    </message>
    <message>
        <source>Particle system</source>
        <translation>Partikelsystem</translation>
    </message>
    <message>
        <source>Whole panel</source>
        <translation>Ganzes Panel</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Panel, lit only</source>
        <translation>Panel, nur leuchtend</translation>
    </message>
    <message>
        <source>Buses, as bits</source>
        <translation>Busse, als Bits</translation>
    </message>
    <message>
        <source>Lighting channel</source>
        <translation>Lichtkanal</translation>
    </message>
    <message>
        <source>Follows daylight</source>
        <translation>Folgt dem Tageslicht</translation>
    </message>
    <message>
        <source>HUD picture</source>
        <translation>HUD-Bild</translation>
    </message>
    <message>
        <source>HUD glass</source>
        <translation>HUD-Glas</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Deck, open below</source>
        <translation>Deck, unten offen</translation>
    </message>
    <message>
        <source>Draped on the ground</source>
        <translation>Auf den Boden gelegt</translation>
    </message>
    <message>
        <source>Old diffuse colour</source>
        <translation>Alte diffuse Farbe</translation>
    </message>
    <message>
        <source>Old emissive colour</source>
        <translation>Alte Leuchtfarbe</translation>
    </message>
    <message>
        <source>Mouse wheel step</source>
        <translation>Mausradschritt</translation>
    </message>
    <message>
        <source>Key of the drag</source>
        <translation>Stützpunkt des Ziehens</translation>
    </message>
    <message>
        <source>Detent</source>
        <translation>Raste</translation>
    </message>
    <message>
        <source>Cosine of the cone</source>
        <translation>Kosinus des Kegels</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Nicken</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Named light</source>
        <translation>Benanntes Licht</translation>
    </message>
    <message>
        <source>Parameter light</source>
        <translation>Parameterlicht</translation>
    </message>
    <message>
        <source>Spill light</source>
        <translation>Streulicht</translation>
    </message>
    <message>
        <source>Custom light</source>
        <translation>Eigenes Licht</translation>
    </message>
    <message>
        <source>Old-style light</source>
        <translation>Licht alter Art</translation>
    </message>
    <message>
        <source>Particle emitter</source>
        <translation>Partikelemitter</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Magnet</translation>
    </message>
    <message>
        <source>Wheel of the gear</source>
        <translation>Rad des Fahrwerks</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Fahrwerk</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rad</translation>
    </message>
    <message>
        <source>Panel texture</source>
        <translation>Paneltextur</translation>
    </message>
    <message>
        <source>Hard surface</source>
        <translation>Feste Oberfläche</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>%1 is too small; X-Plane takes %2 or more</source>
        <translation>%1 ist zu klein; X-Plane nimmt %2 oder mehr</translation>
    </message>
    <message>
        <source>%1 is out of range; X-Plane takes %2 to %3</source>
        <translation>%1 liegt außerhalb des Bereichs; X-Plane nimmt %2 bis %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an absolute path; X-Plane needs one from the object&apos;s folder</source>
        <translation>&apos;%1&apos; ist ein absoluter Pfad; X-Plane braucht einen vom Ordner des Objekts aus</translation>
    </message>
    <message>
        <source>X-Plane ends a path at a space or a &apos;#&apos;; rename &apos;%1&apos;</source>
        <translation>X-Plane beendet einen Pfad bei einem Leerzeichen oder &apos;#&apos;; benennen Sie &apos;%1&apos; um</translation>
    </message>
    <message>
        <source>X-Plane cannot load &apos;%1&apos;; it takes %2</source>
        <translation>X-Plane kann &apos;%1&apos; nicht laden; es nimmt %2</translation>
    </message>
    <message>
        <source>the region is %1 by %2 pixels; each side must be a power of two</source>
        <translation>der Bereich hat %1 mal %2 Pixel; jede Seite muss eine Zweierpotenz sein</translation>
    </message>
    <message>
        <source>the start must come before the end</source>
        <translation>der Anfang muss vor dem Ende liegen</translation>
    </message>
    <message>
        <source>X-Plane needs a value here</source>
        <translation>X-Plane braucht hier einen Wert</translation>
    </message>
    <message>
        <source>X-Plane does not know &apos;%1&apos;; it takes %2</source>
        <translation>X-Plane kennt &apos;%1&apos; nicht; es nimmt %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be one word, with no &apos;#&apos;</source>
        <translation>&apos;%1&apos; muss ein Wort sein, ohne &apos;#&apos;</translation>
    </message>
    <message>
        <source>%1 takes %2 values at most</source>
        <translation>%1 nimmt höchstens %2 Werte</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not start with a directive&apos;s name, or with &apos;#&apos;</source>
        <translation>&apos;%1&apos; beginnt weder mit dem Namen einer Direktive noch mit &apos;#&apos;</translation>
    </message>
    <message>
        <source>%1 would change the file&apos;s structure, which Keyloom writes itself</source>
        <translation>%1 würde den Aufbau der Datei ändern, den Keyloom selbst schreibt</translation>
    </message>
    <message>
        <source>%1 has a field of its own; set it there</source>
        <translation>%1 hat ein eigenes Feld; setzen Sie es dort</translation>
    </message>
    <message>
        <source>%1 is about the whole object; put it among the object&apos;s lines</source>
        <translation>%1 betrifft das ganze Objekt; setzen Sie es zu den Zeilen des Objekts</translation>
    </message>
    <message>
        <source>Directive</source>
        <translation>Direktive</translation>
    </message>
    <message>
        <source>select a node first</source>
        <translation>wählen Sie zuerst einen Knoten</translation>
    </message>
    <message>
        <source>its node is scaled to nothing, so it cannot be moved</source>
        <translation>sein Knoten ist auf nichts skaliert, daher lässt es sich nicht verschieben</translation>
    </message>
    <message>
        <source>Set Object Header</source>
        <translation>Objektkopf setzen</translation>
    </message>
    <message>
        <source>Replaces the lines of one directive in an X-Plane object&apos;s header. With no node, the object is the whole scene.</source>
        <translation>Ersetzt die Zeilen einer Direktive im Kopf eines X-Plane-Objekts. Ohne Knoten ist das Objekt die ganze Szene.</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Set X-Plane Light</source>
        <translation>X-Plane-Licht setzen</translation>
    </message>
    <message>
        <source>Makes a light, or else a node, an X-Plane light, emitter or magnet. The values leave out the position.</source>
        <translation>Macht ein Licht oder sonst einen Knoten zu einem X-Plane-Licht, Emitter oder Magneten. Die Werte enthalten die Position nicht.</translation>
    </message>
    <message>
        <source>Move Light</source>
        <translation>Licht verschieben</translation>
    </message>
    <message>
        <source>Puts a light at a place in the world, and leaves its node.</source>
        <translation>Setzt ein Licht an einen Ort in der Welt und lässt seinen Knoten stehen.</translation>
    </message>
    <message>
        <source>X-Plane Light</source>
        <translation>X-Plane-Licht</translation>
    </message>
    <message>
        <source>Particle Emitter</source>
        <translation>Partikelemitter</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a line of %2</source>
        <translation>&apos;%1&apos; ist keine Zeile von %2</translation>
    </message>
    <message>
        <source>an object can have %1 of %2 at most</source>
        <translation>ein Objekt kann höchstens %1 von %2 haben</translation>
    </message>
    <message>
        <source>Fixed mesh near %1, %2, %3</source>
        <translation>Festes Mesh bei %1, %2, %3</translation>
    </message>
    <message>
        <source>It shows a glow, and lights what is around it.</source>
        <translation>Es zeigt ein Leuchten und erhellt seine Umgebung.</translation>
    </message>
    <message>
        <source>It lights what is around it, and shows no glow of its own.</source>
        <translation>Es erhellt seine Umgebung und zeigt kein eigenes Leuchten.</translation>
    </message>
    <message>
        <source>It shows a glow, and lights nothing.</source>
        <translation>Es zeigt ein Leuchten und erhellt nichts.</translation>
    </message>
    <message>
        <source>It follows %1.</source>
        <translation>Es folgt %1.</translation>
    </message>
    <message>
        <source>It takes %1.</source>
        <translation>Es nimmt %1.</translation>
    </message>
    <message>
        <source>The index says which of the aircraft&apos;s lights of this kind switches it, from 0.</source>
        <translation>Der Index sagt ab 0, welches Licht dieser Art am Flugzeug es schaltet.</translation>
    </message>
    <message>
        <source>your lights.txt has no light called &apos;%1&apos;</source>
        <translation>Ihre lights.txt hat kein Licht namens &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes no values, so it must be a named light</source>
        <translation>&apos;%1&apos; nimmt keine Werte und muss daher ein benanntes Licht sein</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a parameter light with the values %2</source>
        <translation>&apos;%1&apos; muss ein Parameterlicht mit den Werten %2 sein</translation>
    </message>
    <message>
        <source>Clicks reach the panel</source>
        <translation>Klicks erreichen das Panel</translation>
    </message>
    <message>
        <source>Shadow cut below</source>
        <translation>Schattenschnitt unter</translation>
    </message>
    <message>
        <source>Rain cannot escape</source>
        <translation>Regen kann nicht abfließen</translation>
    </message>
    <message>
        <source>Raw lines before it</source>
        <translation>Rohzeilen davor</translation>
    </message>
    <message>
        <source>Raw lines after it</source>
        <translation>Rohzeilen danach</translation>
    </message>
    <message>
        <source>For directives that Keyloom does not know. An attribute lasts, so reset it after the part.</source>
        <translation>Für Direktiven, die Keyloom nicht kennt. Ein Attribut bleibt in Kraft, setzen Sie es also nach dem Teil zurück.</translation>
    </message>
    <message>
        <source>Detents</source>
        <translation>Rasten</translation>
    </message>
    <message>
        <source>Each stretch of the travel, and how far the lever must be lifted to enter it</source>
        <translation>Jeder Abschnitt des Wegs, und wie weit der Hebel dafür angehoben werden muss</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>Nur wenn</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>A rendering setting that X-Plane looks at when it loads the object</source>
        <translation>Eine Grafikeinstellung, die X-Plane beim Laden des Objekts prüft</translation>
    </message>
    <message>
        <source>F flips the bend. The wheel, or Page Up and Page Down, changes the chain&apos;s length. Escape cancels.</source>
        <translation>F kehrt die Beugung um. Das Mausrad oder Bild auf und Bild ab ändern die Kettenlänge. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Drag the key to reshape the path; with Ctrl, along one axis. Click it to go to its frame.</source>
        <translation>Ziehen Sie den Keyframe, um den Pfad zu formen; mit Strg entlang einer Achse. Ein Klick springt zu seinem Frame.</translation>
    </message>
    <message>
        <source>The clips to draw, with commas between them; the default is all.</source>
        <translation>Die zu zeichnenden Clips, durch Kommas getrennt; Standard sind alle.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Anordnung</translation>
    </message>
    <message>
        <source>Trimmed and packed, which is the default, or a plain grid of equal cells.</source>
        <translation>Beschnitten und gepackt, was Standard ist, oder ein einfaches Raster gleicher Zellen.</translation>
    </message>
    <message>
        <source>Frame size</source>
        <translation>Framegröße</translation>
    </message>
    <message>
        <source>The pixels on the longest side of any frame; the default in a 3D scene is 256.</source>
        <translation>Die Pixel auf der längsten Seite eines Frames; Standard in einer 3D-Szene ist 256.</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Where a 3D scene is seen from: a side, an angle in degrees from the front, or eight directions.</source>
        <translation>Von wo eine 3D-Szene gesehen wird: eine Seite, ein Winkel in Grad von vorn oder acht Richtungen.</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Höhenwinkel</translation>
    </message>
    <message>
        <source>Degrees above the horizon; the default is 30 for eight directions, and otherwise 0.</source>
        <translation>Grad über dem Horizont; Standard ist 30 für acht Richtungen, sonst 0.</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>Schattierung</translation>
    </message>
    <message>
        <source>How a 3D scene is lit; the default is plain.</source>
        <translation>Wie eine 3D-Szene beleuchtet wird; Standard ist einfach.</translation>
    </message>
    <message>
        <source>Page size</source>
        <translation>Seitengröße</translation>
    </message>
    <message>
        <source>The most pixels on a side of a page; the default is 4096.</source>
        <translation>Die meisten Pixel auf einer Kante einer Seite; Standard ist 4096.</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>The clear pixels between packed frames, besides one of edge bleed round each; the default is 2.</source>
        <translation>Die leeren Pixel zwischen gepackten Frames, neben einem Pixel Randüberlauf um jeden; Standard ist 2.</translation>
    </message>
    <message>
        <source>Smooth no edges. A 2D scene has a setting of its own for this.</source>
        <translation>Keine Kanten glätten. Eine 2D-Szene hat dafür eine eigene Einstellung.</translation>
    </message>
    <message>
        <source>Also a Godot SpriteFrames resource</source>
        <translation>Auch eine Godot-SpriteFrames-Ressource</translation>
    </message>
    <message>
        <source>Write a .tres file for Godot 4 beside the sheet.</source>
        <translation>Eine .tres-Datei für Godot 4 neben das Sheet schreiben.</translation>
    </message>
    <message>
        <source>Play sort keys</source>
        <translation>Sortier-Keyframes abspielen</translation>
    </message>
    <message>
        <source>Weight of the world</source>
        <translation>Gewicht der Welt</translation>
    </message>
    <message>
        <source>the pictures of %1 that no frame shows differ</source>
        <translation>die Bilder von %1, die kein Frame zeigt, unterscheiden sich</translation>
    </message>
    <message>
        <source>the pictures of %1 that no frame shows were left out</source>
        <translation>die Bilder von %1, die kein Frame zeigt, wurden weggelassen</translation>
    </message>
</context>
<context>
    <name>keyloom::TrackModel</name>
    <message>
        <source>Unlock Channels</source>
        <translation>Kanäle entsperren</translation>
    </message>
    <message>
        <source>Unmute Channels</source>
        <translation>Stummschaltung aufheben</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
</context>
<context>
    <name>keyloom::Transport</name>
    <message>
        <source>Transport</source>
        <translation>Wiedergabeleiste</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>Wieder&amp;gabe</translation>
    </message>
    <message>
        <source>Current frame</source>
        <translation>Aktueller Frame</translation>
    </message>
    <message>
        <source>First frame of playback</source>
        <translation>Erster Frame der Wiedergabe</translation>
    </message>
    <message>
        <source>Last frame of playback</source>
        <translation>Letzter Frame der Wiedergabe</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>The clip to play and edit</source>
        <translation>Der Clip zum Abspielen und Bearbeiten</translation>
    </message>
    <message>
        <source>No clip</source>
        <translation>Kein Clip</translation>
    </message>
    <message>
        <source>Go to &amp;Start</source>
        <translation>Zum &amp;Anfang</translation>
    </message>
    <message>
        <source>Previous &amp;Key</source>
        <translation>Vorheriger &amp;Keyframe</translation>
    </message>
    <message>
        <source>Play &amp;Backwards</source>
        <translation>&amp;Rückwärts abspielen</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>Abspielen oder &amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Next Key</source>
        <translation>&amp;Nächster Keyframe</translation>
    </message>
    <message>
        <source>Go to &amp;End</source>
        <translation>Zum &amp;Ende</translation>
    </message>
    <message>
        <source>P&amp;revious Frame</source>
        <translation>V&amp;orheriger Frame</translation>
    </message>
    <message>
        <source>Next &amp;Frame</source>
        <translation>Nächster &amp;Frame</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>&amp;Schleife</translation>
    </message>
    <message>
        <source>Spee&amp;d</source>
        <translation>&amp;Tempo</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Wiedergabetempo</translation>
    </message>
    <message>
        <source>Show &amp;Time in Seconds</source>
        <translation>&amp;Zeit in Sekunden anzeigen</translation>
    </message>
    <message>
        <source>Frames or seconds</source>
        <translation>Frames oder Sekunden</translation>
    </message>
    <message>
        <source>Switch between frames and seconds</source>
        <translation>Zwischen Frames und Sekunden wechseln</translation>
    </message>
    <message>
        <source>Pre&amp;view Range</source>
        <translation>&amp;Vorschaubereich</translation>
    </message>
    <message>
        <source>&amp;Markers</source>
        <translation>&amp;Marker</translation>
    </message>
    <message>
        <source>&amp;Previous Marker</source>
        <translation>&amp;Vorheriger Marker</translation>
    </message>
    <message>
        <source>&amp;Next Marker</source>
        <translation>&amp;Nächster Marker</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>s, at %1 fps</source>
        <translation>s, bei %1 fps</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 fps</translation>
    </message>
    <message>
        <source>Stepped Previe&amp;w</source>
        <translation>Gestufte &amp;Vorschau</translation>
    </message>
    <message>
        <source>Holds each key until the next, without changing the curves.</source>
        <translation>Hält jeden Keyframe bis zum nächsten, ohne die Kurven zu ändern.</translation>
    </message>
</context>
<context>
    <name>keyloom::TryOutTool</name>
    <message>
        <source>Sends the command %1</source>
        <translation>Sendet den Befehl %1</translation>
    </message>
    <message>
        <source>Click or drag a tinted part to work it. Shift+click turns a knob or switch the other way.</source>
        <translation>Klicken oder ziehen Sie ein eingefärbtes Teil, um es zu bedienen. Umschalt+Klick bewegt Drehknopf oder Schalter in die Gegenrichtung.</translation>
    </message>
    <message>
        <source>Click areas are green, drags blue, and blockers red. Click one to select it.</source>
        <translation>Klickbereiche sind grün, Ziehbereiche blau und Blocker rot. Klicken Sie auf einen, um ihn auszuwählen.</translation>
    </message>
</context>
<context>
    <name>keyloom::UpdateDialog</name>
    <message>
        <source>Update from %1</source>
        <translation>Aus %1 aktualisieren</translation>
    </message>
    <message>
        <source>What the update found</source>
        <translation>Was die Aktualisierung ergab</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>&amp;Update</source>
        <translation>&amp;Aktualisieren</translation>
    </message>
    <message>
        <source>Follow the &amp;Source in All</source>
        <translation>Überall der &amp;Quelle folgen</translation>
    </message>
    <message>
        <source>Keep All of &amp;Mine</source>
        <translation>Überall &amp;meine Fassung behalten</translation>
    </message>
    <message>
        <source>Choose what to do where a row asks for it.</source>
        <translation>Wählen Sie eine Aktion, wo eine Zeile danach fragt.</translation>
    </message>
    <message>
        <source>All else that you set up is kept. The update is one undo step.</source>
        <translation>Alles Übrige, was Sie eingerichtet haben, bleibt erhalten. Die Aktualisierung lässt sich in einem Schritt rückgängig machen.</translation>
    </message>
    <message>
        <source>The whole scene</source>
        <translation>Die ganze Szene</translation>
    </message>
    <message>
        <source>What to do about %1</source>
        <translation>Aktion für %1</translation>
    </message>
    <message>
        <source>Choose...</source>
        <translation>Wählen...</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Take the source&apos;s</source>
        <translation>Aus Quelle übernehmen</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Merging...</source>
        <translation>Wird zusammengeführt...</translation>
    </message>
    <message>
        <source>Keep it still for now</source>
        <translation>Vorerst still halten</translation>
    </message>
    <message>
        <source>Loop it on the clock</source>
        <translation>Nach der Uhr wiederholen</translation>
    </message>
    <message>
        <source>It is now &apos;%1&apos; (likely)</source>
        <translation>Es ist nun &apos;%1&apos; (wahrscheinlich)</translation>
    </message>
    <message>
        <source>It is now &apos;%1&apos;</source>
        <translation>Es ist nun &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Type a dataref, or choose</source>
        <translation>Dataref eingeben oder wählen</translation>
    </message>
</context>
<context>
    <name>keyloom::ViewMenu</name>
    <message>
        <source>Show &amp;Grid</source>
        <translation>&amp;Raster anzeigen</translation>
    </message>
    <message>
        <source>Show &amp;Bones</source>
        <translation>&amp;Knochen anzeigen</translation>
    </message>
    <message>
        <source>Show &amp;Lights and Empties</source>
        <translation>&amp;Lichter und Empties anzeigen</translation>
    </message>
    <message>
        <source>&amp;Night, with Lit Textures</source>
        <translation>&amp;Nacht, mit Leuchttexturen</translation>
    </message>
    <message>
        <source>Motion &amp;Paths</source>
        <translation>Bewegungs&amp;pfade</translation>
    </message>
    <message>
        <source>Onion S&amp;kins</source>
        <translation>Onion &amp;Skins</translation>
    </message>
    <message>
        <source>Onion Skin Settings...</source>
        <translation>Onion-Skin-Einstellungen...</translation>
    </message>
    <message>
        <source>&amp;Wireframe</source>
        <translation>&amp;Drahtgitter</translation>
    </message>
    <message>
        <source>&amp;Normals</source>
        <translation>N&amp;ormalen</translation>
    </message>
    <message>
        <source>Bone Na&amp;mes</source>
        <translation>Knochenna&amp;men</translation>
    </message>
    <message>
        <source>Bone A&amp;xes</source>
        <translation>Knochena&amp;chsen</translation>
    </message>
    <message>
        <source>&amp;Pivots and Hinge Axes</source>
        <translation>Dr&amp;ehpunkte und Scharnierachsen</translation>
    </message>
    <message>
        <source>&amp;Rest Pose</source>
        <translation>Ru&amp;hepose</translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translation>&amp;Alles einpassen</translation>
    </message>
    <message>
        <source>Frame &amp;Selected</source>
        <translation>Aus&amp;wahl einpassen</translation>
    </message>
    <message>
        <source>Actual Si&amp;ze</source>
        <translation>Original&amp;größe</translation>
    </message>
    <message>
        <source>&amp;Orthographic</source>
        <translation>&amp;Orthografisch</translation>
    </message>
    <message>
        <source>Look &amp;From</source>
        <translation>&amp;Blick von</translation>
    </message>
    <message>
        <source>&amp;Front</source>
        <translation>&amp;Vorn</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Hinten</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>&amp;Rechts</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>&amp;Links</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation>&amp;Oben</translation>
    </message>
    <message>
        <source>B&amp;ottom</source>
        <translation>&amp;Unten</translation>
    </message>
    <message>
        <source>&amp;Back Faces in Red</source>
        <translation>Rückse&amp;iten in Rot</translation>
    </message>
    <message>
        <source>&amp;UV Checker</source>
        <translation>&amp;UV-Schachbrett</translation>
    </message>
    <message>
        <source>W&amp;eights of the Selected Bones</source>
        <translation>&amp;Gewichte der ausgewählten Knochen</translation>
    </message>
    <message>
        <source>&amp;Colour by Animation Context</source>
        <translation>Nach Animationskontext &amp;färben</translation>
    </message>
    <message>
        <source>&amp;Isolate the Selection</source>
        <translation>Auswahl &amp;isolieren</translation>
    </message>
    <message>
        <source>Select something first.</source>
        <translation>Wählen Sie zuerst etwas aus.</translation>
    </message>
    <message>
        <source>&amp;Hide the Selection</source>
        <translation>Auswahl a&amp;usblenden</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>Alles &amp;einblenden</translation>
    </message>
    <message>
        <source>Onion Skins</source>
        <translation>Onion Skins</translation>
    </message>
    <message>
        <source>&amp;Before, in green</source>
        <translation>&amp;Davor, in Grün</translation>
    </message>
    <message>
        <source>&amp;After, in blue</source>
        <translation>Da&amp;nach, in Blau</translation>
    </message>
    <message>
        <source>&amp;Frames between them</source>
        <translation>&amp;Frames dazwischen</translation>
    </message>
    <message>
        <source>On &amp;keys only</source>
        <translation>Nur auf &amp;Keyframes</translation>
    </message>
    <message>
        <source>Overla&amp;ys</source>
        <translation>Overla&amp;ys</translation>
    </message>
</context>
<context>
    <name>keyloom::ViewOverlays</name>
    <message>
        <source>Weight, 0 to 1</source>
        <translation>Gewicht, 0 bis 1</translation>
    </message>
    <message>
        <source>Rest pose: the tools change the rig, not the clip.</source>
        <translation>Ruhepose: Die Werkzeuge ändern das Rig, nicht den Clip.</translation>
    </message>
    <message>
        <source>Posed but not keyed. Insert a key before you move the playhead.</source>
        <translation>Pose ohne Keyframe. Fügen Sie einen Keyframe ein, bevor Sie den Abspielkopf bewegen.</translation>
    </message>
    <message>
        <source>Every part is hidden by its controls.
In the Controls panel, change %1.</source>
        <translation>Alle Teile sind durch ihre Regler ausgeblendet.
Ändern Sie %1 im Panel „Regler“.</translation>
    </message>
    <message>
        <source>Isolated: %1</source>
        <translation>Isoliert: %1</translation>
    </message>
    <message>
        <source>Hidden: %1</source>
        <translation>Ausgeblendet: %1</translation>
    </message>
    <message>
        <source>No mesh here has weights.</source>
        <translation>Kein Mesh hier hat Gewichte.</translation>
    </message>
    <message>
        <source>Select a bone to see its weights.</source>
        <translation>Wählen Sie einen Knochen aus, um seine Gewichte zu sehen.</translation>
    </message>
    <message>
        <source>Select a node to see its motion path.</source>
        <translation>Wählen Sie einen Knoten aus, um seinen Bewegungspfad zu sehen.</translation>
    </message>
    <message>
        <source>Stepped preview</source>
        <translation>Gestufte Vorschau</translation>
    </message>
</context>
<context>
    <name>keyloom::Viewport</name>
    <message>
        <source>Viewport</source>
        <translation>Ansichtsfenster</translation>
    </message>
    <message>
        <source>The pose was not keyed, so it is gone. Undo and then Redo bring it back.</source>
        <translation>Die Pose hatte keinen Keyframe und ist daher verloren. „Rückgängig“ und dann „Wiederholen“ holen sie zurück.</translation>
    </message>
    <message>
        <source>Select something first.</source>
        <translation>Wählen Sie zuerst etwas aus.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Import pictures in the Assets panel and drag them here, or drop image files here.</source>
        <translation>Importieren Sie Bilder im Panel „Assets“ und ziehen Sie sie hierher, oder legen Sie Bilddateien hier ab.</translation>
    </message>
    <message>
        <source>Open an animated file from the File menu, or drop one here.
To start from nothing, use Add.</source>
        <translation>Öffnen Sie eine animierte Datei über das Menü „Datei“ oder legen Sie eine hier ab.
Um leer zu beginnen, nutzen Sie „Hinzufügen“.</translation>
    </message>
</context>
<context>
    <name>keyloom::ViewportPanel</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>The viewport needs OpenGL 3.3, which this system does not offer.
Curves, saving and export still work.</source>
        <translation>Das Ansichtsfenster erfordert OpenGL 3.3, das dieses System nicht bietet.
Kurven, Speichern und Export funktionieren weiterhin.</translation>
    </message>
    <message>
        <source>Level of detail</source>
        <translation>Detailstufe</translation>
    </message>
    <message>
        <source>Detail from %1 to %2 m</source>
        <translation>Detail von %1 bis %2 m</translation>
    </message>
</context>
<context>
    <name>keyloom::WindowKeymap</name>
    <message>
        <source>Your stored keys were not used: %1.</source>
        <translation>Ihre gespeicherte Tastenbelegung wurde nicht verwendet: %1.</translation>
    </message>
    <message>
        <source>there is no preset named &apos;%1&apos;</source>
        <translation>es gibt keine Vorgabe namens &apos;%1&apos;</translation>
    </message>
</context>
</TS>
