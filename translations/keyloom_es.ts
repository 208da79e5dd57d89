<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. No native speaker has reviewed it. -->
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>keyloom::AssetsPanel</name>
    <message>
        <source>Drop images or a TexturePacker atlas here, then drag them into the viewport.</source>
        <translation>Suelte aquí imágenes o un atlas de TexturePacker y luego arrástrelos a la vista.</translation>
    </message>
    <message>
        <source>Import Art...</source>
        <translation>Importar arte...</translation>
    </message>
    <message>
        <source>Pic&amp;tures</source>
        <translation>Dibu&amp;jos</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Dibujos</translation>
    </message>
    <message>
        <source>Drag a picture into the viewport, or double-click it, to make a sprite. Right-click for more.</source>
        <translation>Arrastre un dibujo a la vista, o haga doble clic en él, para crear un sprite. Clic derecho para más opciones.</translation>
    </message>
    <message>
        <source>Define &amp;Frames...</source>
        <translation>Definir &amp;cuadros...</translation>
    </message>
    <message>
        <source>S&amp;wap on Click</source>
        <translation>Sus&amp;tituir al hacer clic</translation>
    </message>
    <message>
        <source>Select a sprite, then click the picture that it should show from the playhead on.</source>
        <translation>Seleccione un sprite y haga clic en el dibujo que deba mostrar a partir del cursor de tiempo.</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Sustituir</translation>
    </message>
    <message>
        <source>While this is on, clicking a picture swaps it in for the selected sprite, at the playhead</source>
        <translation>Si está activo, el dibujo en que haga clic sustituye al del sprite seleccionado, en el cursor de tiempo</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>Imágenes (%1)</translation>
    </message>
    <message>
        <source>Images and atlases (*.json %1)</source>
        <translation>Imágenes y atlas (*.json %1)</translation>
    </message>
    <message>
        <source>Replace Image</source>
        <translation>Reemplazar imagen</translation>
    </message>
    <message>
        <source>Import Art</source>
        <translation>Importar arte</translation>
    </message>
    <message>
        <source>Define Frames</source>
        <translation>Definir cuadros</translation>
    </message>
    <message>
        <source>Some art could not be read.</source>
        <translation>No se pudo leer parte del arte.</translation>
    </message>
    <message>
        <source>Pixel Art</source>
        <translation>Pixel art</translation>
    </message>
</context>
<context>
    <name>keyloom::Autosave</name>
    <message>
        <source>this folder cannot be written</source>
        <translation>no se puede escribir en esta carpeta</translation>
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
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Part, and all below it</source>
        <translation>Pieza y descendientes</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>Primer fotograma</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>Último fotograma</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Mantener</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>Extender</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Bucle</translation>
    </message>
    <message>
        <source>Whole scene</source>
        <translation>Toda la escena</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number</source>
        <translation>&apos;%1&apos; no es un número</translation>
    </message>
    <message>
        <source>Extrapolation</source>
        <translation>Extrapolación</translation>
    </message>
</context>
<context>
    <name>keyloom::BindingPanel</name>
    <message>
        <source>Bindings</source>
        <translation>Vínculos</translation>
    </message>
    <message>
        <source>Bindings are for clips that play over time, and this scene has none.</source>
        <translation>Los vínculos son para clips que se reproducen en el tiempo, y esta escena no tiene ninguno.</translation>
    </message>
    <message>
        <source>A binding lets a dataref drive a clip in X-Plane. Move its slider under Controls to preview it.</source>
        <translation>Un vínculo permite que un dataref accione un clip en X-Plane. Mueva su deslizador en Controles para previsualizarlo.</translation>
    </message>
    <message>
        <source>Not changed. %1</source>
        <translation>Sin cambios. %1</translation>
    </message>
</context>
<context>
    <name>keyloom::BodyDiagram</name>
    <message>
        <source>Body diagram</source>
        <translation>Diagrama del cuerpo</translation>
    </message>
    <message>
        <source>Green: both have it. Grey: only one. Red: it is needed, and missing.</source>
        <translation>Verde: ambos lo tienen. Gris: solo uno. Rojo: hace falta y no está.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
</context>
<context>
    <name>keyloom::CameraSection</name>
    <message>
        <source>Lens</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Width over height</source>
        <translation>Ancho entre alto</translation>
    </message>
    <message>
        <source>Near, m</source>
        <translation>Cerca, m</translation>
    </message>
    <message>
        <source>Far, m</source>
        <translation>Lejos, m</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>0 sets no limit</source>
        <translation>0 no pone límite</translation>
    </message>
    <message>
        <source>Key the lens at the playhead</source>
        <translation>Poner una clave al objetivo en el cursor de tiempo</translation>
    </message>
    <message>
        <source>Height, m</source>
        <translation>Alto, m</translation>
    </message>
    <message>
        <source>Lens, mm</source>
        <translation>Focal, mm</translation>
    </message>
</context>
<context>
    <name>keyloom::ChannelList</name>
    <message>
        <source>Hide or show</source>
        <translation>Ocultar o mostrar</translation>
    </message>
    <message>
        <source>Lock against edits</source>
        <translation>Bloquear la edición</translation>
    </message>
    <message>
        <source>Mute: no effect on the pose, and not exported</source>
        <translation>Silenciar: no afecta a la pose ni se exporta</translation>
    </message>
    <message>
        <source>Solo: show only soloed channels</source>
        <translation>Aislar: mostrar solo los canales aislados</translation>
    </message>
    <message>
        <source>Pin: keep listed whatever is selected</source>
        <translation>Fijar: mantener en la lista con cualquier selección</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Canales</translation>
    </message>
    <message>
        <source>Click a channel to show it alone, and Ctrl+click to add others. Click Summary to show all. Double-click selects a row&apos;s keys.</source>
        <translation>Haga clic en un canal para verlo solo, y Ctrl+clic para añadir otros. Haga clic en Resumen para verlos todos. Doble clic selecciona las claves de una fila.</translation>
    </message>
</context>
<context>
    <name>keyloom::ChannelRow</name>
    <message>
        <source>Key these values at the playhead, on all that is selected</source>
        <translation>Poner claves con estos valores en el cursor de tiempo, en todo lo seleccionado</translation>
    </message>
    <message>
        <source>Insert Keys</source>
        <translation>Insertar claves</translation>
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
        <translation>Rango</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Bucle</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Driven by a control</source>
        <translation>Accionado por un control</translation>
    </message>
    <message>
        <source>In a loop, the first frame follows the last, and each curve runs round from its last key to its first.</source>
        <translation>En un bucle, el primer fotograma sigue al último, y cada curva enlaza su última clave con la primera.</translation>
    </message>
    <message>
        <source>%1 s at %2 fps</source>
        <translation>%1 s a %2 fps</translation>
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
        <translation>Esta escena no tiene clips. Añada uno o impórtelo de otro archivo.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Leyendo %1</translation>
    </message>
    <message>
        <source>Re&amp;target...</source>
        <translation>&amp;Transferir...</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search the clips</source>
        <translation>Buscar en los clips</translation>
    </message>
    <message>
        <source>Retarget a Clip from a File</source>
        <translation>Transferir un clip de un archivo</translation>
    </message>
</context>
<context>
    <name>keyloom::CockpitTable</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search the parts</source>
        <translation>Buscar piezas</translation>
    </message>
    <message>
        <source>Still parts too</source>
        <translation>También fijas</translation>
    </message>
    <message>
        <source>Also list the parts that neither move nor can be clicked</source>
        <translation>Listar también las piezas que no se mueven ni admiten clic</translation>
    </message>
    <message>
        <source>Fill Down</source>
        <translation>Rellenar hacia abajo</translation>
    </message>
    <message>
        <source>Fill, Counting Up</source>
        <translation>Rellenar en serie</translation>
    </message>
    <message>
        <source>Clear Cells</source>
        <translation>Vaciar celdas</translation>
    </message>
    <message>
        <source>Cockpit parts</source>
        <translation>Piezas de cabina</translation>
    </message>
    <message>
        <source>What you type goes into every selected cell of the column. {name} stands for each part&apos;s name.</source>
        <translation>Lo que escriba irá a todas las celdas seleccionadas de la columna. {name} representa el nombre de cada pieza.</translation>
    </message>
    <message>
        <source>Select a cell together with those below it that should take its value.</source>
        <translation>Seleccione una celda junto con las de debajo que deban tomar su valor.</translation>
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
        <translation>Paleta de comandos</translation>
    </message>
    <message>
        <source>Search the commands</source>
        <translation>Buscar comandos</translation>
    </message>
    <message>
        <source>Type a few words of a command</source>
        <translation>Escriba algunas palabras de un comando</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>No command has those words.</source>
        <translation>Ningún comando tiene esas palabras.</translation>
    </message>
</context>
<context>
    <name>keyloom::ComparePage</name>
    <message>
        <source>Motion only</source>
        <translation>Solo movimiento</translation>
    </message>
    <message>
        <source>&amp;Side by Side</source>
        <translation>&amp;Lado a lado</translation>
    </message>
    <message>
        <source>&amp;Overlay</source>
        <translation>&amp;Superponer</translation>
    </message>
    <message>
        <source>&amp;Heat Map</source>
        <translation>&amp;Mapa de calor</translation>
    </message>
    <message>
        <source>&amp;Isolate</source>
        <translation>&amp;Aislar</translation>
    </message>
    <message>
        <source>&amp;Frame the Difference</source>
        <translation>&amp;Encuadrar la diferencia</translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translation>Encuadrar &amp;todo</translation>
    </message>
    <message>
        <source>S&amp;wap A and B</source>
        <translation>In&amp;tercambiar A y B</translation>
    </message>
    <message>
        <source>Read &amp;Both Again</source>
        <translation>&amp;Releer ambos</translation>
    </message>
    <message>
        <source>Save &amp;Report...</source>
        <translation>Guardar &amp;informe...</translation>
    </message>
    <message>
        <source>Bindings</source>
        <translation>Vínculos</translation>
    </message>
    <message>
        <source>Bind CONTROL:FROM:TO</source>
        <translation>Vincular CONTROL:DESDE:HASTA</translation>
    </message>
    <message>
        <source>Pairs the clip of one file with a control of the other, as --bind does. Put a semicolon between several.</source>
        <translation>Empareja el clip de un archivo con un control del otro, como hace --bind. Separe varios con punto y coma.</translation>
    </message>
    <message>
        <source>Compare only where vertices and lights are, and whether they show</source>
        <translation>Comparar solo dónde están los vértices y las luces, y si se ven</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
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
        <translation>Comparando...</translation>
    </message>
    <message>
        <source>Choose a file on the left to see how it differs.</source>
        <translation>Elija un archivo a la izquierda para ver en qué difiere.</translation>
    </message>
    <message>
        <source>See how two files differ in what is seen, whatever their formats.
Drop two files or two folders on the window, or choose:</source>
        <translation>Vea las diferencias visibles entre dos archivos, sea cual sea su formato.
Suelte dos archivos o dos carpetas en la ventana, o elija:</translation>
    </message>
    <message>
        <source>Save Report</source>
        <translation>Guardar informe</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Página web (*.html)</translation>
    </message>
    <message>
        <source>&amp;Copy as Text</source>
        <translation>&amp;Copiar como texto</translation>
    </message>
</context>
<context>
    <name>keyloom::CompareSession</name>
    <message>
        <source>Your edits</source>
        <translation>Sus cambios</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Comparando</translation>
    </message>
    <message>
        <source>the remaining files</source>
        <translation>los archivos restantes</translation>
    </message>
    <message>
        <source>Comparing folders</source>
        <translation>Comparando carpetas</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Escribiendo el informe</translation>
    </message>
    <message>
        <source>Wrote the report %1.</source>
        <translation>Se escribió el informe %1.</translation>
    </message>
</context>
<context>
    <name>keyloom::CompareStage</name>
    <message>
        <source>Picture of A</source>
        <translation>Imagen de A</translation>
    </message>
    <message>
        <source>Picture of B</source>
        <translation>Imagen de B</translation>
    </message>
    <message>
        <source>Pictures need OpenGL 3.3, which this system does not offer.</source>
        <translation>Las imágenes requieren OpenGL 3.3, que este sistema no ofrece.</translation>
    </message>
    <message>
        <source>%1, see-through</source>
        <translation>%1, translúcido</translation>
    </message>
    <message>
        <source>Distance from A; grey is the same</source>
        <translation>Distancia a A; gris es igual</translation>
    </message>
</context>
<context>
    <name>keyloom::CompareTimeline</name>
    <message>
        <source>Frame or value</source>
        <translation>Fotograma o valor</translation>
    </message>
    <message>
        <source>Distance along the clip or control</source>
        <translation>Distancia a lo largo del clip o control</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Clip or control</source>
        <translation>Clip o control</translation>
    </message>
    <message>
        <source>The clip or control that the playhead moves; the others keep their values</source>
        <translation>El clip o control que se mueve con el cursor de tiempo; los demás conservan sus valores</translation>
    </message>
    <message>
        <source>Reset All Controls</source>
        <translation>Restablecer todos los controles</translation>
    </message>
    <message>
        <source>The largest distance over all parts; the dashes are the tolerance</source>
        <translation>La mayor distancia entre todas las piezas; la línea discontinua es la tolerancia</translation>
    </message>
    <message>
        <source>Clip &apos;%1&apos;</source>
        <translation>Clip &apos;%1&apos;</translation>
    </message>
    <message>
        <source>%1: up to %2</source>
        <translation>%1: hasta %2</translation>
    </message>
    <message>
        <source>Neither file has anything that moves.</source>
        <translation>Ninguno de los archivos tiene nada que se mueva.</translation>
    </message>
</context>
<context>
    <name>keyloom::ConstraintForm</name>
    <message>
        <source>Remove this constraint</source>
        <translation>Quitar esta restricción</translation>
    </message>
    <message>
        <source>FK 0, IK 1</source>
        <translation>FK 0, IK 1</translation>
    </message>
    <message>
        <source>Influence</source>
        <translation>Influencia</translation>
    </message>
    <message>
        <source>Aim axis</source>
        <translation>Eje de mira</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>Eje vertical</translation>
    </message>
    <message>
        <source>Keep upright</source>
        <translation>Mantener erguido</translation>
    </message>
    <message>
        <source>Key this at the playhead</source>
        <translation>Poner una clave en el cursor de tiempo</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Targets and weights</source>
        <translation>Objetivos y pesos</translation>
    </message>
    <message>
        <source>Add the other selected nodes as targets</source>
        <translation>Añadir los demás nodos seleccionados como objetivos</translation>
    </message>
    <message>
        <source>Remove this target</source>
        <translation>Quitar este objetivo</translation>
    </message>
    <message>
        <source>The world</source>
        <translation>El mundo</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Eliminado</translation>
    </message>
    <message>
        <source>Make the other selected node the pole</source>
        <translation>Usar el otro nodo seleccionado como polo</translation>
    </message>
    <message>
        <source>Select the pole, and then with Shift this node.</source>
        <translation>Seleccione el polo y luego, con Mayús, este nodo.</translation>
    </message>
    <message>
        <source>Use no pole</source>
        <translation>No usar polo</translation>
    </message>
    <message>
        <source>No pole</source>
        <translation>Sin polo</translation>
    </message>
    <message>
        <source>Pole: %1</source>
        <translation>Polo: %1</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Desplazamiento</translation>
    </message>
    <message>
        <source>Keep Own Pose</source>
        <translation>Conservar su pose</translation>
    </message>
    <message>
        <source>Snap to Target</source>
        <translation>Ajustar al objetivo</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Huesos</translation>
    </message>
    <message>
        <source>Soft reach, %</source>
        <translation>Alcance suave, %</translation>
    </message>
    <message>
        <source>The end turns with the goal</source>
        <translation>El extremo gira con la meta</translation>
    </message>
    <message>
        <source>To IK Here</source>
        <translation>A IK aquí</translation>
    </message>
    <message>
        <source>To FK Here</source>
        <translation>A FK aquí</translation>
    </message>
    <message>
        <source>The limb falls short by %1.</source>
        <translation>A la extremidad le faltan %1.</translation>
    </message>
    <message>
        <source>Mend Switches</source>
        <translation>Reparar cambios</translation>
    </message>
    <message>
        <source>The switch at %1 jumps by %2.</source>
        <translation>El cambio en %1 salta %2.</translation>
    </message>
</context>
<context>
    <name>keyloom::ControlList</name>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Drag a slider, click its value to type one, or press its button to sweep it. Click a name to edit its curves.</source>
        <translation>Arrastre un deslizador, haga clic en su valor para escribir otro o pulse su botón para recorrerlo. Haga clic en un nombre para editar sus curvas.</translation>
    </message>
</context>
<context>
    <name>keyloom::ControlPanel</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search the controls</source>
        <translation>Buscar controles</translation>
    </message>
    <message>
        <source>Of the selection</source>
        <translation>De la selección</translation>
    </message>
    <message>
        <source>While something is selected, list only the controls that move, hide or show it</source>
        <translation>Si hay algo seleccionado, listar solo los controles que lo mueven, ocultan o muestran</translation>
    </message>
    <message>
        <source>%1 of %2 controls</source>
        <translation>%1 de %2 controles</translation>
    </message>
</context>
<context>
    <name>keyloom::ControlSection</name>
    <message>
        <source>Moved by</source>
        <translation>Movido por</translation>
    </message>
    <message>
        <source>Hidden and shown by</source>
        <translation>Ocultado y mostrado por</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>Añadir una regla</translation>
    </message>
    <message>
        <source>Dataref</source>
        <translation>Dataref</translation>
    </message>
    <message>
        <source>Loop period; 0 for none</source>
        <translation>Periodo del bucle; 0 si no hay</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Bucle</translation>
    </message>
    <message>
        <source>Hide or show</source>
        <translation>Ocultar o mostrar</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation>Quitar esta regla</translation>
    </message>
    <message>
        <source>from</source>
        <translation>de</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Add Visibility Rule</source>
        <translation>Añadir regla de visibilidad</translation>
    </message>
</context>
<context>
    <name>keyloom::CurveCanvas</name>
    <message>
        <source>Curves</source>
        <translation>Curvas</translation>
    </message>
</context>
<context>
    <name>keyloom::DetailsPanel</name>
    <message>
        <source>Details of</source>
        <translation>Detalles de</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Texture preview</source>
        <translation>Vista previa de la textura</translation>
    </message>
    <message>
        <source>Click a part in the viewport or in the outliner.</source>
        <translation>Haga clic en una pieza en la vista o en el listado.</translation>
    </message>
    <message>
        <source>Open a file to see what it holds.</source>
        <translation>Abra un archivo para ver qué contiene.</translation>
    </message>
    <message>
        <source>And %1 more</source>
        <translation>Y %1 más</translation>
    </message>
    <message>
        <source>The texture was not found.</source>
        <translation>No se encontró la textura.</translation>
    </message>
    <message>
        <source>Reading the texture</source>
        <translation>Leyendo la textura</translation>
    </message>
    <message>
        <source>The texture cannot be shown.</source>
        <translation>No se puede mostrar la textura.</translation>
    </message>
</context>
<context>
    <name>keyloom::DetentTable</name>
    <message>
        <source>Detents</source>
        <translation>Retenes</translation>
    </message>
    <message>
        <source>Add a detent</source>
        <translation>Añadir un retén</translation>
    </message>
    <message>
        <source>Remove the detent</source>
        <translation>Quitar el retén</translation>
    </message>
</context>
<context>
    <name>keyloom::DirectiveFields</name>
    <message>
        <source>Choose an image. It is exported under its own name.</source>
        <translation>Elija una imagen. Se exporta con su propio nombre.</translation>
    </message>
</context>
<context>
    <name>keyloom::Document</name>
    <message>
        <source>the drag manipulators of %1 are now stale: they still describe the motion from before it was edited</source>
        <translation>los manipuladores de arrastre de %1 quedaron desactualizados: aún describen el movimiento anterior a la edición</translation>
    </message>
    <message>
        <source>The scene changed meanwhile, so &apos;%1&apos; was not done. Try it again.</source>
        <translation>La escena cambió entretanto, así que no se hizo &apos;%1&apos;. Inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>That will follow once &apos;%1&apos; has ended.</source>
        <translation>Se hará en cuanto termine &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>That was not done, because &apos;%1&apos; is still running. Wait for it, or cancel it.</source>
        <translation>No se hizo porque &apos;%1&apos; sigue en curso. Espere a que termine o cancélelo.</translation>
    </message>
    <message>
        <source>%1 Requests that waited for it were dropped: %2.</source>
        <translation>%1 Se descartaron las peticiones que esperaban: %2.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Cancelado. No se ha cambiado nada.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was closed without being applied.</source>
        <translation>&apos;%1&apos; se cerró sin aplicarse.</translation>
    </message>
</context>
<context>
    <name>keyloom::DopeSheet</name>
    <message>
        <source>Dope sheet</source>
        <translation>Planilla de tiempos</translation>
    </message>
</context>
<context>
    <name>keyloom::DrawOrderPanel</name>
    <message>
        <source>As in Studio, this file&apos;s sort keys do not change the order.</source>
        <translation>Como en Studio, las claves de orden de este archivo no cambian el orden.</translation>
    </message>
    <message>
        <source>Play Sort Keys</source>
        <translation>Reproducir claves de orden</translation>
    </message>
    <message>
        <source>Draw Order</source>
        <translation>Orden de dibujo</translation>
    </message>
    <message>
        <source>The front is at the top. Drag a sprite, or press ] or [; with Auto Key that sets a key.</source>
        <translation>El frente está arriba. Arrastre un sprite o pulse ] o [; con claves automáticas se pone una clave.</translation>
    </message>
</context>
<context>
    <name>keyloom::EditorContext</name>
    <message>
        <source>%1, at %2</source>
        <translation>%1, en %2</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <translation>%1, de %2 a %3</translation>
    </message>
</context>
<context>
    <name>keyloom::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>Export report</source>
        <translation>Informe de exportación</translation>
    </message>
    <message>
        <source>Show the &amp;Comparison</source>
        <translation>Mostrar la &amp;comparación</translation>
    </message>
    <message>
        <source>See the scene beside what the file reads back as</source>
        <translation>Ver la escena junto a lo que se obtiene al releer el archivo</translation>
    </message>
    <message>
        <source>What this export keeps</source>
        <translation>Qué conserva esta exportación</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Elija un archivo</translation>
    </message>
    <message>
        <source>Only if all motion is kept within the tolerance</source>
        <translation>Solo si todo el movimiento queda dentro de la tolerancia</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>F&amp;ormato</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>C&amp;lip</source>
        <translation>C&amp;lip</translation>
    </message>
    <message>
        <source>&amp;Tolerance, in pixels</source>
        <translation>&amp;Tolerancia, en píxeles</translation>
    </message>
    <message>
        <source>&amp;Tolerance, in mm</source>
        <translation>&amp;Tolerancia, en mm</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>Exportar a</translation>
    </message>
    <message>
        <source>choose a file name in a folder that exists</source>
        <translation>elija un nombre de archivo en una carpeta que exista</translation>
    </message>
    <message>
        <source>the tolerance must be a number, at least %1</source>
        <translation>la tolerancia debe ser un número, como mínimo %1</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Midiendo</translation>
    </message>
    <message>
        <source>Writes %1</source>
        <translation>Escribe %1</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>No se exportó nada.</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>Guardando %1</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>tick at least one clip</source>
        <translation>marque al menos un clip</translation>
    </message>
    <message>
        <source>Clips written: %1</source>
        <translation>Clips escritos: %1</translation>
    </message>
</context>
<context>
    <name>keyloom::FileCommands</name>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>The project cannot be saved.</source>
        <translation>No se puede guardar el proyecto.</translation>
    </message>
    <message>
        <source>the project plugin is missing; install Keyloom again</source>
        <translation>falta el complemento de proyectos; vuelva a instalar Keyloom</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>Guardar proyecto</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>Guardando %1</translation>
    </message>
    <message>
        <source>The project was not saved.</source>
        <translation>No se guardó el proyecto.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>Exported %1. %2</source>
        <translation>Se exportó %1. %2</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animación</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>Abriendo %1</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>No se pudo abrir %1.</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 archivos</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Reloading %1</source>
        <translation>Recargando %1</translation>
    </message>
    <message>
        <source>Reloaded %1.</source>
        <translation>Se recargó %1.</translation>
    </message>
    <message>
        <source>a project&apos;s name must end in .%1; other formats are in File &gt; Export</source>
        <translation>el nombre de un proyecto debe terminar en .%1; los demás formatos están en Archivo &gt; Exportar</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
</context>
<context>
    <name>keyloom::FileSection</name>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>None is open.</source>
        <translation>No hay ninguno abierto.</translation>
    </message>
</context>
<context>
    <name>keyloom::FindingDetails</name>
    <message>
        <source>Both curves</source>
        <translation>Ambas curvas</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Curva</translation>
    </message>
    <message>
        <source>Source of A</source>
        <translation>Fuente de A</translation>
    </message>
    <message>
        <source>Source of B</source>
        <translation>Fuente de B</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
    <message>
        <source>This difference does not depend on time or on a control.</source>
        <translation>Esta diferencia no depende del tiempo ni de un control.</translation>
    </message>
    <message>
        <source>Choose a difference to see both curves.</source>
        <translation>Elija una diferencia para ver ambas curvas.</translation>
    </message>
    <message>
        <source>The playhead is on another input. Click the difference to go back to its own.</source>
        <translation>El cursor de tiempo está en otra entrada. Haga clic en la diferencia para volver a la que le corresponde.</translation>
    </message>
</context>
<context>
    <name>keyloom::FindingList</name>
    <message>
        <source>Differences</source>
        <translation>Diferencias</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not listed</source>
        <translation>Sin listar</translation>
    </message>
    <message>
        <source>Save a report to see the other %1 differences</source>
        <translation>Guarde un informe para ver las otras %1 diferencias</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>Sin comparar</translation>
    </message>
    <message>
        <source>in %1, %2</source>
        <translation>en %1, %2</translation>
    </message>
    <message>
        <source>Written differently, to no effect</source>
        <translation>Escrito de otro modo, sin efecto</translation>
    </message>
    <message>
        <source>Warnings from reading</source>
        <translation>Advertencias de lectura</translation>
    </message>
</context>
<context>
    <name>keyloom::FolderList</name>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>%1 off</source>
        <translation>difiere en %1</translation>
    </message>
    <message>
        <source>Comparing. Files done: %1.</source>
        <translation>Comparando. Archivos terminados: %1.</translation>
    </message>
</context>
<context>
    <name>keyloom::FolderPanel</name>
    <message>
        <source>Choose Check Folder to check every file in it, with the rules of the Problems panel.</source>
        <translation>Elija Comprobar carpeta para comprobar todos sus archivos con las reglas del panel Problemas.</translation>
    </message>
    <message>
        <source>Check &amp;Folder...</source>
        <translation>Comprobar &amp;carpeta...</translation>
    </message>
    <message>
        <source>Check Folder</source>
        <translation>Comprobar carpeta</translation>
    </message>
    <message>
        <source>Check Folder Again</source>
        <translation>Volver a comprobar la carpeta</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Save Folder Report...</source>
        <translation>Guardar informe de carpeta...</translation>
    </message>
    <message>
        <source>Save Report</source>
        <translation>Guardar informe</translation>
    </message>
    <message>
        <source>Checking...</source>
        <translation>Comprobando...</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Detenido.</translation>
    </message>
    <message>
        <source>Checked files</source>
        <translation>Archivos comprobados</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Advertencias</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Sugerencias</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Huesos</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triángulos</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>Comprobando %1</translation>
    </message>
    <message>
        <source>Not checked.</source>
        <translation>Sin comprobar.</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>No aprobado</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Aprobado</translation>
    </message>
    <message>
        <source>Double-click to open %1</source>
        <translation>Haga doble clic para abrir %1</translation>
    </message>
    <message>
        <source>No problems were found in this file.</source>
        <translation>No se encontraron problemas en este archivo.</translation>
    </message>
    <message>
        <source>Save Folder Report</source>
        <translation>Guardar informe de carpeta</translation>
    </message>
    <message>
        <source>Web page (*.html);;Table (*.csv)</source>
        <translation>Página web (*.html);;Tabla (*.csv)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
</context>
<context>
    <name>keyloom::FrameCanvas</name>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
</context>
<context>
    <name>keyloom::FramesDialog</name>
    <message>
        <source>Lies &amp;turned clockwise</source>
        <translation>&amp;Girado en sentido horario</translation>
    </message>
    <message>
        <source>Frames of %1</source>
        <translation>Cuadros de %1</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Cuadro</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>&amp;Izquierda</translation>
    </message>
    <message>
        <source>To&amp;p</source>
        <translation>A&amp;rriba</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>Anc&amp;ho</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>A&amp;lto</translation>
    </message>
    <message>
        <source>&amp;Remove Frame</source>
        <translation>&amp;Quitar cuadro</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>&amp;Add These Frames</source>
        <translation>&amp;Añadir estos cuadros</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>&amp;Columnas</translation>
    </message>
    <message>
        <source>Row&amp;s</source>
        <translation>&amp;Filas</translation>
    </message>
    <message>
        <source>Drag on the sheet to add a frame. Click a frame to change it.</source>
        <translation>Arrastre sobre la hoja para añadir un cuadro. Haga clic en un cuadro para cambiarlo.</translation>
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
        <translation>El historial como Python</translation>
    </message>
    <message>
        <source>Copy the History as Python</source>
        <translation>Copiar el historial como Python</translation>
    </message>
    <message>
        <source>Save the History as a Script...</source>
        <translation>Guardar el historial como script...</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Save...</source>
        <translation>Guardar...</translation>
    </message>
    <message>
        <source>Save the History as a Script</source>
        <translation>Guardar el historial como script</translation>
    </message>
    <message>
        <source>Python (*.py)</source>
        <translation>Python (*.py)</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Se escribió %1</translation>
    </message>
</context>
<context>
    <name>keyloom::KeyCanvas</name>
    <message>
        <source>Open a file, or add something to the scene, to see its keys.</source>
        <translation>Abra un archivo, o añada algo a la escena, para ver sus claves.</translation>
    </message>
    <message>
        <source>These channels are hidden. Click an eye in the list to show one.</source>
        <translation>Estos canales están ocultos. Haga clic en un ojo de la lista para mostrar uno.</translation>
    </message>
    <message>
        <source>No channel matches the search.</source>
        <translation>Ningún canal coincide con la búsqueda.</translation>
    </message>
    <message>
        <source>Select a bone or an object to see its keys.</source>
        <translation>Seleccione un hueso o un objeto para ver sus claves.</translation>
    </message>
    <message>
        <source>%1 does not move the selection. Choose Keys &gt; Insert Keys to key it.</source>
        <translation>%1 no mueve la selección. Elija Claves &gt; Insertar claves para animarla.</translation>
    </message>
    <message>
        <source>The selection has no keys in this clip. Choose Keys &gt; Insert Keys to key it.</source>
        <translation>La selección no tiene claves en este clip. Elija Claves &gt; Insertar claves para animarla.</translation>
    </message>
    <message>
        <source>The selection has no keys on this layer. Choose Keys &gt; Insert Keys to key it.</source>
        <translation>La selección no tiene claves en esta capa. Elija Claves &gt; Insertar claves para animarla.</translation>
    </message>
    <message>
        <source>Point at a curve or a row to insert a key on it.</source>
        <translation>Apunte a una curva o a una fila para insertarle una clave.</translation>
    </message>
</context>
<context>
    <name>keyloom::KeyEditors</name>
    <message>
        <source>&amp;Keys</source>
        <translation>Clave&amp;s</translation>
    </message>
    <message>
        <source>&amp;Curves</source>
        <translation>&amp;Curvas</translation>
    </message>
    <message>
        <source>Search the channels</source>
        <translation>Buscar en los canales</translation>
    </message>
    <message>
        <source>Search channels</source>
        <translation>Buscar canales</translation>
    </message>
</context>
<context>
    <name>keyloom::KeySection</name>
    <message>
        <source>Breakdown</source>
        <translation>Intermedia</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>%1 handle</source>
        <translation>Asa %1</translation>
    </message>
    <message>
        <source>%1: position</source>
        <translation>%1: posición</translation>
    </message>
    <message>
        <source>%1: value</source>
        <translation>%1: valor</translation>
    </message>
    <message>
        <source>%1: type</source>
        <translation>%1: tipo</translation>
    </message>
    <message>
        <source>Interpolation to the next key</source>
        <translation>Interpolación hasta la clave siguiente</translation>
    </message>
    <message>
        <source>Key of %1</source>
        <translation>Clave de %1</translation>
    </message>
    <message>
        <source>First of %L1 keys, on %2</source>
        <translation>Primera de %L1 claves, en %2</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Cuadro</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Control</translation>
    </message>
</context>
<context>
    <name>keyloom::KeyStrip</name>
    <message>
        <source>By %1. Escape cancels.</source>
        <translation>En %1. Esc cancela.</translation>
    </message>
    <message>
        <source>Click a key, or Shift+drag over several. Drag to move them; with Ctrl, to copy; with Ctrl+Shift, to ripple. The arrows at the ends scale.</source>
        <translation>Haga clic en una clave o arrastre con Mayús sobre varias. Arrastre para moverlas; con Ctrl, para copiarlas; con Ctrl+Mayús, para desplazar las siguientes. Las flechas de los extremos escalan.</translation>
    </message>
</context>
<context>
    <name>keyloom::KeymapDialog</name>
    <message>
        <source>Keys and Mouse</source>
        <translation>Teclas y ratón</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preajuste</translation>
    </message>
    <message>
        <source>Search the commands</source>
        <translation>Buscar comandos</translation>
    </message>
    <message>
        <source>Search by command, menu or key</source>
        <translation>Buscar por comando, menú o tecla</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Atajos</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Nueva tecla</translation>
    </message>
    <message>
        <source>New mouse button</source>
        <translation>Nuevo botón del ratón</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Import...</source>
        <translation>Importar...</translation>
    </message>
    <message>
        <source>Export...</source>
        <translation>Exportar...</translation>
    </message>
    <message>
        <source>Restore All</source>
        <translation>Restaurar todo</translation>
    </message>
    <message>
        <source>Forget all of your changes to the keys and the mouse?</source>
        <translation>¿Descartar todos sus cambios en las teclas y el ratón?</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Mouse, in Curves and Dope Sheet</source>
        <translation>Ratón, en Curvas y Planilla de tiempos</translation>
    </message>
    <message>
        <source>Shift, Ctrl or Alt</source>
        <translation>Shift, Ctrl o Alt</translation>
    </message>
    <message>
        <source>Such as Alt+Middle, or K+Left</source>
        <translation>Por ejemplo, Alt+Middle o K+Left</translation>
    </message>
    <message>
        <source>Type the buttons, then press Replace or Add.</source>
        <translation>Escriba los botones y pulse Reemplazar o Añadir.</translation>
    </message>
    <message>
        <source>Pick a command, press its new key, then press Replace or Add. Your changes show in bold.</source>
        <translation>Elija un comando, pulse su nueva tecla y luego Reemplazar o Añadir. Sus cambios aparecen en negrita.</translation>
    </message>
    <message>
        <source>Nothing was changed: %1.</source>
        <translation>No se cambió nada: %1.</translation>
    </message>
    <message>
        <source>Click the field and press the new key first.</source>
        <translation>Primero haga clic en el campo y pulse la nueva tecla.</translation>
    </message>
    <message>
        <source>The key was taken from &quot;%1&quot;.</source>
        <translation>Se le quitó la tecla a &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the key too; the command of the panel under the pointer comes first.</source>
        <translation>&quot;%1&quot; también usa esa tecla; tiene prioridad el comando del panel bajo el puntero.</translation>
    </message>
    <message>
        <source>Import Keymap</source>
        <translation>Importar mapa de teclas</translation>
    </message>
    <message>
        <source>Keymaps (*.json)</source>
        <translation>Mapas de teclas (*.json)</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>Se importó %1.</translation>
    </message>
    <message>
        <source>Export Keymap</source>
        <translation>Exportar mapa de teclas</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>Se exportó %1.</translation>
    </message>
    <message>
        <source>A keymap&apos;s name must end in .json.</source>
        <translation>El nombre de un mapa de teclas debe terminar en .json.</translation>
    </message>
</context>
<context>
    <name>keyloom::LayerPanel</name>
    <message>
        <source>La&amp;yers</source>
        <translation>Ca&amp;pas</translation>
    </message>
    <message>
        <source>Weight in percent</source>
        <translation>Peso en porcentaje</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Key the weight at the playhead</source>
        <translation>Poner una clave al peso en el cursor de tiempo</translation>
    </message>
    <message>
        <source>Mas&amp;k</source>
        <translation>Más&amp;cara</translation>
    </message>
    <message>
        <source>&amp;Select Its Nodes</source>
        <translation>&amp;Seleccionar sus nodos</translation>
    </message>
    <message>
        <source>Re&amp;name Layer</source>
        <translation>Re&amp;nombrar capa</translation>
    </message>
    <message>
        <source>Mu&amp;ted</source>
        <translation>Silencia&amp;da</translation>
    </message>
    <message>
        <source>&amp;Solo</source>
        <translation>&amp;Aislar</translation>
    </message>
    <message>
        <source>&amp;Locked</source>
        <translation>B&amp;loqueada</translation>
    </message>
    <message>
        <source>O&amp;verrides What Is Below</source>
        <translation>S&amp;ustituye lo de abajo</translation>
    </message>
    <message>
        <source>Blends &amp;Whole Rotations</source>
        <translation>Mezcla &amp;rotaciones enteras</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Base, from the strips</source>
        <translation>Base, de las tiras</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>Aditivo</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Anular</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>%1. Nodes in its mask: %2</source>
        <translation>%1. Nodos en su máscara: %2</translation>
    </message>
    <message>
        <source>Mute: the layer does not play</source>
        <translation>Silenciar: la capa no se reproduce</translation>
    </message>
    <message>
        <source>Solo: only such layers play, over the base</source>
        <translation>Aislar: solo se reproducen esas capas, sobre la base</translation>
    </message>
    <message>
        <source>Lock: the layer takes no edits</source>
        <translation>Bloquear: la capa no admite cambios</translation>
    </message>
</context>
<context>
    <name>keyloom::LibraryList</name>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Renombrar</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
</context>
<context>
    <name>keyloom::LightForm</name>
    <message>
        <source>Which of the node&apos;s lights</source>
        <translation>Cuál de las luces del nodo</translation>
    </message>
    <message>
        <source>Kind of light</source>
        <translation>Tipo de luz</translation>
    </message>
    <message>
        <source>Choose...</source>
        <translation>Elegir...</translation>
    </message>
    <message>
        <source>Light, emitter or magnet</source>
        <translation>Luz, emisor o imán</translation>
    </message>
    <message>
        <source>Light %1 of %2</source>
        <translation>Luz %1 de %2</translation>
    </message>
    <message>
        <source>It is exported as a spill light, unless you choose another kind.</source>
        <translation>Se exporta como luz proyectada, salvo que elija otro tipo.</translation>
    </message>
    <message>
        <source>Tools &gt; Cockpit &gt; Complete Names from X-Plane lists and explains its lights.</source>
        <translation>Herramientas &gt; Cabina &gt; Completar nombres desde X-Plane enumera y explica sus luces.</translation>
    </message>
</context>
<context>
    <name>keyloom::LightPlaceSection</name>
    <message>
        <source>Place in the world, m</source>
        <translation>Lugar en el mundo, m</translation>
    </message>
    <message>
        <source>Of the light, emitter or magnet, which may stand away from its node</source>
        <translation>De la luz, el emisor o el imán, que puede estar lejos de su nodo</translation>
    </message>
</context>
<context>
    <name>keyloom::LightSection</name>
    <message>
        <source>Colour of the Light</source>
        <translation>Color de la luz</translation>
    </message>
    <message>
        <source>Reach in metres</source>
        <translation>Alcance en metros</translation>
    </message>
    <message>
        <source>Cone in degrees</source>
        <translation>Cono en grados</translation>
    </message>
    <message>
        <source>Make It a Plain Light</source>
        <translation>Convertir en luz simple</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Luz</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Reach, m</source>
        <translation>Alcance, m</translation>
    </message>
    <message>
        <source>Cone, degrees</source>
        <translation>Cono, grados</translation>
    </message>
    <message>
        <source>Which of the node&apos;s lights</source>
        <translation>Cuál de las luces del nodo</translation>
    </message>
    <message>
        <source>Kind of light</source>
        <translation>Tipo de luz</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Puntual</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Foco</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Where the light has fallen to 1; its intensity is the square of this.</source>
        <translation>Distancia a la que la luz cae a 1; su intensidad es el cuadrado de este valor.</translation>
    </message>
    <message>
        <source>The whole angle, from edge to edge</source>
        <translation>El ángulo completo, de borde a borde</translation>
    </message>
    <message>
        <source>Its file describes this light in its own terms, which an export repeats. A plain light gives them up, and can be edited here.</source>
        <translation>Su archivo describe esta luz en sus propios términos, que la exportación repite. Una luz simple los pierde y se puede editar aquí.</translation>
    </message>
    <message>
        <source>Light %1 of %2</source>
        <translation>Luz %1 de %2</translation>
    </message>
</context>
<context>
    <name>keyloom::LookThrough</name>
    <message>
        <source>Look Through the Ca&amp;mera</source>
        <translation>Mirar por la cá&amp;mara</translation>
    </message>
    <message>
        <source>This scene has no camera. Add one where the view is now, with Add.</source>
        <translation>Esta escena no tiene cámara. Use Añadir para poner una donde está la vista.</translation>
    </message>
    <message>
        <source>Through &apos;%1&apos;: moving the view steers it</source>
        <translation>Por &apos;%1&apos;: mover la vista la dirige</translation>
    </message>
</context>
<context>
    <name>keyloom::MainWindow</name>
    <message>
        <source>Undo history</source>
        <translation>Historial de deshacer</translation>
    </message>
    <message>
        <source>Click a step to go back or forward to it. The disk marks what is saved.</source>
        <translation>Haga clic en un paso para retroceder o avanzar hasta él. El disco marca lo guardado.</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>Al abrir</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Undo &amp;History</source>
        <translation>&amp;Historial de deshacer</translation>
    </message>
    <message>
        <source>Find a &amp;Command...</source>
        <translation>Buscar un &amp;comando...</translation>
    </message>
    <message>
        <source>&amp;Keymap</source>
        <translation>&amp;Mapa de teclas</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse...</source>
        <translation>&amp;Teclas y ratón...</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Curvas</translation>
    </message>
    <message>
        <source>Dope Sheet</source>
        <translation>Planilla de tiempos</translation>
    </message>
    <message>
        <source>&amp;Panel Commands</source>
        <translation>Comandos de &amp;panel</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Folder Check</source>
        <translation>Comprobación de carpeta</translation>
    </message>
    <message>
        <source>Check for &amp;Problems</source>
        <translation>Buscar &amp;problemas</translation>
    </message>
    <message>
        <source>Show &amp;Click Areas</source>
        <translation>Mostrar áreas de &amp;clic</translation>
    </message>
    <message>
        <source>&amp;Try Out</source>
        <translation>&amp;Probar</translation>
    </message>
    <message>
        <source>Where Is X-Plane?</source>
        <translation>¿Dónde está X-Plane?</translation>
    </message>
    <message>
        <source>No names were found.</source>
        <translation>No se encontraron nombres.</translation>
    </message>
    <message>
        <source>Cockpit</source>
        <translation>Cabina</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Pieza</translation>
    </message>
    <message>
        <source>Coc&amp;kpit</source>
        <translation>Ca&amp;bina</translation>
    </message>
    <message>
        <source>Complete &amp;Names from X-Plane...</source>
        <translation>Completar &amp;nombres desde X-Plane...</translation>
    </message>
    <message>
        <source>Compare: Choose Folder A</source>
        <translation>Comparar: elija la carpeta A</translation>
    </message>
    <message>
        <source>Compare: Choose Folder B</source>
        <translation>Comparar: elija la carpeta B</translation>
    </message>
    <message>
        <source>Compare: Choose File A, or Both</source>
        <translation>Comparar: elija el archivo A, o ambos</translation>
    </message>
    <message>
        <source>Compare: Choose File B</source>
        <translation>Comparar: elija el archivo B</translation>
    </message>
    <message>
        <source>Compare with &amp;Saved File</source>
        <translation>Comparar con el archivo &amp;guardado</translation>
    </message>
    <message>
        <source>Compare Two &amp;Files...</source>
        <translation>Comparar dos &amp;archivos...</translation>
    </message>
    <message>
        <source>Compare Two Fol&amp;ders...</source>
        <translation>Comparar dos &amp;carpetas...</translation>
    </message>
    <message>
        <source>C&amp;ompare</source>
        <translation>C&amp;omparar</translation>
    </message>
    <message>
        <source>The Scene and Its Export</source>
        <translation>La escena y su exportación</translation>
    </message>
    <message>
        <source>Bindings</source>
        <translation>Vínculos</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>Ve&amp;ntana</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Pre&amp;ferences...</source>
        <translation>Pre&amp;ferencias...</translation>
    </message>
    <message>
        <source>&amp;New 3D Scene</source>
        <translation>&amp;Nueva escena 3D</translation>
    </message>
    <message>
        <source>New &amp;2D Scene</source>
        <translation>Nueva escena &amp;2D</translation>
    </message>
    <message>
        <source>&amp;Open...</source>
        <translation>&amp;Abrir...</translation>
    </message>
    <message>
        <source>Open &amp;with Options...</source>
        <translation>Abrir con &amp;opciones...</translation>
    </message>
    <message>
        <source>&amp;Reopen with Options...</source>
        <translation>&amp;Reabrir con opciones...</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>Abrir eje&amp;mplo</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>&amp;Guardar proyecto</translation>
    </message>
    <message>
        <source>Save Project &amp;As...</source>
        <translation>Guardar proyecto &amp;como...</translation>
    </message>
    <message>
        <source>&amp;Export...</source>
        <translation>&amp;Exportar...</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Espacio de trabajo</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>Animar</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Inspeccionar</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Restablecer disposición</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;About Keyloom</source>
        <translation>&amp;Acerca de Keyloom</translation>
    </message>
    <message>
        <source>About Keyloom</source>
        <translation>Acerca de Keyloom</translation>
    </message>
    <message>
        <source>Keyloom %1

An animation workstation, under the MIT licence.
Built with Qt %2 and Assimp.</source>
        <translation>Keyloom %1

Una estación de trabajo de animación, bajo licencia MIT.
Creada con Qt %2 y Assimp.</translation>
    </message>
    <message>
        <source>%1[*] - Keyloom</source>
        <translation>%1[*] - Keyloom</translation>
    </message>
    <message>
        <source>Changed on disk</source>
        <translation>Cambió en el disco</translation>
    </message>
    <message>
        <source>Update, Keeping My Work</source>
        <translation>Actualizar y conservar mi trabajo</translation>
    </message>
    <message>
        <source>Reload, Discarding It</source>
        <translation>Recargar y descartarlo</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>%1 cambió en el disco.</translation>
    </message>
    <message>
        <source>Missing. Double-click to locate it.</source>
        <translation>No se encuentra. Haga doble clic para localizarlo.</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
    <message>
        <source>Select the node to export first. All below it goes with it.</source>
        <translation>Seleccione primero el nodo que exportar. Se incluyen todos sus descendientes.</translation>
    </message>
    <message>
        <source>&amp;Update from Source</source>
        <translation>Actuali&amp;zar desde la fuente</translation>
    </message>
    <message>
        <source>Export A&amp;ll</source>
        <translation>Exportar &amp;todo</translation>
    </message>
    <message>
        <source>Add Saved Export...</source>
        <translation>Añadir exportación guardada...</translation>
    </message>
    <message>
        <source>Add Export of Selection...</source>
        <translation>Añadir exportación de la selección...</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>Recuperando</translation>
    </message>
    <message>
        <source>The work could not be recovered. Its file has been kept.</source>
        <translation>No se pudo recuperar el trabajo. Su archivo se conservó.</translation>
    </message>
    <message>
        <source>Keyloom did not close properly. It kept your unsaved work on %1, from %2.</source>
        <translation>Keyloom no se cerró correctamente. Conservó su trabajo sin guardar en %1, con fecha %2.</translation>
    </message>
    <message>
        <source>a new scene</source>
        <translation>una escena nueva</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Autosave failed, so save your work soon. %1</source>
        <translation>Falló el autoguardado; guarde pronto su trabajo. %1</translation>
    </message>
    <message>
        <source>Open a file first.</source>
        <translation>Abra primero un archivo.</translation>
    </message>
    <message>
        <source>There is no other file to open in this folder.</source>
        <translation>No hay otro archivo que abrir en esta carpeta.</translation>
    </message>
    <message>
        <source>Open Recen&amp;t</source>
        <translation>A&amp;brir reciente</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Ninguno aún</translation>
    </message>
    <message>
        <source>Next File in Folder</source>
        <translation>Archivo siguiente de la carpeta</translation>
    </message>
    <message>
        <source>Previous File in Folder</source>
        <translation>Archivo anterior de la carpeta</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>The file has changed but cannot be read, so the last good scene stays. %1</source>
        <translation>El archivo cambió, pero no se puede leer; se mantiene la última escena válida. %1</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Another program has changed this project on disk.</source>
        <translation>Otro programa cambió este proyecto en el disco.</translation>
    </message>
    <message>
        <source>Reload, Discarding My Edits</source>
        <translation>Recargar y descartar mis cambios</translation>
    </message>
    <message>
        <source>Import Meshes</source>
        <translation>Importar mallas</translation>
    </message>
    <message>
        <source>All that Keyloom opens</source>
        <translation>Todo lo que abre Keyloom</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>Importando %1</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>No se importó nada.</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Recursos</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>Listado</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>&amp;Import Meshes...</source>
        <translation>&amp;Importar mallas...</translation>
    </message>
    <message>
        <source>A playblast needs a clip, and this scene has none.</source>
        <translation>Un playblast necesita un clip, y esta escena no tiene ninguno.</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>From capture to a game loop</source>
        <translation>De la captura a un bucle de juego</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>&amp;Playblast...</source>
        <translation>&amp;Playblast...</translation>
    </message>
    <message>
        <source>This file names files outside its folder, which were not read: %1. Messages lists them.</source>
        <translation>Este archivo nombra archivos fuera de su carpeta, que no se leyeron: %1. Aparecen en Mensajes.</translation>
    </message>
    <message>
        <source>Trust It, and Read Them</source>
        <translation>Confiar y leerlos</translation>
    </message>
    <message>
        <source>This file is not Unicode, and was read as %1. Names may look wrong.</source>
        <translation>Este archivo no es Unicode y se leyó como %1. Los nombres pueden verse mal.</translation>
    </message>
    <message>
        <source>Choose an Encoding...</source>
        <translation>Elegir una codificación...</translation>
    </message>
    <message>
        <source>Cancel the Running Edit</source>
        <translation>Cancelar la edición en curso</translation>
    </message>
    <message>
        <source>Poses</source>
        <translation>Poses</translation>
    </message>
    <message>
        <source>%1 datarefs, commands and lights will now complete as you type.</source>
        <translation>Ahora se completarán al escribir %1 datarefs, comandos y luces.</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>&amp;Maximise or Restore the Panel</source>
        <translation>&amp;Maximizar o restaurar el panel</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>Python Console</source>
        <translation>Consola de Python</translation>
    </message>
    <message>
        <source>Draw Order</source>
        <translation>Orden de dibujo</translation>
    </message>
    <message>
        <source>Choose Sound</source>
        <translation>Elegir sonido</translation>
    </message>
    <message>
        <source>Sounds (%1);;All files (*)</source>
        <translation>Sonidos (%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>S&amp;onido</translation>
    </message>
    <message>
        <source>&amp;Choose Sound...</source>
        <translation>&amp;Elegir sonido...</translation>
    </message>
    <message>
        <source>M&amp;ute Sound</source>
        <translation>&amp;Silenciar sonido</translation>
    </message>
    <message>
        <source>Choose Sound...</source>
        <translation>Elegir sonido...</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Secuencia</translation>
    </message>
</context>
<context>
    <name>keyloom::MapEditor</name>
    <message>
        <source>Humanoid</source>
        <translation>Humanoide</translation>
    </message>
    <message>
        <source>Other Bones</source>
        <translation>Otros huesos</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(ninguno)</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Personaje</translation>
    </message>
    <message>
        <source>No humanoid: pair by name</source>
        <translation>Sin humanoide: emparejar por nombre</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Enlaces</translation>
    </message>
    <message>
        <source>as a chain to</source>
        <translation>como cadena hasta</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Enlazar</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Desenlazar</translation>
    </message>
    <message>
        <source>Chosen: %1. Click its bone in a picture, or choose it here.</source>
        <translation>Elegido: %1. Haga clic en su hueso en una imagen o elíjalo aquí.</translation>
    </message>
    <message>
        <source>Click a bone of the figure to see or correct it.</source>
        <translation>Haga clic en un hueso de la figura para verlo o corregirlo.</translation>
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
        <translation>Cuál de los materiales del nodo</translation>
    </message>
    <message>
        <source>Maps of the material</source>
        <translation>Mapas del material</translation>
    </message>
    <message>
        <source>Material %1</source>
        <translation>Material %1</translation>
    </message>
    <message>
        <source>from a map</source>
        <translation>de un mapa</translation>
    </message>
    <message>
        <source>Metallic: %1. Roughness: %2.</source>
        <translation>Metálico: %1. Rugosidad: %2.</translation>
    </message>
</context>
<context>
    <name>keyloom::MessageList</name>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
    <message>
        <source>in %1, %2</source>
        <translation>en %1, %2</translation>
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
        <translation>&amp;Añadir</translation>
    </message>
    <message>
        <source>Select A&amp;ll</source>
        <translation>Seleccionar &amp;todo</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>&amp;No seleccionar nada</translation>
    </message>
    <message>
        <source>Select Pa&amp;rent</source>
        <translation>&amp;Seleccionar padre</translation>
    </message>
    <message>
        <source>Select All Belo&amp;w</source>
        <translation>Seleccionar des&amp;cendientes</translation>
    </message>
    <message>
        <source>&amp;Auto Key</source>
        <translation>Claves &amp;automáticas</translation>
    </message>
    <message>
        <source>&amp;Key Only</source>
        <translation>Clave &amp;solo de</translation>
    </message>
    <message>
        <source>Cons&amp;traints</source>
        <translation>Res&amp;tricciones</translation>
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
        <translation>(sin nombre)</translation>
    </message>
</context>
<context>
    <name>keyloom::NodeSection</name>
    <message>
        <source>Location</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>Hueso</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>%1, the last of %2 selected</source>
        <translation>%1, último de %2 seleccionados</translation>
    </message>
    <message>
        <source>Rotation (degrees, counter-clockwise)</source>
        <translation>Rotación (grados, antihoraria)</translation>
    </message>
    <message>
        <source>Rotation (%1)</source>
        <translation>Rotación (%1)</translation>
    </message>
    <message>
        <source>In the scene: %1, %2 px</source>
        <translation>En la escena: %1, %2 px</translation>
    </message>
    <message>
        <source>In the world: %1, %2, %3 m</source>
        <translation>En el mundo: %1, %2, %3 m</translation>
    </message>
    <message>
        <source>%1 adds %2%</source>
        <translation>%1 suma un %2%</translation>
    </message>
    <message>
        <source>%1 overrides %2%</source>
        <translation>%1 sustituye un %2%</translation>
    </message>
    <message>
        <source>%1 replaces, at %2%</source>
        <translation>%1 reemplaza, al %2%</translation>
    </message>
    <message>
        <source>This rotation is stored as a quaternion. Make Euler Curves, under Tools, gives it curves in degrees.</source>
        <translation>Esta rotación se guarda como cuaternión. Crear curvas de Euler, en Herramientas, le da curvas en grados.</translation>
    </message>
    <message>
        <source>Rotation (degrees, XYZ)</source>
        <translation>Rotación (grados, XYZ)</translation>
    </message>
    <message>
        <source>Layers: %1. These values are the result. A key goes on the active layer, and gives what you see.</source>
        <translation>Capas: %1. Estos valores son el resultado. Una clave va a la capa activa y da lo que se ve.</translation>
    </message>
    <message>
        <source>Show the quaternion</source>
        <translation>Mostrar el cuaternión</translation>
    </message>
</context>
<context>
    <name>keyloom::NodeView</name>
    <message>
        <source>Click selects; double-click renames; drag onto a node to parent, or between two to reorder. Bright names have curves.</source>
        <translation>Clic selecciona; doble clic renombra; arrastre sobre un nodo para emparentar, o entre dos para reordenar. Los nombres resaltados tienen curvas.</translation>
    </message>
    <message>
        <source>No node passes the filters.</source>
        <translation>Ningún nodo pasa los filtros.</translation>
    </message>
    <message>
        <source>Open a file, or use Add in the viewport.</source>
        <translation>Abra un archivo o use Añadir en la vista.</translation>
    </message>
</context>
<context>
    <name>keyloom::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>keyloom::NumberField</name>
    <message>
        <source>Type a number or a sum, such as 2*3 or +=5. Escape keeps the old number.</source>
        <translation>Escriba un número o una cuenta, como 2*3 o +=5. Esc conserva el número anterior.</translation>
    </message>
</context>
<context>
    <name>keyloom::ObjectForm</name>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>A node with a saved export is an object of its own. It has the scene&apos;s header, but for what you set on it.</source>
        <translation>Un nodo con una exportación guardada es un objeto propio. Tiene la cabecera de la escena, salvo lo que se le ponga.</translation>
    </message>
    <message>
        <source>Add to the Header</source>
        <translation>Añadir a la cabecera</translation>
    </message>
    <message>
        <source>Raw lines</source>
        <translation>Líneas literales</translation>
    </message>
    <message>
        <source>Directives that Keyloom does not know</source>
        <translation>Directivas que Keyloom no conoce</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>The whole scene</source>
        <translation>Toda la escena</translation>
    </message>
    <message>
        <source>Show the object as X-Plane loads it with this rendering setting on</source>
        <translation>Mostrar el objeto como lo carga X-Plane con este ajuste gráfico activado</translation>
    </message>
</context>
<context>
    <name>keyloom::OptionsForm</name>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Optional: %1</source>
        <translation>Opcional: %1</translation>
    </message>
</context>
<context>
    <name>keyloom::Outliner</name>
    <message>
        <source>&amp;All Kinds</source>
        <translation>&amp;Todos los tipos</translation>
    </message>
    <message>
        <source>&amp;Empties</source>
        <translation>&amp;Vacíos</translation>
    </message>
    <message>
        <source>&amp;Bones</source>
        <translation>&amp;Huesos</translation>
    </message>
    <message>
        <source>&amp;Meshes</source>
        <translation>&amp;Mallas</translation>
    </message>
    <message>
        <source>&amp;Lights</source>
        <translation>&amp;Luces</translation>
    </message>
    <message>
        <source>&amp;Sprites</source>
        <translation>&amp;Sprites</translation>
    </message>
    <message>
        <source>&amp;Cameras</source>
        <translation>&amp;Cámaras</translation>
    </message>
    <message>
        <source>Show only one kind of node</source>
        <translation>Mostrar solo un tipo de nodo</translation>
    </message>
    <message>
        <source>Filter the O&amp;utliner</source>
        <translation>&amp;Filtrar el listado</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>Buscar por nombre</translation>
    </message>
    <message>
        <source>Only A&amp;nimated Nodes</source>
        <translation>Solo nodos a&amp;nimados</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Huesos</translation>
    </message>
</context>
<context>
    <name>keyloom::PartForm</name>
    <message>
        <source>Motion</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Clicking and dragging</source>
        <translation>Clic y arrastre</translation>
    </message>
    <message>
        <source>Hiding</source>
        <translation>Ocultación</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Dibujado</translation>
    </message>
    <message>
        <source>Several</source>
        <translation>Varios</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Definir %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot follow its motion: %2.</source>
        <translation>&apos;%1&apos; no puede seguir su movimiento: %2.</translation>
    </message>
    <message>
        <source>Select a mesh to make it clickable, hide it by a dataref, or change how it is drawn.</source>
        <translation>Seleccione una malla para que admita clic, ocultarla con un dataref o cambiar cómo se dibuja.</translation>
    </message>
    <message>
        <source>%1 meshes, changed together</source>
        <translation>%1 mallas, que cambian juntas</translation>
    </message>
    <message>
        <source>In the simulator</source>
        <translation>En el simulador</translation>
    </message>
</context>
<context>
    <name>keyloom::PartModel</name>
    <message>
        <source>Part</source>
        <translation>Pieza</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Observación</translation>
    </message>
    <message>
        <source>Cannot follow the motion: %1</source>
        <translation>No puede seguir el movimiento: %1</translation>
    </message>
    <message>
        <source>Follows the motion</source>
        <translation>Sigue el movimiento</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Definir %1</translation>
    </message>
</context>
<context>
    <name>keyloom::PassingSection</name>
    <message>
        <source>Tint</source>
        <translation>Tinte</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>Visibilidad</translation>
    </message>
    <message>
        <source>Tint and visibility</source>
        <translation>Tinte y visibilidad</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Visible</translation>
    </message>
    <message>
        <source>Pass to Children</source>
        <translation>Pasar a los hijos</translation>
    </message>
    <message>
        <source>Tint: red, green, blue, opacity</source>
        <translation>Tinte: rojo, verde, azul, opacidad</translation>
    </message>
</context>
<context>
    <name>keyloom::PictureModel</name>
    <message>
        <source>%1: the image %2, %3 by %4 pixels</source>
        <translation>%1: la imagen %2, de %3 por %4 píxeles</translation>
    </message>
    <message>
        <source>%1: a frame of %2, %3 by %4 pixels</source>
        <translation>%1: un cuadro de %2, de %3 por %4 píxeles</translation>
    </message>
</context>
<context>
    <name>keyloom::PivotSection</name>
    <message>
        <source>Show all</source>
        <translation>Mostrar todo</translation>
    </message>
    <message>
        <source>Pivots and offsets</source>
        <translation>Pivotes y desfases</translation>
    </message>
    <message>
        <source>Also list those that this node does not use</source>
        <translation>Mostrar también los que este nodo no usa</translation>
    </message>
    <message>
        <source>Geometric Location</source>
        <translation>Posición geométrica</translation>
    </message>
    <message>
        <source>Geometric Rotation</source>
        <translation>Rotación geométrica</translation>
    </message>
    <message>
        <source>Geometric Scale</source>
        <translation>Escala geométrica</translation>
    </message>
    <message>
        <source>It applies to the node&apos;s meshes, and not to its children</source>
        <translation>Afecta a las mallas del nodo, no a sus hijos</translation>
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
        <translation>&amp;Escribir</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>Video MP4</translation>
    </message>
    <message>
        <source>WebM video</source>
        <translation>Video WebM</translation>
    </message>
    <message>
        <source>PNG sequence (install ffmpeg for video)</source>
        <translation>Secuencia PNG (instale ffmpeg para video)</translation>
    </message>
    <message>
        <source>PNG sequence</source>
        <translation>Secuencia PNG</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>&amp;Tipo</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>As the viewport, %1 × %2</source>
        <translation>Como la vista, %1 × %2</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>Ta&amp;maño</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>Primer fotograma</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>Primer valor</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>Último fotograma</translation>
    </message>
    <message>
        <source>Last value</source>
        <translation>Último valor</translation>
    </message>
    <message>
        <source>Browse...</source>
        <translation>Examinar...</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>¿Reemplazar %1?</translation>
    </message>
    <message>
        <source>Replace %1 and the pictures that follow it?</source>
        <translation>¿Reemplazar %1 y las imágenes que le siguen?</translation>
    </message>
    <message>
        <source>Not written. %1</source>
        <translation>No se escribió. %1</translation>
    </message>
    <message>
        <source>The playblast was stopped. The pictures written so far remain.</source>
        <translation>Se detuvo el playblast. Las imágenes ya escritas se conservan.</translation>
    </message>
    <message>
        <source>Plays &apos;%1&apos; with the viewport&apos;s shading and overlays.</source>
        <translation>Reproduce &apos;%1&apos; con el sombreado y las superposiciones de la vista.</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF animado</translation>
    </message>
    <message>
        <source>Animated WebP</source>
        <translation>WebP animado</translation>
    </message>
    <message>
        <source>Transparent, with no grid or bones</source>
        <translation>Transparente, sin cuadrícula ni huesos</translation>
    </message>
    <message>
        <source>The viewport&apos;s</source>
        <translation>La de la vista</translation>
    </message>
    <message>
        <source>&amp;Camera</source>
        <translation>&amp;Cámara</translation>
    </message>
    <message>
        <source>As the camera&apos;s frame, %1 × %2</source>
        <translation>Como el encuadre de la cámara, %1 × %2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Con</translation>
    </message>
    <message>
        <source>Frame &amp;number</source>
        <translation>&amp;Número de cuadro</translation>
    </message>
    <message>
        <source>Na&amp;me</source>
        <translation>No&amp;mbre</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>S&amp;onido</translation>
    </message>
</context>
<context>
    <name>keyloom::PosePanel</name>
    <message>
        <source>&amp;Library</source>
        <translation>Bib&amp;lioteca</translation>
    </message>
    <message>
        <source>Press + to store the pose on show. Double-click one to apply it.</source>
        <translation>Pulse + para guardar la pose mostrada. Haga doble clic en una para aplicarla.</translation>
    </message>
    <message>
        <source>Press + to keep the selection.</source>
        <translation>Pulse + para guardar la selección.</translation>
    </message>
    <message>
        <source>Selected only</source>
        <translation>Solo selección</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Reflejada</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Tween</source>
        <translation>Intermedio</translation>
    </message>
    <message>
        <source>Drag to key a breakdown between the poses before and after the playhead. Ctrl snaps to tens.</source>
        <translation>Arrastre para poner una clave intermedia entre las poses anterior y posterior al cursor de tiempo. Ctrl ajusta de diez en diez.</translation>
    </message>
    <message>
        <source>Relax</source>
        <translation>Relajar</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Exagerar</translation>
    </message>
    <message>
        <source>Drag right to exaggerate the pose at the playhead, or left to relax it towards its neighbours.</source>
        <translation>Arrastre a la derecha para exagerar la pose del cursor de tiempo, o a la izquierda para acercarla a sus vecinas.</translation>
    </message>
    <message>
        <source>Poses</source>
        <translation>Poses</translation>
    </message>
    <message>
        <source>&amp;Store Pose</source>
        <translation>&amp;Guardar pose</translation>
    </message>
    <message>
        <source>&amp;Apply Pose</source>
        <translation>&amp;Aplicar pose</translation>
    </message>
    <message>
        <source>Apply &amp;Mirrored</source>
        <translation>Aplicar re&amp;flejada</translation>
    </message>
    <message>
        <source>Replace with the &amp;Pose on Show</source>
        <translation>Sustituir por la &amp;pose mostrada</translation>
    </message>
    <message>
        <source>Store and apply poses for the selected nodes only</source>
        <translation>Guardar y aplicar poses solo para los nodos seleccionados</translation>
    </message>
    <message>
        <source>Apply and blend poses with left and right swapped</source>
        <translation>Aplicar y mezclar poses con los lados intercambiados</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Mezclar</translation>
    </message>
    <message>
        <source>Drag to blend from the pose on show to the chosen one.</source>
        <translation>Arrastre para mezclar desde la pose mostrada hasta la elegida.</translation>
    </message>
    <message>
        <source>Selection sets</source>
        <translation>Conjuntos de selección</translation>
    </message>
    <message>
        <source>Store Selection S&amp;et</source>
        <translation>Guardar conjunto de s&amp;elección</translation>
    </message>
    <message>
        <source>Click a set to select its nodes; with Shift, to add them.</source>
        <translation>Haga clic en un conjunto para seleccionar sus nodos; con Mayús, para añadirlos.</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Seleccionar</translation>
    </message>
    <message>
        <source>Re&amp;place with the Selection</source>
        <translation>Sustituir &amp;por la selección</translation>
    </message>
    <message>
        <source>Pose libraries (*%1)</source>
        <translation>Bibliotecas de poses (*%1)</translation>
    </message>
    <message>
        <source>&amp;Import Pose Library...</source>
        <translation>&amp;Importar biblioteca de poses...</translation>
    </message>
    <message>
        <source>Import Pose Library</source>
        <translation>Importar biblioteca de poses</translation>
    </message>
    <message>
        <source>E&amp;xport Pose Library...</source>
        <translation>E&amp;xportar biblioteca de poses...</translation>
    </message>
    <message>
        <source>Export Pose Library</source>
        <translation>Exportar biblioteca de poses</translation>
    </message>
</context>
<context>
    <name>keyloom::ProblemList</name>
    <message>
        <source>Hint</source>
        <translation>Sugerencia</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Advertencia</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobación</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Problem (the worst %1 of %2)</source>
        <translation>Problema (los %1 peores de %2)</translation>
    </message>
</context>
<context>
    <name>keyloom::ProblemPanel</name>
    <message>
        <source>&amp;Will This Survive As</source>
        <translation>&amp;Ver si se conserva como</translation>
    </message>
    <message>
        <source>The format to survive in</source>
        <translation>El formato en que debe conservarse</translation>
    </message>
    <message>
        <source>Makes a trial export, reads it back, and lists all that it would lose.</source>
        <translation>Hace una exportación de prueba, la relee y lista todo lo que se perdería.</translation>
    </message>
    <message>
        <source>Will this survive as...</source>
        <translation>Ver si se conserva como...</translation>
    </message>
    <message>
        <source>As %1</source>
        <translation>Como %1</translation>
    </message>
    <message>
        <source>Use a &amp;Rules File...</source>
        <translation>Usar un archivo de &amp;reglas...</translation>
    </message>
    <message>
        <source>Use a Rules File</source>
        <translation>Usar un archivo de reglas</translation>
    </message>
    <message>
        <source>Rules (*.json)</source>
        <translation>Reglas (*.json)</translation>
    </message>
    <message>
        <source>Rules...</source>
        <translation>Reglas...</translation>
    </message>
    <message>
        <source>Stop Using %1</source>
        <translation>Dejar de usar %1</translation>
    </message>
    <message>
        <source>Checking...</source>
        <translation>Comprobando...</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Comprobando</translation>
    </message>
    <message>
        <source>Not checked.</source>
        <translation>Sin comprobar.</translation>
    </message>
    <message>
        <source>Open a file to have it checked.</source>
        <translation>Abra un archivo para comprobarlo.</translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation>No se encontraron problemas.</translation>
    </message>
    <message>
        <source>Hints: %1.</source>
        <translation>Sugerencias: %1.</translation>
    </message>
    <message>
        <source>Warnings: %1.</source>
        <translation>Advertencias: %1.</translation>
    </message>
    <message>
        <source>Errors: %1.</source>
        <translation>Errores: %1.</translation>
    </message>
    <message>
        <source>Click a problem to go there, and to see why it matters.</source>
        <translation>Haga clic en un problema para ir a él y ver por qué importa.</translation>
    </message>
    <message>
        <source>The engine whose rules apply</source>
        <translation>El motor cuyas reglas se aplican</translation>
    </message>
    <message>
        <source>No engine</source>
        <translation>Ningún motor</translation>
    </message>
</context>
<context>
    <name>keyloom::ProjectCommands</name>
    <message>
        <source>This scene was not imported from any file.</source>
        <translation>Esta escena no se importó de ningún archivo.</translation>
    </message>
    <message>
        <source>No source has changed.</source>
        <translation>Ninguna fuente cambió.</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>Localizar %1</translation>
    </message>
    <message>
        <source>Updating from %1</source>
        <translation>Actualizando desde %1</translation>
    </message>
    <message>
        <source>%1 could not be read, so the project is as it was.</source>
        <translation>No se pudo leer %1, así que el proyecto sigue igual.</translation>
    </message>
    <message>
        <source>The project is as it was.</source>
        <translation>El proyecto sigue igual.</translation>
    </message>
    <message>
        <source>Update from %1</source>
        <translation>Actualizar desde %1</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>Al día</translation>
    </message>
    <message>
        <source>Updated from %1. %2</source>
        <translation>Se actualizó desde %1. %2</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>No se exportó nada.</translation>
    </message>
    <message>
        <source>Export, and Keep the Settings</source>
        <translation>Exportar y conservar los ajustes</translation>
    </message>
    <message>
        <source>Exported %1. Export All will repeat it.</source>
        <translation>Se exportó %1. Exportar todo lo repetirá.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>Left alone: it has no edits</source>
        <translation>Sin tocar: no tiene cambios</translation>
    </message>
    <message>
        <source>Files exported: %1 of %2. The Project panel says how exact each is.</source>
        <translation>Archivos exportados: %1 de %2. El panel Proyecto indica la exactitud de cada uno.</translation>
    </message>
    <message>
        <source>Looking at the sources</source>
        <translation>Revisando las fuentes</translation>
    </message>
    <message>
        <source>The last export is still being written.</source>
        <translation>La última exportación aún se está escribiendo.</translation>
    </message>
</context>
<context>
    <name>keyloom::ProjectPanel</name>
    <message>
        <source>Sources and saved exports</source>
        <translation>Fuentes y exportaciones guardadas</translation>
    </message>
    <message>
        <source>Double-click a source to update from it, or an export to change it. Right-click for more.</source>
        <translation>Haga doble clic en una fuente para actualizar desde ella, o en una exportación para cambiarla. Clic derecho para más opciones.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Contiene</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>The whole scene</source>
        <translation>Toda la escena</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Fuentes</translation>
    </message>
    <message>
        <source>Saved exports</source>
        <translation>Exportaciones guardadas</translation>
    </message>
    <message>
        <source>Its own edits, written back</source>
        <translation>Sus propios cambios, reescritos</translation>
    </message>
    <message>
        <source>None. An imported file is listed here.</source>
        <translation>Ninguna. Los archivos importados aparecen aquí.</translation>
    </message>
    <message>
        <source>None yet. Add one, and one key repeats it.</source>
        <translation>Ninguna aún. Añada una y podrá repetirla con una tecla.</translation>
    </message>
    <message>
        <source>&amp;Update from It</source>
        <translation>&amp;Actualizar desde ella</translation>
    </message>
    <message>
        <source>Update from &amp;Another File...</source>
        <translation>Actualizar desde &amp;otro archivo...</translation>
    </message>
    <message>
        <source>&amp;Write It Now</source>
        <translation>&amp;Escribir ahora</translation>
    </message>
    <message>
        <source>&amp;Change...</source>
        <translation>&amp;Cambiar...</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
</context>
<context>
    <name>keyloom::PropertySection</name>
    <message>
        <source>Shown</source>
        <translation>Visible</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>Visibilidad</translation>
    </message>
    <message>
        <source>All below the node hides with it</source>
        <translation>Todo lo que cuelga del nodo se oculta con él</translation>
    </message>
</context>
<context>
    <name>keyloom::PythonConsole</name>
    <message>
        <source>What Python printed</source>
        <translation>Lo que imprimió Python</translation>
    </message>
    <message>
        <source>&apos;scene&apos; is the open scene, and assigning to it makes one undo step:</source>
        <translation>&apos;scene&apos; es la escena abierta, y asignarle un valor crea un paso de deshacer:</translation>
    </message>
    <message>
        <source>Python prompt</source>
        <translation>Entrada de Python</translation>
    </message>
    <message>
        <source>Enter runs, Shift+Enter starts a line, Up recalls, and Esc stops a script.</source>
        <translation>Intro ejecuta, Mayús+Intro empieza una línea, Arriba recupera y Esc detiene un script.</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>No se cambió nada.</translation>
    </message>
</context>
<context>
    <name>keyloom::RetargetDialog</name>
    <message>
        <source>Retarget</source>
        <translation>Transferir</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Medidas</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Take all clips (%1)</source>
        <translation>Tomar todos los clips (%1)</translation>
    </message>
    <message>
        <source>Load Map...</source>
        <translation>Cargar mapa...</translation>
    </message>
    <message>
        <source>Save Map...</source>
        <translation>Guardar mapa...</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Arm spread, °</source>
        <translation>Apertura de brazos, °</translation>
    </message>
    <message>
        <source>Stance, cm</source>
        <translation>Separación de pies, cm</translation>
    </message>
    <message>
        <source>Hip height, cm</source>
        <translation>Altura de cadera, cm</translation>
    </message>
    <message>
        <source>Lock the feet</source>
        <translation>Fijar los pies</translation>
    </message>
    <message>
        <source>Retargeting</source>
        <translation>Transferencia</translation>
    </message>
    <message>
        <source>Load Bone Map</source>
        <translation>Cargar mapa de huesos</translation>
    </message>
    <message>
        <source>Bone maps (*.json)</source>
        <translation>Mapas de huesos (*.json)</translation>
    </message>
    <message>
        <source>Save Bone Map</source>
        <translation>Guardar mapa de huesos</translation>
    </message>
</context>
<context>
    <name>keyloom::RetargetStage</name>
    <message>
        <source>Time, with the contacts of the left and the right foot</source>
        <translation>Tiempo, con los contactos del pie izquierdo y del derecho</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Personaje</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Pictures need OpenGL 3.3, which this system does not offer.</source>
        <translation>Las imágenes requieren OpenGL 3.3, que este sistema no ofrece.</translation>
    </message>
</context>
<context>
    <name>keyloom::ScriptMenu</name>
    <message>
        <source>Scripts</source>
        <translation>Scripts</translation>
    </message>
    <message>
        <source>Run Script...</source>
        <translation>Ejecutar script...</translation>
    </message>
    <message>
        <source>Open the Scripts Folder</source>
        <translation>Abrir la carpeta de scripts</translation>
    </message>
    <message>
        <source>Run Script</source>
        <translation>Ejecutar script</translation>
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
        <translation>Sec&amp;uencia</translation>
    </message>
</context>
<context>
    <name>keyloom::ShadingMenu</name>
    <message>
        <source>Base Colour</source>
        <translation>Color base</translation>
    </message>
    <message>
        <source>Metallic</source>
        <translation>Metálico</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rugosidad</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>Oclusión</translation>
    </message>
    <message>
        <source>Emission</source>
        <translation>Emisión</translation>
    </message>
    <message>
        <source>Shading Normals</source>
        <translation>Normales de sombreado</translation>
    </message>
    <message>
        <source>Mesh Tangents</source>
        <translation>Tangentes de la malla</translation>
    </message>
    <message>
        <source>UV Set %1</source>
        <translation>Conjunto de UV %1</translation>
    </message>
    <message>
        <source>Colour Set %1</source>
        <translation>Conjunto de colores %1</translation>
    </message>
    <message>
        <source>Shading &amp;Mode</source>
        <translation>&amp;Modo de sombreado</translation>
    </message>
    <message>
        <source>&amp;Plain Shading</source>
        <translation>Sombreado sim&amp;ple</translation>
    </message>
    <message>
        <source>&amp;Material Shading</source>
        <translation>Sombreado de &amp;material</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Use the Scene&apos;s &amp;Lights</source>
        <translation>Usar las &amp;luces de la escena</translation>
    </message>
    <message>
        <source>&amp;Ground Shadow</source>
        <translation>&amp;Sombra en el suelo</translation>
    </message>
    <message>
        <source>&amp;UV Sets</source>
        <translation>Conjuntos de &amp;UV</translation>
    </message>
    <message>
        <source>&amp;Colour Sets</source>
        <translation>Conjuntos de &amp;colores</translation>
    </message>
    <message>
        <source>Showing only: %1</source>
        <translation>Solo se muestra: %1</translation>
    </message>
</context>
<context>
    <name>keyloom::SourcePanel</name>
    <message>
        <source>Source</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Find in the source</source>
        <translation>Buscar en la fuente</translation>
    </message>
    <message>
        <source>Find text, or :LINE</source>
        <translation>Buscar texto, o :LÍNEA</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>A project is not text. Open the file that it was imported from to see its lines.</source>
        <translation>Un proyecto no es texto. Abra el archivo del que se importó para ver sus líneas.</translation>
    </message>
    <message>
        <source>Open a text file, such as an X-Plane object, to see its lines.</source>
        <translation>Abra un archivo de texto, como un objeto de X-Plane, para ver sus líneas.</translation>
    </message>
    <message>
        <source>Reading the source</source>
        <translation>Leyendo la fuente</translation>
    </message>
    <message>
        <source>This file is not text, so it has no lines to show.</source>
        <translation>Este archivo no es texto, así que no tiene líneas que mostrar.</translation>
    </message>
    <message>
        <source>%1 as it was opened, without your edits. Lines: %2.</source>
        <translation>%1 tal como se abrió, sin los cambios que usted hizo. Líneas: %2.</translation>
    </message>
    <message>
        <source>%1. Lines: %2. Its importer does not say which line holds which part.</source>
        <translation>%1. Líneas: %2. Su importador no indica qué línea contiene cada pieza.</translation>
    </message>
    <message>
        <source>%1. Lines: %2. Click a line to select its part.</source>
        <translation>%1. Líneas: %2. Haga clic en una línea para seleccionar su pieza.</translation>
    </message>
    <message>
        <source>No line has &apos;%1&apos;.</source>
        <translation>Ninguna línea contiene &apos;%1&apos;.</translation>
    </message>
</context>
<context>
    <name>keyloom::SourceView</name>
    <message>
        <source>Copy Lines</source>
        <translation>Copiar líneas</translation>
    </message>
</context>
<context>
    <name>keyloom::SpriteSection</name>
    <message>
        <source>Shown</source>
        <translation>Visible</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tinte</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Pivot, 0 to 1</source>
        <translation>Pivote, 0 a 1</translation>
    </message>
    <message>
        <source>Source: left, top, right, bottom</source>
        <translation>Recorte: izq., arriba, der., abajo</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>Visibilidad</translation>
    </message>
    <message>
        <source>Tint: red, green, blue, opacity</source>
        <translation>Tinte: rojo, verde, azul, opacidad</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Sin dibujo</translation>
    </message>
    <message>
        <source>Image: %1</source>
        <translation>Imagen: %1</translation>
    </message>
    <message>
        <source>Frame: %1</source>
        <translation>Cuadro: %1</translation>
    </message>
    <message>
        <source>Higher is in front</source>
        <translation>Lo más alto queda delante</translation>
    </message>
</context>
<context>
    <name>keyloom::StartPage</name>
    <message>
        <source>Begin</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Abrir un archivo</translation>
    </message>
    <message>
        <source>FBX, glTF, OBJ8, .ani, Studio JSON and more</source>
        <translation>FBX, glTF, OBJ8, .ani, Studio JSON y más</translation>
    </message>
    <message>
        <source>New 3D scene</source>
        <translation>Nueva escena 3D</translation>
    </message>
    <message>
        <source>Add meshes, bones and lights</source>
        <translation>Añada mallas, huesos y luces</translation>
    </message>
    <message>
        <source>New 2D scene</source>
        <translation>Nueva escena 2D</translation>
    </message>
    <message>
        <source>Rig cut-out pictures</source>
        <translation>Articule dibujos recortados</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>Probar un ejemplo</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Zona de pruebas</translation>
    </message>
    <message>
        <source>A 3D loop with Bezier curves to reshape</source>
        <translation>Un bucle 3D con curvas Bézier para retocar</translation>
    </message>
    <message>
        <source>Landing gear</source>
        <translation>Tren de aterrizaje</translation>
    </message>
    <message>
        <source>An X-Plane object that follows a dataref</source>
        <translation>Un objeto de X-Plane que sigue un dataref</translation>
    </message>
    <message>
        <source>Pip the robot</source>
        <translation>Pip el robot</translation>
    </message>
    <message>
        <source>A 2D walk</source>
        <translation>Una caminata 2D</translation>
    </message>
    <message>
        <source>Two gears to compare</source>
        <translation>Dos trenes para comparar</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>The files that you open will be listed here.</source>
        <translation>Los archivos que abra aparecerán aquí.</translation>
    </message>
    <message>
        <source>Edit, inspect and compare animation. Drop a file here to open it, or two to compare them.</source>
        <translation>Edite, inspeccione y compare animaciones. Suelte aquí un archivo para abrirlo, o dos para compararlos.</translation>
    </message>
    <message>
        <source>In one, a door does not shut</source>
        <translation>En uno, una compuerta no cierra</translation>
    </message>
    <message>
        <source>Walk into a run</source>
        <translation>De andar a correr</translation>
    </message>
    <message>
        <source>A sequence with a layer, a camera and a sound</source>
        <translation>Una secuencia con una capa, una cámara y un sonido</translation>
    </message>
    <message>
        <source>Porter</source>
        <translation>Porteador</translation>
    </message>
    <message>
        <source>IK controls, and a crate that is picked up</source>
        <translation>Controladores IK y una caja que se levanta</translation>
    </message>
</context>
<context>
    <name>keyloom::StripTrack</name>
    <message>
        <source>Strips</source>
        <translation>Tiras</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 at %2%</source>
        <translation>%1 al %2%</translation>
    </message>
    <message>
        <source>A sequence plays clips one after another. Add a strip to start one.</source>
        <translation>Una secuencia reproduce clips uno tras otro. Añada una tira para empezar una.</translation>
    </message>
    <message>
        <source>Drag a strip to move it, or an end to trim or repeat it. With Shift, the later strips stay.</source>
        <translation>Arrastre una tira para moverla, o un extremo para recortarla o repetirla. Con Mayús, las siguientes no se mueven.</translation>
    </message>
</context>
<context>
    <name>keyloom::Task</name>
    <message>
        <source>there is not enough memory</source>
        <translation>no hay memoria suficiente</translation>
    </message>
</context>
<context>
    <name>keyloom::TaskIndicator</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>keyloom::TextureSection</name>
    <message>
        <source>Day texture</source>
        <translation>Textura diurna</translation>
    </message>
    <message>
        <source>Lit texture</source>
        <translation>Textura iluminada</translation>
    </message>
    <message>
        <source>Normal map</source>
        <translation>Mapa de normales</translation>
    </message>
    <message>
        <source>Choose an image. It is exported under its own name.</source>
        <translation>Elija una imagen. Se exporta con su propio nombre.</translation>
    </message>
    <message>
        <source>Remove the texture</source>
        <translation>Quitar la textura</translation>
    </message>
    <message>
        <source>Remove Texture</source>
        <translation>Quitar textura</translation>
    </message>
    <message>
        <source>Choose a Texture</source>
        <translation>Elegir una textura</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>Imágenes (%1)</translation>
    </message>
    <message>
        <source>Textures of all meshes</source>
        <translation>Texturas de todas las mallas</translation>
    </message>
    <message>
        <source>Textures of this material</source>
        <translation>Texturas de este material</translation>
    </message>
    <message>
        <source>Several</source>
        <translation>Varios</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>Falta: %1</translation>
    </message>
</context>
<context>
    <name>keyloom::TimeSlider</name>
    <message>
        <source>Time slider</source>
        <translation>Deslizador de tiempo</translation>
    </message>
    <message>
        <source>Drag to scrub; with Ctrl, between frames too. Shift+drag sets a preview range, and its brackets can be dragged.</source>
        <translation>Arrastre para recorrer; con Ctrl, también entre fotogramas. Mayús+arrastrar define un rango de previsualización, cuyos corchetes se pueden arrastrar.</translation>
    </message>
</context>
<context>
    <name>keyloom::ToolPanel</name>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>keyloom::ToolSession</name>
    <message>
        <source>These settings change nothing.</source>
        <translation>Estos ajustes no cambian nada.</translation>
    </message>
</context>
<context>
    <name>keyloom::Toolbox</name>
    <message>
        <source>&amp;Tool</source>
        <translation>Herra&amp;mienta</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Seleccionar</translation>
    </message>
    <message>
        <source>Bo&amp;x Select</source>
        <translation>Seleccionar con mar&amp;co</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Mover</translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <translation>&amp;Rotar</translation>
    </message>
    <message>
        <source>S&amp;cale</source>
        <translation>&amp;Escalar</translation>
    </message>
    <message>
        <source>Pose a Limb by I&amp;K</source>
        <translation>Posar extremidad con I&amp;K</translation>
    </message>
    <message>
        <source>&amp;Pivot and Hinge</source>
        <translation>&amp;Pivote y bisagra</translation>
    </message>
    <message>
        <source>Draw &amp;Bones</source>
        <translation>Dibujar &amp;huesos</translation>
    </message>
    <message>
        <source>R&amp;uler</source>
        <translation>Re&amp;gla</translation>
    </message>
    <message>
        <source>&amp;Aim a Light</source>
        <translation>&amp;Apuntar una luz</translation>
    </message>
    <message>
        <source>Move with the Pointer</source>
        <translation>Mover con el puntero</translation>
    </message>
    <message>
        <source>Rotate with the Pointer</source>
        <translation>Rotar con el puntero</translation>
    </message>
    <message>
        <source>Scale with the Pointer</source>
        <translation>Escalar con el puntero</translation>
    </message>
    <message>
        <source>&amp;Local Axes</source>
        <translation>Ejes &amp;locales</translation>
    </message>
    <message>
        <source>S&amp;nap to the Grid, 15 Degrees or Tenths</source>
        <translation>A&amp;justar a cuadrícula, 15 grados o décimas</translation>
    </message>
</context>
<context>
    <name>keyloom::Tr</name>
    <message>
        <source>--fail-on is &apos;%1&apos;; it must be hint, warning or error</source>
        <translation>--fail-on es &apos;%1&apos;; debe ser hint, warning o error</translation>
    </message>
    <message>
        <source>--time-limit is &apos;%1&apos;; it must be a number of seconds above zero</source>
        <translation>--time-limit es &apos;%1&apos;; debe ser un número de segundos mayor que cero</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Comprobando</translation>
    </message>
    <message>
        <source>List likely mistakes in files, or in all the files of folders</source>
        <translation>Listar errores probables en archivos, o en todos los archivos de carpetas</translation>
    </message>
    <message>
        <source>A JSON file of budgets, a reference skeleton and suppressions</source>
        <translation>Un archivo JSON con presupuestos, un esqueleto de referencia y supresiones</translation>
    </message>
    <message>
        <source>Also say whether each file would survive an export to this format</source>
        <translation>Indicar también si cada archivo se conservaría al exportarlo a este formato</translation>
    </message>
    <message>
        <source>The least that exits 1: hint, warning (the default) or error</source>
        <translation>Gravedad mínima para salir con 1: hint, warning (por defecto) o error</translation>
    </message>
    <message>
        <source>For each file; the default is 60</source>
        <translation>Para cada archivo; por defecto, 60</translation>
    </message>
    <message>
        <source>Also write a table, as .csv or .html</source>
        <translation>Escribir también una tabla, como .csv o .html</translation>
    </message>
    <message>
        <source>Say why each problem matters</source>
        <translation>Explicar por qué importa cada problema</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>Imprimir JSON</translation>
    </message>
    <message>
        <source>Print CSV</source>
        <translation>Imprimir CSV</translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation>Archivos y carpetas</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Leyendo %1</translation>
    </message>
    <message>
        <source>The file to read</source>
        <translation>El archivo que leer</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>Escribiendo %1</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>El archivo que escribir</translation>
    </message>
    <message>
        <source>The clip to play; the default is the file&apos;s first</source>
        <translation>El clip que reproducir; por defecto, el primero del archivo</translation>
    </message>
    <message>
        <source>The value of a control; others read 0</source>
        <translation>El valor de un control; los demás valen 0</translation>
    </message>
    <message>
        <source>%1 Give %2.</source>
        <translation>%1 Indique %2.</translation>
    </message>
    <message>
        <source>Keyloom&apos;s command line: inspect, compare, convert and draw animated files.</source>
        <translation>Línea de comandos de Keyloom: inspeccione, compare, convierta y dibuje archivos animados.</translation>
    </message>
    <message>
        <source>%1; see --help</source>
        <translation>%1; consulte --help</translation>
    </message>
    <message>
        <source>there is not enough memory for this file</source>
        <translation>no hay memoria suficiente para este archivo</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Dibujado</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Leyendo</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Comparando</translation>
    </message>
    <message>
        <source>--tolerance is &apos;%1&apos;; it must be a number, at least %2</source>
        <translation>--tolerance es &apos;%1&apos;; debe ser un número, como mínimo %2</translation>
    </message>
    <message>
        <source>Say how two files, or two folders, differ in what is seen</source>
        <translation>Indicar las diferencias visibles entre dos archivos o dos carpetas</translation>
    </message>
    <message>
        <source>The first file or folder</source>
        <translation>El primer archivo o carpeta</translation>
    </message>
    <message>
        <source>The second</source>
        <translation>El segundo</translation>
    </message>
    <message>
        <source>The largest distance that counts as the same: 0.001 metres by default, or in 2D 0.1 pixels</source>
        <translation>La mayor distancia que cuenta como igual: por defecto 0.001 metros o, en 2D, 0.1 píxeles</translation>
    </message>
    <message>
        <source>Pair a clip of one file with a control of the other: CONTROL:FROM:TO[,node=NAME][,clip=NAME][,frames=A:B][,ends=hold|extend|loop]</source>
        <translation>Emparejar un clip de un archivo con un control del otro: CONTROL:FROM:TO[,node=NAME][,clip=NAME][,frames=A:B][,ends=hold|extend|loop]</translation>
    </message>
    <message>
        <source>Compare only where vertices and lights are, and whether they show</source>
        <translation>Comparar solo dónde están los vértices y las luces, y si se ven</translation>
    </message>
    <message>
        <source>Also write one page with pictures and plots</source>
        <translation>Escribir además una página con imágenes y gráficos</translation>
    </message>
    <message>
        <source>Print a file in a stable text form, for git diff</source>
        <translation>Imprimir un archivo como texto estable, para git diff</translation>
    </message>
    <message>
        <source>Converting</source>
        <translation>Convirtiendo</translation>
    </message>
    <message>
        <source>nothing was written: motion would change, and --strict forbids that</source>
        <translation>no se escribió nada: el movimiento cambiaría, y --strict lo prohíbe</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Se escribió %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Nota: %1</translation>
    </message>
    <message>
        <source>The format to write; the default goes by OUT&apos;s extension</source>
        <translation>El formato que escribir; por defecto, según la extensión de OUT</translation>
    </message>
    <message>
        <source>The largest error allowed: 0.001 metres by default, or 0.1 pixels in a 2D scene</source>
        <translation>El mayor error permitido: por defecto 0.001 metros, o 0.1 píxeles en una escena 2D</translation>
    </message>
    <message>
        <source>The clip to write, where the format holds only one</source>
        <translation>El clip que escribir, si el formato solo admite uno</translation>
    </message>
    <message>
        <source>Let a control drive a clip: CONTROL:FROM:TO[,node=NAME][,clip=NAME][,frames=A:B][,ends=hold|extend|loop]</source>
        <translation>Hacer que un control accione un clip: CONTROL:FROM:TO[,node=NAME][,clip=NAME][,frames=A:B][,ends=hold|extend|loop]</translation>
    </message>
    <message>
        <source>Write nothing and exit 1 if motion is lost or the error passes the tolerance</source>
        <translation>No escribir nada y salir con 1 si se pierde movimiento o el error supera la tolerancia</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Control</translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1: de %2 a %3</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Say what a file holds, and what its import lost</source>
        <translation>Indicar qué contiene un archivo y qué se perdió al importarlo</translation>
    </message>
    <message>
        <source>List the format plugins, and what each can hold</source>
        <translation>Listar los complementos de formato y lo que admite cada uno</translation>
    </message>
    <message>
        <source>--set is &apos;%1&apos;; it must be NAME=NUMBER</source>
        <translation>--set es &apos;%1&apos;; debe ser NOMBRE=NÚMERO</translation>
    </message>
    <message>
        <source>nothing follows the control &apos;%1&apos;; &apos;info&apos; lists the controls</source>
        <translation>nada sigue al control &apos;%1&apos;; &apos;info&apos; lista los controles</translation>
    </message>
    <message>
        <source>cannot write to standard output</source>
        <translation>no se puede escribir en la salida estándar</translation>
    </message>
    <message>
        <source>this is not a project; make one with &apos;convert FILE PROJECT.keyloom&apos;</source>
        <translation>esto no es un proyecto; cree uno con &apos;convert FILE PROJECT.keyloom&apos;</translation>
    </message>
    <message>
        <source>--%1 is &apos;%2&apos;; it must be %3 or %4</source>
        <translation>--%1 es &apos;%2&apos;; debe ser %3 o %4</translation>
    </message>
    <message>
        <source>this project was not imported from any file</source>
        <translation>este proyecto no se importó de ningún archivo</translation>
    </message>
    <message>
        <source>--source is for a project with one source, and this has several</source>
        <translation>--source es para proyectos con una sola fuente, y este tiene varias</translation>
    </message>
    <message>
        <source>Updating</source>
        <translation>Actualizando</translation>
    </message>
    <message>
        <source>%1; the project is unchanged. If the file has moved, give --source</source>
        <translation>%1; el proyecto no cambió. Si el archivo se movió, indique --source</translation>
    </message>
    <message>
        <source>nothing was written: this source has changed, and conflicts with the project; run &apos;update&apos; first</source>
        <translation>no se escribió nada: esta fuente cambió y está en conflicto con el proyecto; ejecute antes &apos;update&apos;</translation>
    </message>
    <message>
        <source>this source has changed since the project was updated from it; &apos;update&apos; brings that in</source>
        <translation>esta fuente cambió desde que el proyecto se actualizó con ella; &apos;update&apos; incorpora los cambios</translation>
    </message>
    <message>
        <source>there is no node named &apos;%1&apos;</source>
        <translation>no hay ningún nodo llamado &apos;%1&apos;</translation>
    </message>
    <message>
        <source>this project has no saved exports; add one with --add OUT, or in the window</source>
        <translation>este proyecto no tiene exportaciones guardadas; añada una con --add OUT o en la ventana</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>Wrote %1. %2</source>
        <translation>Se escribió %1. %2</translation>
    </message>
    <message>
        <source>Left %1 alone: it has no edits.</source>
        <translation>No se tocó %1: no tiene cambios.</translation>
    </message>
    <message>
        <source>Import a project&apos;s sources again, and keep what was added in Keyloom</source>
        <translation>Reimportar las fuentes de un proyecto y conservar lo añadido en Keyloom</translation>
    </message>
    <message>
        <source>Which side wins where both changed the same thing</source>
        <translation>Qué lado prevalece si ambos cambiaron lo mismo</translation>
    </message>
    <message>
        <source>What to do with parts that the source no longer has</source>
        <translation>Qué hacer con las piezas que la fuente ya no tiene</translation>
    </message>
    <message>
        <source>What to do with new parts; the default is to add them</source>
        <translation>Qué hacer con las piezas nuevas; por defecto se añaden</translation>
    </message>
    <message>
        <source>Where the source is now</source>
        <translation>Dónde está ahora la fuente</translation>
    </message>
    <message>
        <source>Only report</source>
        <translation>Solo informar</translation>
    </message>
    <message>
        <source>Write all of a project&apos;s saved exports</source>
        <translation>Escribir todas las exportaciones guardadas de un proyecto</translation>
    </message>
    <message>
        <source>First save a further export, to this file, with the options given here</source>
        <translation>Guardar antes otra exportación, a este archivo, con las opciones indicadas aquí</translation>
    </message>
    <message>
        <source>With --add: write only this node and those below it</source>
        <translation>Con --add: escribir solo este nodo y sus descendientes</translation>
    </message>
    <message>
        <source>With --add: the format; the default goes by OUT&apos;s extension</source>
        <translation>Con --add: el formato; por defecto, según la extensión de OUT</translation>
    </message>
    <message>
        <source>With --add: the largest error allowed</source>
        <translation>Con --add: el mayor error permitido</translation>
    </message>
    <message>
        <source>With --add: the clip, where the format holds only one</source>
        <translation>Con --add: el clip, si el formato solo admite uno</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Escribiendo</translation>
    </message>
    <message>
        <source>Reducing</source>
        <translation>Reduciendo</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>there is nothing to reduce: it has no curves, or they are all locked</source>
        <translation>no hay nada que reducir: no tiene curvas, o están todas bloqueadas</translation>
    </message>
    <message>
        <source>Fit fewer Bezier keys, within a distance in the world</source>
        <translation>Ajustar con menos claves Bézier, dentro de una distancia en el mundo</translation>
    </message>
    <message>
        <source>How far a joint or vertex may move: metres, 0.001 by default; in a 2D scene pixels, 0.1</source>
        <translation>Cuánto puede moverse una articulación o un vértice: metros, 0.001 por defecto; en una escena 2D, píxeles, 0.1</translation>
    </message>
    <message>
        <source>The one clip to reduce; the default is all of them</source>
        <translation>El único clip que reducir; por defecto, todos</translation>
    </message>
    <message>
        <source>Do not turn quaternion tracks into Euler curves</source>
        <translation>No convertir las pistas de cuaterniones en curvas Euler</translation>
    </message>
    <message>
        <source>--view is &apos;%1&apos;; it must be %2, or YAW:PITCH</source>
        <translation>--view es &apos;%1&apos;; debe ser %2, o YAW:PITCH</translation>
    </message>
    <message>
        <source>--columns is &apos;%1&apos;; it must be a whole number above 0</source>
        <translation>--columns es &apos;%1&apos;; debe ser un número entero mayor que 0</translation>
    </message>
    <message>
        <source>--level is &apos;%1&apos;; it must be from 1 to %2</source>
        <translation>--level es &apos;%1&apos;; debe estar entre 1 y %2</translation>
    </message>
    <message>
        <source>--size is &apos;%1&apos;; it must be WIDTHxHEIGHT, such as 960x540</source>
        <translation>--size es &apos;%1&apos;; debe ser ANCHOxALTO, como 960x540</translation>
    </message>
    <message>
        <source>--scale is for 2D scenes, and takes the place of --size and --view</source>
        <translation>--scale es para escenas 2D y sustituye a --size y --view</translation>
    </message>
    <message>
        <source>--scale is &apos;%1&apos;; it must be a number above 0</source>
        <translation>--scale es &apos;%1&apos;; debe ser un número mayor que 0</translation>
    </message>
    <message>
        <source>give --frame or --frames, not both</source>
        <translation>indique --frame o --frames, no ambos</translation>
    </message>
    <message>
        <source>Each frame is %1x%2 pixels, with the origin at %3,%4. Columns: %5</source>
        <translation>Cada fotograma mide %1x%2 píxeles, con el origen en %3,%4. Columnas: %5</translation>
    </message>
    <message>
        <source>The frame to draw; the default is the clip&apos;s first</source>
        <translation>El fotograma que dibujar; por defecto, el primero del clip</translation>
    </message>
    <message>
        <source>Several frames, as for sample</source>
        <translation>Varios fotogramas, como en sample</translation>
    </message>
    <message>
        <source>Pixels for each frame; the default is 960x540</source>
        <translation>Píxeles de cada fotograma; por defecto, 960x540</translation>
    </message>
    <message>
        <source>For a 2D scene, the pixels drawn for each of its own; the default is 1</source>
        <translation>En una escena 2D, los píxeles dibujados por cada uno de los suyos; por defecto, 1</translation>
    </message>
    <message>
        <source>Draw every frame of the clip, side by side in one picture</source>
        <translation>Dibujar todos los fotogramas del clip, uno junto a otro en una imagen</translation>
    </message>
    <message>
        <source>The columns of a sheet</source>
        <translation>Las columnas de una hoja</translation>
    </message>
    <message>
        <source>front, back, left, right, top, or YAW:PITCH in degrees</source>
        <translation>front, back, left, right, top, o YAW:PITCH en grados</translation>
    </message>
    <message>
        <source>Leave out the background and the grid, as is done for a 2D scene</source>
        <translation>Omitir el fondo y la cuadrícula, como en una escena 2D</translation>
    </message>
    <message>
        <source>Dim the light, and show the textures that glow at night</source>
        <translation>Atenuar la luz y mostrar las texturas que brillan de noche</translation>
    </message>
    <message>
        <source>The level of detail, from 1</source>
        <translation>El nivel de detalle, desde 1</translation>
    </message>
    <message>
        <source>Draw bones, lights and empty nodes, as is done for a file with no mesh</source>
        <translation>Dibujar huesos, luces y nodos vacíos, como en un archivo sin mallas</translation>
    </message>
    <message>
        <source>give --show one of %1</source>
        <translation>indique en --show uno de estos: %1</translation>
    </message>
    <message>
        <source>give --frames or --seconds, not both</source>
        <translation>indique --frames o --seconds, no ambos</translation>
    </message>
    <message>
        <source>Evaluate a file&apos;s motion</source>
        <translation>Evaluar el movimiento de un archivo</translation>
    </message>
    <message>
        <source>Numbers and FIRST:LAST[:STEP] ranges; the default is every whole frame</source>
        <translation>Números y rangos FIRST:LAST[:STEP]; por defecto, todos los fotogramas enteros</translation>
    </message>
    <message>
        <source>The same, in seconds</source>
        <translation>Lo mismo, en segundos</translation>
    </message>
    <message>
        <source>Do not guard names that a spreadsheet would run as a formula</source>
        <translation>No proteger los nombres que una hoja de cálculo ejecutaría como fórmula</translation>
    </message>
    <message>
        <source>An animation workstation.</source>
        <translation>Una estación de trabajo de animación.</translation>
    </message>
    <message>
        <source>A project, or animated files to import as one scene.</source>
        <translation>Un proyecto, o archivos animados que importar como una sola escena.</translation>
    </message>
    <message>
        <source>Compare the two files or folders that follow.</source>
        <translation>Comparar los dos archivos o carpetas que siguen.</translation>
    </message>
    <message>
        <source>the files have nothing in common</source>
        <translation>los archivos no tienen nada en común</translation>
    </message>
    <message>
        <source>the meshes and lights of A, since B has none; nodes of the same name stood in</source>
        <translation>las mallas y luces de A, pues B no tiene; se usaron en su lugar los nodos del mismo nombre</translation>
    </message>
    <message>
        <source>the meshes and lights of B, since A has none; nodes of the same name stood in</source>
        <translation>las mallas y luces de B, pues A no tiene; se usaron en su lugar los nodos del mismo nombre</translation>
    </message>
    <message>
        <source>the nodes %1, which only %2 has</source>
        <translation>los nodos %1, que solo tiene %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; plays at %2 frames a second in A, and at %3 in B</source>
        <translation>&apos;%1&apos; se reproduce a %2 fotogramas por segundo en A, y a %3 en B</translation>
    </message>
    <message>
        <source>%1; the rest is compared frame for frame</source>
        <translation>%1; el resto se compara fotograma a fotograma</translation>
    </message>
    <message>
        <source>unbound motion was played on &apos;%1&apos;, in seconds</source>
        <translation>el movimiento sin vincular se reprodujo sobre &apos;%1&apos;, en segundos</translation>
    </message>
    <message>
        <source>the clip &apos;%1&apos; was paired with &apos;%2&apos; from %3 to %4; a binding can pair them otherwise</source>
        <translation>el clip &apos;%1&apos; se emparejó con &apos;%2&apos; de %3 a %4; un vínculo puede emparejarlos de otro modo</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>segundos</translation>
    </message>
    <message>
        <source>&apos;%1&apos; counts %2 frames a second in A and %3 in B</source>
        <translation>&apos;%1&apos; cuenta %2 fotogramas por segundo en A y %3 en B</translation>
    </message>
    <message>
        <source>&apos;%1&apos; plays from %2 s to %3 s in A, and from %4 s to %5 s in B</source>
        <translation>&apos;%1&apos; se reproduce de %2 s a %3 s en A, y de %4 s a %5 s en B</translation>
    </message>
    <message>
        <source>the clip &apos;%1&apos; is called &apos;%2&apos; in B</source>
        <translation>el clip &apos;%1&apos; se llama &apos;%2&apos; en B</translation>
    </message>
    <message>
        <source>the clip &apos;%1&apos; is only in A</source>
        <translation>el clip &apos;%1&apos; solo está en A</translation>
    </message>
    <message>
        <source>the clip &apos;%1&apos; is only in B</source>
        <translation>el clip &apos;%1&apos; solo está en B</translation>
    </message>
    <message>
        <source>the bindings differ, which shows only in an export to a format with no time</source>
        <translation>los vínculos difieren, lo que solo se nota al exportar a un formato sin tiempo</translation>
    </message>
    <message>
        <source>the tint of &apos;%1&apos; differs by up to %2 of 255, worst at %3</source>
        <translation>el tinte de &apos;%1&apos; difiere hasta en %2 de 255, con el máximo en %3</translation>
    </message>
    <message>
        <source>the sprites come in another order, and are too many to tell whether that shows</source>
        <translation>los sprites están en otro orden, y son demasiados para saber si se nota</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is behind &apos;%2&apos; in A, and in front of it in B</source>
        <translation>&apos;%1&apos; está detrás de &apos;%2&apos; en A, y delante en B</translation>
    </message>
    <message>
        <source>moves %1 further along %2 in B</source>
        <translation>se mueve %1 más adelante en el recorrido de %2 en B</translation>
    </message>
    <message>
        <source>moves %1 sooner along %2 in B</source>
        <translation>se mueve %1 antes en el recorrido de %2 en B</translation>
    </message>
    <message>
        <source>runs one frame late in &apos;%1&apos; of B</source>
        <translation>se atrasa un fotograma en &apos;%1&apos; de B</translation>
    </message>
    <message>
        <source>runs one frame early in &apos;%1&apos; of B</source>
        <translation>se adelanta un fotograma en &apos;%1&apos; de B</translation>
    </message>
    <message>
        <source>runs %1 frames late in &apos;%2&apos; of B</source>
        <translation>se atrasa %1 fotogramas en &apos;%2&apos; de B</translation>
    </message>
    <message>
        <source>runs %1 frames early in &apos;%2&apos; of B</source>
        <translation>se adelanta %1 fotogramas en &apos;%2&apos; de B</translation>
    </message>
    <message>
        <source>up to %1 further off</source>
        <translation>con un desvío adicional de hasta %1</translation>
    </message>
    <message>
        <source>up to %1 off</source>
        <translation>con un desvío de hasta %1</translation>
    </message>
    <message>
        <source>%1 (%2°)</source>
        <translation>%1 (%2°)</translation>
    </message>
    <message>
        <source>%1, but only beyond its keys, at %2</source>
        <translation>%1, pero solo más allá de sus claves, en %2</translation>
    </message>
    <message>
        <source>%1, worst at %2</source>
        <translation>%1, con el máximo en %2</translation>
    </message>
    <message>
        <source>follows %1 in A, but %2 in B</source>
        <translation>sigue a %1 en A, pero a %2 en B</translation>
    </message>
    <message>
        <source>&apos;%1&apos; %2: %3</source>
        <translation>&apos;%1&apos; %2: %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has another size: %2</source>
        <translation>&apos;%1&apos; tiene otro tamaño: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; aims elsewhere: 10 cm along its beam it is %2</source>
        <translation>&apos;%1&apos; apunta a otro lado: a 10 cm en su haz queda %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; deforms differently: %2</source>
        <translation>&apos;%1&apos; se deforma de otro modo: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2</source>
        <translation>&apos;%1&apos; queda %2</translation>
    </message>
    <message>
        <source>beyond the ends of &apos;%1&apos;, the two run on differently</source>
        <translation>más allá de los extremos de &apos;%1&apos;, los dos continúan de forma distinta</translation>
    </message>
    <message>
        <source>parts with another name in B: %1</source>
        <translation>piezas con otro nombre en B: %1</translation>
    </message>
    <message>
        <source>the parts come in another order</source>
        <translation>las piezas están en otro orden</translation>
    </message>
    <message>
        <source>meshes: %1 in A, %2 in B</source>
        <translation>mallas: %1 en A, %2 en B</translation>
    </message>
    <message>
        <source>nodes: %1 in A, %2 in B</source>
        <translation>nodos: %1 en A, %2 en B</translation>
    </message>
    <message>
        <source>keys: %1 in A, %2 in B</source>
        <translation>claves: %1 en A, %2 en B</translation>
    </message>
    <message>
        <source>triangles: %1 in A, %2 in B</source>
        <translation>triángulos: %1 en A, %2 en B</translation>
    </message>
    <message>
        <source>vertices: %1 in A, %2 in B</source>
        <translation>vértices: %1 en A, %2 en B</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is drawn twice in one place in %2</source>
        <translation>&apos;%1&apos; se dibuja dos veces en el mismo lugar en %2</translation>
    </message>
    <message>
        <source>some of &apos;%1&apos; is only in %2</source>
        <translation>parte de &apos;%1&apos; solo está en %2</translation>
    </message>
    <message>
        <source>the light &apos;%1&apos; is only in %2</source>
        <translation>la luz &apos;%1&apos; solo está en %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is only in %2</source>
        <translation>&apos;%1&apos; solo está en %2</translation>
    </message>
    <message>
        <source>the shape of &apos;%1&apos; differs by up to %2</source>
        <translation>la forma de &apos;%1&apos; difiere hasta en %2</translation>
    </message>
    <message>
        <source>on %1, %2</source>
        <translation>en %1, %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; shows in A but is hidden in B</source>
        <translation>&apos;%1&apos; se ve en A, pero no en B</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is hidden in A but shows in B</source>
        <translation>&apos;%1&apos; no se ve en A, pero sí en B</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>%1 is %2 in A and %3 in B</source>
        <translation>%1: %2 en A y %3 en B</translation>
    </message>
    <message>
        <source>on</source>
        <translation>activado</translation>
    </message>
    <message>
        <source>off</source>
        <translation>desactivado</translation>
    </message>
    <message>
        <source>opaque</source>
        <translation>opaco</translation>
    </message>
    <message>
        <source>blended</source>
        <translation>mezclado</translation>
    </message>
    <message>
        <source>cut out below %1</source>
        <translation>recortado por debajo de %1</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 de %2 a %3</translation>
    </message>
    <message>
        <source>a point</source>
        <translation>puntual</translation>
    </message>
    <message>
        <source>a spot</source>
        <translation>foco</translation>
    </message>
    <message>
        <source>directional</source>
        <translation>direccional</translation>
    </message>
    <message>
        <source>a marker</source>
        <translation>marcador</translation>
    </message>
    <message>
        <source>its kind</source>
        <translation>su tipo</translation>
    </message>
    <message>
        <source>its colour</source>
        <translation>su color</translation>
    </message>
    <message>
        <source>its intensity</source>
        <translation>su intensidad</translation>
    </message>
    <message>
        <source>its cone, in degrees,</source>
        <translation>su cono, en grados</translation>
    </message>
    <message>
        <source>alpha</source>
        <translation>alfa</translation>
    </message>
    <message>
        <source>drawing</source>
        <translation>el dibujado</translation>
    </message>
    <message>
        <source>drawing of back faces</source>
        <translation>el dibujado de caras traseras</translation>
    </message>
    <message>
        <source>the depth test</source>
        <translation>la prueba de profundidad</translation>
    </message>
    <message>
        <source>the polygon offset</source>
        <translation>el desfase de polígonos</translation>
    </message>
    <message>
        <source>its shadow</source>
        <translation>su sombra</translation>
    </message>
    <message>
        <source>blocking of the camera</source>
        <translation>el bloqueo de la cámara</translation>
    </message>
    <message>
        <source>gloss</source>
        <translation>el brillo</translation>
    </message>
    <message>
        <source>the light level</source>
        <translation>el nivel de luz</translation>
    </message>
    <message>
        <source>the manipulator</source>
        <translation>el manipulador</translation>
    </message>
    <message>
        <source>the tooltip</source>
        <translation>el texto de ayuda</translation>
    </message>
    <message>
        <source>the colour</source>
        <translation>el color</translation>
    </message>
    <message>
        <source>the glow</source>
        <translation>el resplandor</translation>
    </message>
    <message>
        <source>lighting</source>
        <translation>la iluminación</translation>
    </message>
    <message>
        <source>the texture &apos;%1&apos; is only in A</source>
        <translation>la textura &apos;%1&apos; solo está en A</translation>
    </message>
    <message>
        <source>the texture &apos;%1&apos; is only in B</source>
        <translation>la textura &apos;%1&apos; solo está en B</translation>
    </message>
    <message>
        <source>the texture is &apos;%1&apos; in A and &apos;%2&apos; in B</source>
        <translation>la textura es &apos;%1&apos; en A y &apos;%2&apos; en B</translation>
    </message>
    <message>
        <source>the texture &apos;%1&apos; has other bytes, and its pixels cannot be read</source>
        <translation>la textura &apos;%1&apos; tiene otros bytes, y no se pueden leer sus píxeles</translation>
    </message>
    <message>
        <source>the texture &apos;%1&apos; is %2 by %3 pixels in A, and %4 by %5 in B</source>
        <translation>la textura &apos;%1&apos; mide %2 por %3 píxeles en A, y %4 por %5 en B</translation>
    </message>
    <message>
        <source>the texture &apos;%1&apos; differs in %2 of its %3 pixels</source>
        <translation>la textura &apos;%1&apos; difiere en %2 de sus %3 píxeles</translation>
    </message>
    <message>
        <source>%1 to %2 m</source>
        <translation>de %1 a %2 m</translation>
    </message>
    <message>
        <source>the reach of the levels of detail</source>
        <translation>el alcance de los niveles de detalle</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Sin nombre</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the same vertices, but other faces between them</source>
        <translation>&apos;%1&apos; tiene los mismos vértices, pero otras caras entre ellos</translation>
    </message>
    <message>
        <source>some surfaces are cut into other triangles</source>
        <translation>algunas superficies se dividen en otros triángulos</translation>
    </message>
    <message>
        <source>the UVs differ</source>
        <translation>las UV difieren</translation>
    </message>
    <message>
        <source>the vertex colours differ</source>
        <translation>los colores de vértice difieren</translation>
    </message>
    <message>
        <source>the normals differ, and so does the shading</source>
        <translation>las normales difieren, y también el sombreado</translation>
    </message>
    <message>
        <source>faces are turned inside out</source>
        <translation>hay caras invertidas</translation>
    </message>
    <message>
        <source>some parts have too many hide and show rules to try every combination</source>
        <translation>algunas piezas tienen demasiadas reglas de ocultar y mostrar para probar todas las combinaciones</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has too many keys to try each one</source>
        <translation>&apos;%1&apos; tiene demasiadas claves para probarlas todas</translation>
    </message>
    <message>
        <source>has Z up where A has Y</source>
        <translation>tiene Z hacia arriba donde A tiene Y</translation>
    </message>
    <message>
        <source>has Y up where A has Z</source>
        <translation>tiene Y hacia arriba donde A tiene Z</translation>
    </message>
    <message>
        <source>is mirrored along X</source>
        <translation>está reflejado en X</translation>
    </message>
    <message>
        <source>is mirrored along Z</source>
        <translation>está reflejado en Z</translation>
    </message>
    <message>
        <source>is mirrored along Y</source>
        <translation>está reflejado en Y</translation>
    </message>
    <message>
        <source>has Y and Z swapped, which also mirrors it</source>
        <translation>tiene Y y Z intercambiados, lo que además lo refleja</translation>
    </message>
    <message>
        <source>faces the other way</source>
        <translation>mira al lado contrario</translation>
    </message>
    <message>
        <source>has Z up where A has Y, and faces the other way</source>
        <translation>tiene Z hacia arriba donde A tiene Y, y mira al lado contrario</translation>
    </message>
    <message>
        <source>has X up where A has Y</source>
        <translation>tiene X hacia arriba donde A tiene Y</translation>
    </message>
    <message>
        <source>has Y up where A has X</source>
        <translation>tiene Y hacia arriba donde A tiene X</translation>
    </message>
    <message>
        <source>centimetres and metres</source>
        <translation>centímetros y metros</translation>
    </message>
    <message>
        <source>millimetres and metres</source>
        <translation>milímetros y metros</translation>
    </message>
    <message>
        <source>inches and metres</source>
        <translation>pulgadas y metros</translation>
    </message>
    <message>
        <source>feet and metres</source>
        <translation>pies y metros</translation>
    </message>
    <message>
        <source>inches and centimetres</source>
        <translation>pulgadas y centímetros</translation>
    </message>
    <message>
        <source>is %1 times the size of A</source>
        <translation>mide %1 veces el tamaño de A</translation>
    </message>
    <message>
        <source>%1, as if %2 were mixed up</source>
        <translation>%1, como si se hubieran confundido %2</translation>
    </message>
    <message>
        <source>all of B %1; the rest is compared with that undone</source>
        <translation>todo B %1; el resto se compara tras corregir eso</translation>
    </message>
    <message>
        <source>, and </source>
        <translation>, y </translation>
    </message>
    <message>
        <source>Unrelated</source>
        <translation>Sin relación</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Ejes</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Reflejo</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Tiempos</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Quitado</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Añadido</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>Visibilidad</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Manipulator</source>
        <translation>Manipulador</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Luz</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textura</translation>
    </message>
    <message>
        <source>UVs</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>fotograma %1</translation>
    </message>
    <message>
        <source>frame %1 of &apos;%2&apos;</source>
        <translation>fotograma %1 de &apos;%2&apos;</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; has more than the limit of %2 frames; bind a shorter range</source>
        <translation>el clip &apos;%1&apos; supera el límite de %2 fotogramas; vincule un rango más corto</translation>
    </message>
    <message>
        <source>a cycle of &apos;%1&apos; is longer than the limit of %2 frames</source>
        <translation>un ciclo de &apos;%1&apos; supera el límite de %2 fotogramas</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>an unmeasurable distance</source>
        <translation>una distancia no medible</translation>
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
        <translation>cancelado</translation>
    </message>
    <message>
        <source>Clips can be shared only between skeletons with the same bones in the same places.</source>
        <translation>Solo se pueden compartir clips entre esqueletos con los mismos huesos en los mismos lugares.</translation>
    </message>
    <message>
        <source>bones of the reference skeleton are missing: %1</source>
        <translation>faltan huesos del esqueleto de referencia: %1</translation>
    </message>
    <message>
        <source>bones have other parents than in the reference skeleton: %1</source>
        <translation>hay huesos con padres distintos de los del esqueleto de referencia: %1</translation>
    </message>
    <message>
        <source>bones are not in the reference skeleton: %1</source>
        <translation>hay huesos que no están en el esqueleto de referencia: %1</translation>
    </message>
    <message>
        <source>The rules file sets this budget.</source>
        <translation>El archivo de reglas fija este presupuesto.</translation>
    </message>
    <message>
        <source>there are %1 bones, and the budget is %2</source>
        <translation>hay %1 huesos, y el presupuesto es de %2</translation>
    </message>
    <message>
        <source>there are %1 triangles, and the budget is %2</source>
        <translation>hay %1 triángulos, y el presupuesto es de %2</translation>
    </message>
    <message>
        <source>the texture &apos;%4&apos; is %1 by %2 pixels, and the budget is %3</source>
        <translation>la textura &apos;%4&apos; mide %1 por %2 píxeles, y el presupuesto es de %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is unknown here; use %2</source>
        <translation>&apos;%1&apos; no se reconoce aquí; use %2</translation>
    </message>
    <message>
        <source>a severity must be &quot;hint&quot;, &quot;warning&quot; or &quot;error&quot;</source>
        <translation>la gravedad debe ser &quot;hint&quot;, &quot;warning&quot; o &quot;error&quot;</translation>
    </message>
    <message>
        <source>the budget &apos;%1&apos; must be a whole number, from 0 up</source>
        <translation>el presupuesto &apos;%1&apos; debe ser un número entero, de 0 en adelante</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be text</source>
        <translation>&apos;%1&apos; debe ser texto</translation>
    </message>
    <message>
        <source>a suppression must be a check&apos;s id, or an object with any of id, file and node</source>
        <translation>una supresión debe ser el id de una comprobación, o un objeto con uno o más de los campos id, file y node</translation>
    </message>
    <message>
        <source>the reference skeleton &apos;%1&apos; cannot be read: %2</source>
        <translation>no se puede leer el esqueleto de referencia &apos;%1&apos;: %2</translation>
    </message>
    <message>
        <source>the reference skeleton &apos;%1&apos; has no bones</source>
        <translation>el esqueleto de referencia &apos;%1&apos; no tiene huesos</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a number above zero</source>
        <translation>&apos;%1&apos; debe ser un número mayor que cero</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be an object in { }</source>
        <translation>&apos;%1&apos; debe ser un objeto entre { }</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a list in [ ]</source>
        <translation>&apos;%1&apos; debe ser una lista entre [ ]</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no format that can be written; &apos;keyloom-cli formats&apos; lists them</source>
        <translation>&apos;%1&apos; no es un formato que se pueda escribir; &apos;keyloom-cli formats&apos; los lista</translation>
    </message>
    <message>
        <source>a rules file must be a JSON object</source>
        <translation>un archivo de reglas debe ser un objeto JSON</translation>
    </message>
    <message>
        <source>curves of %1 have keys but never change (%2 in all)</source>
        <translation>hay curvas de %1 que tienen claves pero nunca cambian (%2 en total)</translation>
    </message>
    <message>
        <source>They cost memory and time, and hide the curves that matter.</source>
        <translation>Consumen memoria y tiempo, y ocultan las curvas que importan.</translation>
    </message>
    <message>
        <source>Keep One Key of Each</source>
        <translation>Dejar una clave en cada una</translation>
    </message>
    <message>
        <source>curves of %1 drive a property that the node does not have (%2 in all)</source>
        <translation>hay curvas de %1 que accionan una propiedad que el nodo no tiene (%2 en total)</translation>
    </message>
    <message>
        <source>Whatever was animated there does not play.</source>
        <translation>Lo que se animó ahí no se reproduce.</translation>
    </message>
    <message>
        <source>Delete the Curves</source>
        <translation>Eliminar las curvas</translation>
    </message>
    <message>
        <source>on frame %1</source>
        <translation>en el fotograma %1</translation>
    </message>
    <message>
        <source>on frame %1 and %2 more</source>
        <translation>en el fotograma %1 y %2 más</translation>
    </message>
    <message>
        <source>the rotation of &apos;%1&apos; flips %2 of &apos;%3&apos;</source>
        <translation>la rotación de &apos;%1&apos; salta %2 de &apos;%3&apos;</translation>
    </message>
    <message>
        <source>Between the two keys it whips the long way round, which shows in slow motion, motion blur and at other frame rates.</source>
        <translation>Entre las dos claves gira de golpe por el camino largo, lo que se nota en cámara lenta, con desenfoque de movimiento y a otras frecuencias de fotogramas.</translation>
    </message>
    <message>
        <source>the quaternion of &apos;%1&apos; changes sign %2 of &apos;%3&apos;</source>
        <translation>el cuaternión de &apos;%1&apos; cambia de signo %2 de &apos;%3&apos;</translation>
    </message>
    <message>
        <source>Whatever blends its four numbers one by one turns the long way round there.</source>
        <translation>Todo lo que mezcle sus cuatro números uno por uno girará ahí por el camino largo.</translation>
    </message>
    <message>
        <source>Repair the Flips</source>
        <translation>Reparar los saltos</translation>
    </message>
    <message>
        <source>%1 of &apos;%2&apos; jumps out and back %3 of &apos;%4&apos;</source>
        <translation>%1 de &apos;%2&apos; salta y regresa %3 de &apos;%4&apos;</translation>
    </message>
    <message>
        <source>A single stray frame shows as a flicker, and usually comes from bad capture.</source>
        <translation>Un solo fotograma desviado se ve como un parpadeo, y suele deberse a una mala captura.</translation>
    </message>
    <message>
        <source>Flatten the Spikes</source>
        <translation>Aplanar los picos</translation>
    </message>
    <message>
        <source>%1 of &apos;%2&apos; jumps where &apos;%3&apos; starts again</source>
        <translation>%1 de &apos;%2&apos; salta donde &apos;%3&apos; vuelve a empezar</translation>
    </message>
    <message>
        <source>The jump shows on every lap; Blend Loop Seam in the Tools menu closes it.</source>
        <translation>El salto se ve en cada vuelta; Mezclar unión del bucle, en el menú Herramientas, lo corrige.</translation>
    </message>
    <message>
        <source>vertices of &apos;%1&apos; have no weight on any bone (%2 in all)</source>
        <translation>hay vértices de &apos;%1&apos; sin peso en ningún hueso (%2 en total)</translation>
    </message>
    <message>
        <source>They stay behind as the skeleton moves, or collapse to the origin in an engine.</source>
        <translation>Se quedan atrás cuando el esqueleto se mueve, o colapsan en el origen en un motor.</translation>
    </message>
    <message>
        <source>vertices of &apos;%1&apos; have weights that do not add up to 1 (%2 in all)</source>
        <translation>hay vértices de &apos;%1&apos; cuyos pesos no suman 1 (%2 en total)</translation>
    </message>
    <message>
        <source>Keyloom divides by the sum, but an engine that does not will pull them out of shape.</source>
        <translation>Keyloom divide por la suma, pero un motor que no lo haga los deformará.</translation>
    </message>
    <message>
        <source>Normalise the Weights</source>
        <translation>Normalizar los pesos</translation>
    </message>
    <message>
        <source>triangles of %1 have no area (%2 in all)</source>
        <translation>hay triángulos de %1 sin área (%2 en total)</translation>
    </message>
    <message>
        <source>They draw nothing, and can upset normals, collision and baking.</source>
        <translation>No dibujan nada, y pueden alterar las normales, las colisiones y el horneado.</translation>
    </message>
    <message>
        <source>Remove the Triangles</source>
        <translation>Quitar los triángulos</translation>
    </message>
    <message>
        <source>the texture &apos;%1&apos; is missing</source>
        <translation>falta la textura &apos;%1&apos;</translation>
    </message>
    <message>
        <source>What uses it is drawn grey, or not at all.</source>
        <translation>Lo que la usa se dibuja en gris, o no se dibuja.</translation>
    </message>
    <message>
        <source>the skeleton measures %1, so the file&apos;s unit may be wrong</source>
        <translation>el esqueleto mide %1, así que la unidad del archivo puede ser incorrecta</translation>
    </message>
    <message>
        <source>the scene measures %1, so the file&apos;s unit may be wrong</source>
        <translation>la escena mide %1, así que la unidad del archivo puede ser incorrecta</translation>
    </message>
    <message>
        <source>It will arrive at the wrong size elsewhere, and every tolerance in metres will be off by as much.</source>
        <translation>Llegará a otros programas con un tamaño incorrecto, y toda tolerancia en metros se desviará en igual medida.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a negative scale, and the joint &apos;%2&apos; lies below it</source>
        <translation>&apos;%1&apos; tiene escala negativa, y la articulación &apos;%2&apos; está por debajo</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is scaled unevenly, and the joint &apos;%2&apos; lies below it</source>
        <translation>&apos;%1&apos; tiene escala no uniforme, y la articulación &apos;%2&apos; está por debajo</translation>
    </message>
    <message>
        <source>Engines that keep only a move, a turn and a scale for each joint will shear or flip the skin.</source>
        <translation>Los motores que solo guardan traslación, giro y escala por articulación sesgarán o invertirán la piel.</translation>
    </message>
    <message>
        <source>%2 nodes are named &apos;%1&apos;</source>
        <translation>%2 nodos se llaman &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Programs that match tracks and bones by name will move the wrong one.</source>
        <translation>Los programas que emparejan pistas y huesos por nombre moverán el equivocado.</translation>
    </message>
    <message>
        <source>Number the Others</source>
        <translation>Numerar los demás</translation>
    </message>
    <message>
        <source>no dataref moves this part; key its motion and bind it first</source>
        <translation>ningún dataref mueve esta pieza; primero anímela con claves y vincúlela</translation>
    </message>
    <message>
        <source>its motion loops on &apos;%1&apos;, so a drag has no ends; bind it to a dataref, with ends that hold</source>
        <translation>su movimiento se repite en bucle sobre &apos;%1&apos;, así que el arrastre no tiene extremos; vincúlela a un dataref, con extremos que se mantengan</translation>
    </message>
    <message>
        <source>it slides and does not turn; use a drag along an axis</source>
        <translation>se desliza y no gira; use un arrastre a lo largo de un eje</translation>
    </message>
    <message>
        <source>it turns and does not slide; use a drag round a hinge</source>
        <translation>gira y no se desliza; use un arrastre en torno a una bisagra</translation>
    </message>
    <message>
        <source>&apos;%1&apos; moves it in more than one way, and a drag follows one slide or one hinge</source>
        <translation>&apos;%1&apos; la mueve de más de una forma, y un arrastre sigue un solo deslizamiento o una sola bisagra</translation>
    </message>
    <message>
        <source>its path under &apos;%1&apos; bends or turns back, so a place on it does not give one value</source>
        <translation>su trayectoria con &apos;%1&apos; se curva o retrocede, así que un punto de ella no da un valor único</translation>
    </message>
    <message>
        <source>time</source>
        <translation>tiempo</translation>
    </message>
    <message>
        <source>there is no DataRefs.txt or Commands.txt here; choose X-Plane&apos;s folder, or its Resources/plugins</source>
        <translation>aquí no hay DataRefs.txt ni Commands.txt; elija la carpeta de X-Plane, o su Resources/plugins</translation>
    </message>
    <message>
        <source>nothing was removed, because it is in use by %1</source>
        <translation>no se quitó nada, porque está en uso en %1</translation>
    </message>
    <message>
        <source>the atlas&apos;s sheet, &apos;%1&apos;, is not beside it</source>
        <translation>la hoja del atlas, &apos;%1&apos;, no está junto a él</translation>
    </message>
    <message>
        <source>the pictures do not fit on a sheet of %1 by %1 pixels</source>
        <translation>los dibujos no caben en una hoja de %1 por %1 píxeles</translation>
    </message>
    <message>
        <source>packing needs two or more loose images</source>
        <translation>para empaquetar hacen falta dos o más imágenes sueltas</translation>
    </message>
    <message>
        <source>&apos;%1&apos; drives this channel already</source>
        <translation>&apos;%1&apos; ya acciona este canal</translation>
    </message>
    <message>
        <source>There are no keys to paste. Select some and copy them first.</source>
        <translation>No hay claves que pegar. Primero seleccione algunas y cópielas.</translation>
    </message>
    <message>
        <source>Nothing was pasted, because the keys on the clipboard are damaged.</source>
        <translation>No se pegó nada, porque las claves del portapapeles están dañadas.</translation>
    </message>
    <message>
        <source>Nothing was pasted: %1 curves were copied, but the channel list has %2 chosen.</source>
        <translation>No se pegó nada: se copiaron %1 curvas, pero la lista de canales tiene %2 elegidas.</translation>
    </message>
    <message>
        <source>Nothing was pasted: %1 is part of a spherical rotation, which takes only a whole one.</source>
        <translation>No se pegó nada: %1 es parte de una rotación esférica, que solo admite una completa.</translation>
    </message>
    <message>
        <source>no node is named &apos;%1&apos;</source>
        <translation>ningún nodo se llama &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the copied rotation is &quot;%1&quot;, but that of &apos;%2&apos; is &quot;%3&quot;</source>
        <translation>la rotación copiada es &quot;%1&quot;, pero la de &apos;%2&apos; es &quot;%3&quot;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no channel %2</source>
        <translation>&apos;%1&apos; no tiene el canal %2</translation>
    </message>
    <message>
        <source>Nothing was pasted: %1.</source>
        <translation>No se pegó nada: %1.</translation>
    </message>
    <message>
        <source>Nothing was pasted: the copied keys are on frames, but this clip&apos;s are on a control.</source>
        <translation>No se pegó nada: las claves copiadas van por fotogramas, pero las de este clip van por un control.</translation>
    </message>
    <message>
        <source>Nothing was pasted: the copied keys are on a control, but this clip&apos;s are on frames.</source>
        <translation>No se pegó nada: las claves copiadas van por un control, pero las de este clip van por fotogramas.</translation>
    </message>
    <message>
        <source>Some keys were left out: %1.</source>
        <translation>Se omitieron algunas claves: %1.</translation>
    </message>
    <message>
        <source>The keys keep their frames, so they play at %1 fps instead of %2.</source>
        <translation>Las claves conservan sus fotogramas, así que se reproducen a %1 fps en vez de %2.</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animación</translation>
    </message>
    <message>
        <source>Nothing was changed, because the numbers would grow too large.</source>
        <translation>No se cambió nada, porque los números serían demasiado grandes.</translation>
    </message>
    <message>
        <source>One key was replaced by another.</source>
        <translation>Una clave se reemplazó por otra.</translation>
    </message>
    <message>
        <source>%1 keys were replaced by others.</source>
        <translation>%1 claves se reemplazaron por otras.</translation>
    </message>
    <message>
        <source>The keys cannot take less than no time.</source>
        <translation>Las claves no pueden ocupar un tiempo negativo.</translation>
    </message>
    <message>
        <source>Pan (drag)</source>
        <translation>Desplazar (arrastrar)</translation>
    </message>
    <message>
        <source>Zoom Time and Value (drag)</source>
        <translation>Zoom de tiempo y valor (arrastrar)</translation>
    </message>
    <message>
        <source>Zoom to a Box (drag)</source>
        <translation>Zoom a un marco (arrastrar)</translation>
    </message>
    <message>
        <source>Scrub (drag)</source>
        <translation>Recorrer el tiempo (arrastrar)</translation>
    </message>
    <message>
        <source>Use the Move or Scale Tool (drag)</source>
        <translation>Usar la herramienta Mover o Escalar (arrastrar)</translation>
    </message>
    <message>
        <source>Add a Box to the Selection (drag)</source>
        <translation>Añadir un marco a la selección (arrastrar)</translation>
    </message>
    <message>
        <source>Take a Box from the Selection (drag)</source>
        <translation>Quitar un marco de la selección (arrastrar)</translation>
    </message>
    <message>
        <source>Lasso (drag)</source>
        <translation>Lazo (arrastrar)</translation>
    </message>
    <message>
        <source>Select or Deselect a Key (click)</source>
        <translation>Seleccionar o deseleccionar una clave (clic)</translation>
    </message>
    <message>
        <source>Select a Frame&apos;s Keys (click)</source>
        <translation>Seleccionar las claves de un fotograma (clic)</translation>
    </message>
    <message>
        <source>Insert a Key at the Pointer (click)</source>
        <translation>Insertar una clave en el puntero (clic)</translation>
    </message>
    <message>
        <source>Fine Motion (hold)</source>
        <translation>Movimiento preciso (mantener)</translation>
    </message>
    <message>
        <source>Invert Snapping (hold)</source>
        <translation>Invertir el ajuste (mantener)</translation>
    </message>
    <message>
        <source>Hold to One Axis (hold)</source>
        <translation>Limitar a un eje (mantener)</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a key</source>
        <translation>&apos;%1&apos; no es una tecla</translation>
    </message>
    <message>
        <source>the keymap is not valid JSON: %1</source>
        <translation>el mapa de teclas no es JSON válido: %1</translation>
    </message>
    <message>
        <source>this is not a Keyloom keymap</source>
        <translation>esto no es un mapa de teclas de Keyloom</translation>
    </message>
    <message>
        <source>the keymap has version %1, and this Keyloom reads up to version %2</source>
        <translation>el mapa de teclas es de la versión %1, y este Keyloom lee hasta la versión %2</translation>
    </message>
    <message>
        <source>the binding of &apos;%1&apos; is not a list</source>
        <translation>la asignación de &apos;%1&apos; no es una lista</translation>
    </message>
    <message>
        <source>in the binding of &apos;%1&apos;: %2</source>
        <translation>en la asignación de &apos;%1&apos;: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not Shift, Ctrl, Alt or Meta</source>
        <translation>&apos;%1&apos; no es Shift, Ctrl, Alt ni Meta</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a mouse button with keys to hold, such as Alt+Middle or K+Left</source>
        <translation>&apos;%1&apos; no es un botón del ratón con teclas que mantener, como Alt+Middle o K+Left</translation>
    </message>
    <message>
        <source>nothing moves it yet; key its motion first</source>
        <translation>aún no la mueve nada; primero anímela con claves</translation>
    </message>
    <message>
        <source>Any of these, with semicolons between them: %1</source>
        <translation>Cualquiera de estos, separados por punto y coma: %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was not understood. %2</source>
        <translation>No se entendió &apos;%1&apos;. %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a range of distances, such as 0:500</source>
        <translation>&apos;%1&apos; no es un rango de distancias, como 0:500</translation>
    </message>
    <message>
        <source>each attached file has its own levels of detail; open it alone to change them</source>
        <translation>cada archivo adjunto tiene sus propios niveles de detalle; ábralo por separado para cambiarlos</translation>
    </message>
    <message>
        <source>this number follows the part&apos;s motion; turn that off to type one</source>
        <translation>este número sigue el movimiento de la pieza; desactive eso para escribir uno</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Follow the motion</source>
        <translation>Seguir el movimiento</translation>
    </message>
    <message>
        <source>Tooltip</source>
        <translation>Texto de ayuda</translation>
    </message>
    <message>
        <source>Wheel and detents</source>
        <translation>Rueda y topes</translation>
    </message>
    <message>
        <source>Shown again by</source>
        <translation>Reaparece con</translation>
    </message>
    <message>
        <source>Hidden by</source>
        <translation>Se oculta con</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Light level</source>
        <translation>Nivel de luz</translation>
    </message>
    <message>
        <source>A dataref that sets how brightly the lit texture glows</source>
        <translation>Un dataref que define cuánto brilla la textura iluminada</translation>
    </message>
    <message>
        <source>Dark at</source>
        <translation>Oscuro en</translation>
    </message>
    <message>
        <source>Bright at</source>
        <translation>Brillante en</translation>
    </message>
    <message>
        <source>Level of detail</source>
        <translation>Nivel de detalle</translation>
    </message>
    <message>
        <source>The distances in metres at which it is drawn, such as 0:500. Empty means always.</source>
        <translation>Las distancias en metros a las que se dibuja, como 0:500. Vacío significa siempre.</translation>
    </message>
    <message>
        <source>Transparency</source>
        <translation>Transparencia</translation>
    </message>
    <message>
        <source>Opaque</source>
        <translation>Opaco</translation>
    </message>
    <message>
        <source>Cut out</source>
        <translation>Recortado</translation>
    </message>
    <message>
        <source>Blended</source>
        <translation>Mezclado</translation>
    </message>
    <message>
        <source>Cut below</source>
        <translation>Umbral de recorte</translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation>Brillo</translation>
    </message>
    <message>
        <source>Polygon offset</source>
        <translation>Desfase de polígonos</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Se dibuja</translation>
    </message>
    <message>
        <source>Two-sided</source>
        <translation>Doble cara</translation>
    </message>
    <message>
        <source>Casts a shadow</source>
        <translation>Proyecta sombra</translation>
    </message>
    <message>
        <source>Stops the camera</source>
        <translation>Detiene la cámara</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number</source>
        <translation>&apos;%1&apos; no es un número</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not among the choices</source>
        <translation>&apos;%1&apos; no está entre las opciones</translation>
    </message>
    <message>
        <source>Moved by</source>
        <translation>Movido por</translation>
    </message>
    <message>
        <source>The dataref that drives this part&apos;s keys</source>
        <translation>El dataref que acciona las claves de esta pieza</translation>
    </message>
    <message>
        <source>on &apos;%1&apos;, %2</source>
        <translation>en &apos;%1&apos;, %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not apply here; choose a manipulator that has it</source>
        <translation>&apos;%1&apos; no se aplica aquí; elija un manipulador que lo tenga</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is scaled to nothing here, so its pivot cannot be changed</source>
        <translation>&apos;%1&apos; tiene escala cero aquí, así que no se puede cambiar su pivote</translation>
    </message>
    <message>
        <source>there is no pose on the clipboard</source>
        <translation>no hay ninguna pose en el portapapeles</translation>
    </message>
    <message>
        <source>nothing was pasted, because this scene has no node named %1</source>
        <translation>no se pegó nada, porque esta escena no tiene ningún nodo llamado %1</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Articulación</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacío</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Cubo</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Esfera</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Cilindro</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>Hueso</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is scaled to nothing here, so nothing can keep its place below it</source>
        <translation>&apos;%1&apos; tiene escala cero aquí, así que nada puede conservar su posición bajo él</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot hang below itself or one of its own children</source>
        <translation>&apos;%1&apos; no puede colgar de sí mismo ni de uno de sus hijos</translation>
    </message>
    <message>
        <source>nodes would be nested more than %1 deep</source>
        <translation>los nodos se anidarían a más de %1 niveles</translation>
    </message>
    <message>
        <source>select a sprite first</source>
        <translation>seleccione primero un sprite</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>fotogramas</translation>
    </message>
    <message>
        <source>Apply to</source>
        <translation>Aplicar a</translation>
    </message>
    <message>
        <source>Selected keys</source>
        <translation>Claves seleccionadas</translation>
    </message>
    <message>
        <source>Selected nodes</source>
        <translation>Nodos seleccionados</translation>
    </message>
    <message>
        <source>Whole clip</source>
        <translation>Todo el clip</translation>
    </message>
    <message>
        <source>there are no curves to work on; open an animated file, or set some keys</source>
        <translation>no hay curvas con las que trabajar; abra un archivo animado o ponga algunas claves</translation>
    </message>
    <message>
        <source>no keys are selected</source>
        <translation>no hay claves seleccionadas</translation>
    </message>
    <message>
        <source>no selected node has a curve in this clip</source>
        <translation>ningún nodo seleccionado tiene curvas en este clip</translation>
    </message>
    <message>
        <source>Move what is left to frame 0</source>
        <translation>Mover lo que quede al fotograma 0</translation>
    </message>
    <message>
        <source>Trim Clip</source>
        <translation>Recortar clip</translation>
    </message>
    <message>
        <source>Cuts off all keys outside a range. The motion inside it stays.</source>
        <translation>Corta todas las claves fuera de un rango. El movimiento dentro de él se conserva.</translation>
    </message>
    <message>
        <source>fps</source>
        <translation>fps</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Put dense keys on the new frames</source>
        <translation>Llevar las claves densas a los nuevos fotogramas</translation>
    </message>
    <message>
        <source>Retime Clip</source>
        <translation>Retemporizar clip</translation>
    </message>
    <message>
        <source>Gives a clip another frame rate or speed, or a control&apos;s motion another range of values.</source>
        <translation>Da a un clip otra frecuencia de fotogramas o velocidad, o al movimiento de un control otro rango de valores.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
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
        <translation>Convertir cuaterniones en curvas Euler</translation>
    </message>
    <message>
        <source>Reduce Keys</source>
        <translation>Reducir claves</translation>
    </message>
    <message>
        <source>Turns dense keys into few Bezier keys. On no frame does a joint or vertex move further than the tolerance.</source>
        <translation>Convierte claves densas en pocas claves Bézier. En ningún fotograma se mueve una articulación o un vértice más que la tolerancia.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Smooth (Gaussian)</source>
        <translation>Suavizar (gaussiano)</translation>
    </message>
    <message>
        <source>Averages each key with those around it. It never overshoots, and it softens peaks.</source>
        <translation>Promedia cada clave con las que la rodean. Nunca se pasa del valor, y suaviza los picos.</translation>
    </message>
    <message>
        <source>Cutoff</source>
        <translation>Corte</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>waves</source>
        <translation>ondas</translation>
    </message>
    <message>
        <source>Smooth (Butterworth)</source>
        <translation>Suavizar (Butterworth)</translation>
    </message>
    <message>
        <source>Removes jitter that is faster than the cutoff, and keeps slower motion at its full size.</source>
        <translation>Elimina el temblor más rápido que el corte y conserva toda la amplitud del movimiento más lento.</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Blend to Neighbours</source>
        <translation>Mezclar con vecinas</translation>
    </message>
    <message>
        <source>Slides the selected keys towards the value of the key before them (left) or after them (right).</source>
        <translation>Desliza las claves seleccionadas hacia el valor de la clave anterior (izquierda) o siguiente (derecha).</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Bake Keys</source>
        <translation>Hornear claves</translation>
    </message>
    <message>
        <source>Replaces curves with evenly spaced linear keys.</source>
        <translation>Reemplaza las curvas por claves lineales equidistantes.</translation>
    </message>
    <message>
        <source>Keep spins between distant keys</source>
        <translation>Conservar vueltas entre claves lejanas</translation>
    </message>
    <message>
        <source>Repair Euler Flips</source>
        <translation>Reparar saltos de Euler</translation>
    </message>
    <message>
        <source>Makes rotations take the short way between keys. The pose on every key stays the same.</source>
        <translation>Hace que las rotaciones tomen el camino corto entre claves. La pose en cada clave no cambia.</translation>
    </message>
    <message>
        <source>a 2D node turns by one angle, which has no other form</source>
        <translation>un nodo 2D gira con un solo ángulo, que no tiene otra forma</translation>
    </message>
    <message>
        <source>no node is selected</source>
        <translation>no hay ningún nodo seleccionado</translation>
    </message>
    <message>
        <source>this clip moves no node</source>
        <translation>este clip no mueve ningún nodo</translation>
    </message>
    <message>
        <source>the rotation has that form already</source>
        <translation>la rotación ya tiene esa forma</translation>
    </message>
    <message>
        <source>Rewrote the rotation of %1, in every clip. %2 keys became %3.</source>
        <translation>Se reescribió la rotación de %1 en todos los clips. %2 claves pasaron a ser %3.</translation>
    </message>
    <message>
        <source>Euler, in the safest order</source>
        <translation>Euler, en el orden más seguro</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Change Rotation Form</source>
        <translation>Cambiar forma de rotación</translation>
    </message>
    <message>
        <source>Rewrites a rotation in another Euler order, as a quaternion, or as an axis and angle. The motion stays.</source>
        <translation>Reescribe una rotación en otro orden de Euler, como cuaternión o como eje y ángulo. El movimiento se conserva.</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>Atenuación</translation>
    </message>
    <message>
        <source>The best cycle runs from %1 to %2. Its two ends are %3 apart on average.</source>
        <translation>El mejor ciclo va de %1 a %2. Sus dos extremos distan %3 en promedio.</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Trim the clip to it</source>
        <translation>Recortar el clip al ciclo</translation>
    </message>
    <message>
        <source>Find Best Cycle</source>
        <translation>Buscar el mejor ciclo</translation>
    </message>
    <message>
        <source>Finds the stretch whose two ends are most alike in pose and velocity. Play to judge it.</source>
        <translation>Busca el tramo cuyos extremos más se parecen en pose y velocidad. Reprodúzcalo para juzgarlo.</translation>
    </message>
    <message>
        <source>Blend over</source>
        <translation>Mezclar durante</translation>
    </message>
    <message>
        <source>Keep the root&apos;s travel</source>
        <translation>Conservar el avance de la raíz</translation>
    </message>
    <message>
        <source>Blend Loop Seam</source>
        <translation>Mezclar unión del bucle</translation>
    </message>
    <message>
        <source>Bends the end of the clip so that it meets the start in pose and in velocity.</source>
        <translation>Curva el final del clip para que coincida con el inicio en pose y velocidad.</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>Raíz</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>The steady advance</source>
        <translation>El avance constante</translation>
    </message>
    <message>
        <source>All ground motion</source>
        <translation>Todo el movimiento en el suelo</translation>
    </message>
    <message>
        <source>Move it to a Root Motion node</source>
        <translation>Pasarlo a un nodo Root Motion</translation>
    </message>
    <message>
        <source>Remove or Extract Root Travel</source>
        <translation>Quitar o extraer el avance de la raíz</translation>
    </message>
    <message>
        <source>Makes the clip play in place, or moves its travel to a node of its own for a game engine.</source>
        <translation>Hace que el clip se reproduzca sin desplazarse, o pasa su avance a un nodo propio para un motor de juegos.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Mover %1</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Girar %1</translation>
    </message>
    <message>
        <source>Offset a Range</source>
        <translation>Desplazar un rango</translation>
    </message>
    <message>
        <source>Moves or turns the selected nodes over a range, along the world&apos;s axes, and fades that out on each side.</source>
        <translation>Mueve o gira los nodos seleccionados durante un rango, en los ejes del mundo, y lo atenúa a cada lado.</translation>
    </message>
    <message>
        <source>Hold it as at</source>
        <translation>Mantener como en</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>El inicio</translation>
    </message>
    <message>
        <source>The middle</source>
        <translation>El medio</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>El final</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Huesos</translation>
    </message>
    <message>
        <source>Hold its rotation too</source>
        <translation>Mantener también su rotación</translation>
    </message>
    <message>
        <source>Pin a Foot</source>
        <translation>Fijar un pie</translation>
    </message>
    <message>
        <source>Holds the selected foot or hand still over a range, by turning the bones above it.</source>
        <translation>Mantiene quieto el pie o la mano seleccionados durante un rango, girando los huesos superiores.</translation>
    </message>
    <message>
        <source>%1 is locked, so it was not changed. Click its padlock to unlock it.</source>
        <translation>%1 está bloqueado, así que no se cambió. Haga clic en su candado para desbloquearlo.</translation>
    </message>
    <message>
        <source>%1 channels, from %2 on, are locked, so they were not changed. Click a padlock to unlock one.</source>
        <translation>%1 canales, a partir de %2, están bloqueados, así que no se cambiaron. Haga clic en un candado para desbloquear uno.</translation>
    </message>
    <message>
        <source>%1 of &apos;%2&apos;</source>
        <translation>%1 de &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the attachment&apos;s place</source>
        <translation>la posición del adjunto</translation>
    </message>
    <message>
        <source>an aircraft must start with the lines I, 1100 Version and ACF; save an older one again in Plane Maker</source>
        <translation>una aeronave debe empezar con las líneas I, 1100 Version y ACF; si es más antigua, vuelva a guardarla en Plane Maker</translation>
    </message>
    <message>
        <source>there are more than %1 attachments</source>
        <translation>hay más de %1 adjuntos</translation>
    </message>
    <message>
        <source>the attached object &apos;%1&apos; is absent</source>
        <translation>falta el objeto adjunto &apos;%1&apos;</translation>
    </message>
    <message>
        <source>this attached object was left out: %1</source>
        <translation>se omitió este objeto adjunto: %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; rides on a wing, body or gear of the flight model, which is not followed here; it is shown at its offset alone</source>
        <translation>&apos;%1&apos; va sobre un ala, cuerpo o tren del modelo de vuelo, que aquí no se sigue; se muestra solo con su desplazamiento</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is turned by heading, then pitch, then roll; that order has not been checked in the simulator</source>
        <translation>&apos;%1&apos; se gira por rumbo, luego cabeceo y luego alabeo; ese orden no se ha comprobado en el simulador</translation>
    </message>
    <message>
        <source>X-Plane aircraft</source>
        <translation>Aeronave de X-Plane</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be baked, and its %2 frames are more than the limit of %3; shorten the clip</source>
        <translation>hay que hornear &apos;%1&apos;, y sus %2 fotogramas superan el límite de %3; acorte el clip</translation>
    </message>
    <message>
        <source>repeated or unwritable names became %1</source>
        <translation>los nombres repetidos o imposibles de escribir pasaron a ser %1</translation>
    </message>
    <message>
        <source>the cycles or extrapolation of %1 were baked from frame %2 to %3, and stop beyond them</source>
        <translation>los ciclos o la extrapolación de %1 se hornearon del fotograma %2 al %3, y se detienen fuera de ellos</translation>
    </message>
    <message>
        <source>%1 shear as they move, which the format cannot follow</source>
        <translation>%1 se sesgan al moverse, lo que el formato no puede seguir</translation>
    </message>
    <message>
        <source>%1 keys that end a Bezier segment were written as BEZIER, to keep their handles; the motion is the same</source>
        <translation>%1 claves que terminan un segmento Bézier se escribieron como BEZIER, para conservar sus asas; el movimiento es el mismo</translation>
    </message>
    <message>
        <source>the meshes were left out, as asked</source>
        <translation>se omitieron las mallas, como se pidió</translation>
    </message>
    <message>
        <source>the skin of %1 became rigid pieces, each on its strongest bone</source>
        <translation>la piel de %1 se convirtió en piezas rígidas, cada una en su hueso de mayor peso</translation>
    </message>
    <message>
        <source>there is no mesh file to undo a pose in</source>
        <translation>no hay archivo de mallas en el que deshacer una pose</translation>
    </message>
    <message>
        <source>the meshes were left out: %1</source>
        <translation>se omitieron las mallas: %1</translation>
    </message>
    <message>
        <source>this is not keyframe text: it has no &apos;o&apos;, &apos;fps&apos;, &apos;start&apos; or &apos;end&apos; line</source>
        <translation>esto no es texto de claves: no tiene ninguna línea &apos;o&apos;, &apos;fps&apos;, &apos;start&apos; ni &apos;end&apos;</translation>
    </message>
    <message>
        <source>Keyframe text (.ani)</source>
        <translation>Texto de claves (.ani)</translation>
    </message>
    <message>
        <source>the first frame</source>
        <translation>el primer fotograma</translation>
    </message>
    <message>
        <source>the last frame</source>
        <translation>el último fotograma</translation>
    </message>
    <message>
        <source>the frame rate</source>
        <translation>la frecuencia de fotogramas</translation>
    </message>
    <message>
        <source>the frame rate must be above 0</source>
        <translation>la frecuencia de fotogramas debe ser mayor que 0</translation>
    </message>
    <message>
        <source>unknown statement &apos;%1&apos; was skipped</source>
        <translation>se omitió la instrucción desconocida &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;o&apos; has no name; write the object&apos;s name after it</source>
        <translation>&apos;o&apos; no tiene nombre; escriba a continuación el nombre del objeto</translation>
    </message>
    <message>
        <source>there are more than %1 objects</source>
        <translation>hay más de %1 objetos</translation>
    </message>
    <message>
        <source>&apos;fc&apos; stands before any object; put an &apos;o NAME&apos; line above it</source>
        <translation>&apos;fc&apos; aparece antes de cualquier objeto; ponga encima una línea &apos;o NOMBRE&apos;</translation>
    </message>
    <message>
        <source>the track &apos;%1&apos; and its keys were skipped; the kinds are location, rotation and scaling</source>
        <translation>se omitieron la pista &apos;%1&apos; y sus claves; los tipos son location, rotation y scaling</translation>
    </message>
    <message>
        <source>the track&apos;s axis is &apos;%1&apos;; it must be 0, 1 or 2</source>
        <translation>el eje de la pista es &apos;%1&apos;; debe ser 0, 1 o 2</translation>
    </message>
    <message>
        <source>this track repeats the one on line %1, and replaces it</source>
        <translation>esta pista repite la de la línea %1 y la reemplaza</translation>
    </message>
    <message>
        <source>&apos;mod&apos; stands outside a track; put an &apos;fc&apos; line above it</source>
        <translation>&apos;mod&apos; está fuera de una pista; ponga encima una línea &apos;fc&apos;</translation>
    </message>
    <message>
        <source>unknown modifier &apos;%1&apos; was skipped</source>
        <translation>se omitió el modificador desconocido &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;kf&apos; stands outside a track; put an &apos;fc&apos; line above it</source>
        <translation>&apos;kf&apos; está fuera de una pista; ponga encima una línea &apos;fc&apos;</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 keys</source>
        <translation>se supera el límite de %1 claves</translation>
    </message>
    <message>
        <source>the key&apos;s frame</source>
        <translation>el fotograma de la clave</translation>
    </message>
    <message>
        <source>the key&apos;s value</source>
        <translation>el valor de la clave</translation>
    </message>
    <message>
        <source>unknown mode &apos;%1&apos; was read as LINEAR</source>
        <translation>el modo desconocido &apos;%1&apos; se leyó como LINEAR</translation>
    </message>
    <message>
        <source>a handle&apos;s frame</source>
        <translation>el fotograma de un asa</translation>
    </message>
    <message>
        <source>a handle&apos;s value</source>
        <translation>el valor de un asa</translation>
    </message>
    <message>
        <source>this key is out of order; the track&apos;s keys were sorted</source>
        <translation>esta clave está fuera de orden; se ordenaron las claves de la pista</translation>
    </message>
    <message>
        <source>frame %1 has a key already; this one replaces it</source>
        <translation>el fotograma %1 ya tiene una clave; esta la reemplaza</translation>
    </message>
    <message>
        <source>this track has no keys, and was skipped</source>
        <translation>esta pista no tiene claves y se omitió</translation>
    </message>
    <message>
        <source>&apos;end&apos; lies before &apos;start&apos;; they were swapped</source>
        <translation>&apos;end&apos; es anterior a &apos;start&apos;; se intercambiaron</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is scaled to nothing on frame %2, so that pose cannot be undone; export the mesh on another frame</source>
        <translation>&apos;%1&apos; tiene escala cero en el fotograma %2, así que esa pose no se puede deshacer; exporte la malla en otro fotograma</translation>
    </message>
    <message>
        <source>no mesh is named for %1, and no object for the meshes %2; check that the names agree</source>
        <translation>no hay malla con el nombre de %1, ni objeto con el de las mallas %2; compruebe que los nombres coincidan</translation>
    </message>
    <message>
        <source>no mesh is named for %1</source>
        <translation>no hay malla con el nombre de %1</translation>
    </message>
    <message>
        <source>the meshes %1 have no tracks, and stand still</source>
        <translation>las mallas %1 no tienen pistas y quedan quietas</translation>
    </message>
    <message>
        <source>Assimp did not finish within %1 s, so the file is probably damaged; set KEYLOOM_IMPORT_SECONDS to allow it longer</source>
        <translation>Assimp no terminó en %1 s, así que el archivo probablemente está dañado; defina KEYLOOM_IMPORT_SECONDS para darle más tiempo</translation>
    </message>
    <message>
        <source>cannot start %1; install Keyloom again</source>
        <translation>no se puede iniciar %1; vuelva a instalar Keyloom</translation>
    </message>
    <message>
        <source>Assimp crashed on this file, so it is probably damaged; export it again</source>
        <translation>Assimp falló con este archivo, así que probablemente está dañado; vuelva a exportarlo</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; has fewer keys than frames on %2. Assimp drops steps and tangents, so the motion between keys is linear and may differ from the original; export with a key on every frame to be sure</source>
        <translation>el clip &apos;%1&apos; tiene menos claves que fotogramas en %2. Assimp descarta escalones y tangentes, así que el movimiento entre claves es lineal y puede diferir del original; para asegurarse, exporte con una clave en cada fotograma</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; does not say how fast it plays; 25 frames a second was assumed</source>
        <translation>el clip &apos;%1&apos; no indica su velocidad; se supusieron 25 fotogramas por segundo</translation>
    </message>
    <message>
        <source>the vertex animation of clip &apos;%1&apos; was dropped</source>
        <translation>se descartó la animación de vértices del clip &apos;%1&apos;</translation>
    </message>
    <message>
        <source>there are more than %1 nodes</source>
        <translation>hay más de %1 nodos</translation>
    </message>
    <message>
        <source>the ambient light &apos;%1&apos; was dropped</source>
        <translation>se descartó la luz ambiental &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the lenses of the cameras %1 were dropped; their nodes were kept</source>
        <translation>se descartaron las lentes de las cámaras %1; se conservaron sus nodos</translation>
    </message>
    <message>
        <source>no node is named %1, so the motion, weights or lights meant for them were dropped</source>
        <translation>ningún nodo se llama %1, así que se descartaron el movimiento, los pesos o las luces que les correspondían</translation>
    </message>
    <message>
        <source>several nodes are named %1, and Assimp does not say which one a track or skin means; they were taken in order, so check them, or give them different names</source>
        <translation>varios nodos se llaman %1, y Assimp no indica a cuál se refiere una pista o una piel; se tomaron en orden, así que revíselos o deles nombres distintos</translation>
    </message>
    <message>
        <source>Assimp found nothing in this file: it is empty, damaged, or of another kind</source>
        <translation>Assimp no encontró nada en este archivo: está vacío, dañado o es de otro tipo</translation>
    </message>
    <message>
        <source>of the textures of %1, only the colour, emission and normal maps were kept</source>
        <translation>de las texturas de %1, solo se conservaron los mapas de color, emisión y normales</translation>
    </message>
    <message>
        <source>a face of mesh &apos;%1&apos; uses a vertex that does not exist</source>
        <translation>una cara de la malla &apos;%1&apos; usa un vértice que no existe</translation>
    </message>
    <message>
        <source>only one set of UVs and colours was kept for %1</source>
        <translation>solo se conservó un conjunto de UV y colores para %1</translation>
    </message>
    <message>
        <source>Assimp says: %1</source>
        <translation>Assimp dice: %1</translation>
    </message>
    <message>
        <source>this is not a kind of file that Keyloom opens; &apos;keyloom-cli formats&apos; lists those</source>
        <translation>Keyloom no abre este tipo de archivo; &apos;keyloom-cli formats&apos; lista los que abre</translation>
    </message>
    <message>
        <source>the file asks for far more memory than its size explains, so it is probably damaged</source>
        <translation>el archivo pide mucha más memoria de la que su tamaño justifica, así que probablemente está dañado</translation>
    </message>
    <message>
        <source>Assimp cannot read this file: %1</source>
        <translation>Assimp no puede leer este archivo: %1</translation>
    </message>
    <message>
        <source>this kind of file names no unit, so its numbers were taken as metres; set the units if they are not</source>
        <translation>este tipo de archivo no indica unidades, así que sus números se tomaron como metros; si no lo son, defina las unidades</translation>
    </message>
    <message>
        <source>%1 is out of range: its %2 elements do not fit in the %3 bytes of its buffer view</source>
        <translation>%1 está fuera de rango: sus %2 elementos no caben en los %3 bytes de su vista de búfer</translation>
    </message>
    <message>
        <source>%1 has no valid component type</source>
        <translation>%1 no tiene un tipo de componente válido</translation>
    </message>
    <message>
        <source>a sparse index of %1 is out of range</source>
        <translation>un índice disperso de %1 está fuera de rango</translation>
    </message>
    <message>
        <source>%1 has the wrong type for its use, or no count</source>
        <translation>%1 tiene un tipo incorrecto para su uso, o no indica la cantidad</translation>
    </message>
    <message>
        <source>this is version %1 of binary glTF; Keyloom reads version 2</source>
        <translation>esta es la versión %1 de glTF binario; Keyloom lee la versión 2</translation>
    </message>
    <message>
        <source>the file is shorter than its header says, so it was probably cut short</source>
        <translation>el archivo es más corto de lo que indica su cabecera, así que probablemente está truncado</translation>
    </message>
    <message>
        <source>the chunk at byte %1 runs past the end of the file</source>
        <translation>el bloque del byte %1 sobrepasa el final del archivo</translation>
    </message>
    <message>
        <source>the file does not start with a JSON chunk, so it is damaged</source>
        <translation>el archivo no empieza con un bloque JSON, así que está dañado</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be an array</source>
        <translation>&apos;%1&apos; debe ser un array</translation>
    </message>
    <message>
        <source>there is no %1[%2]: the file has %3 of them</source>
        <translation>no existe %1[%2]: el archivo tiene %3</translation>
    </message>
    <message>
        <source>%1 has no data</source>
        <translation>%1 no tiene datos</translation>
    </message>
    <message>
        <source>buffer &apos;%1&apos; is not a local file, and Keyloom fetches nothing from a network</source>
        <translation>el búfer &apos;%1&apos; no es un archivo local, y Keyloom no descarga nada de la red</translation>
    </message>
    <message>
        <source>buffer &apos;%1&apos; was not found; put it beside the file</source>
        <translation>no se encontró el búfer &apos;%1&apos;; póngalo junto al archivo</translation>
    </message>
    <message>
        <source>buffer &apos;%1&apos;: %2</source>
        <translation>búfer &apos;%1&apos;: %2</translation>
    </message>
    <message>
        <source>%1 runs past the end of its buffer, which has %2 bytes and may have been cut short</source>
        <translation>%1 sobrepasa el final de su búfer, que tiene %2 bytes y puede estar truncado</translation>
    </message>
    <message>
        <source>the %1 of &apos;%2&apos; in %3 has no valid sampler: it needs a known interpolation, and a value for each time</source>
        <translation>la propiedad %1 de &apos;%2&apos; en %3 no tiene un muestreador válido: necesita una interpolación conocida y un valor para cada tiempo</translation>
    </message>
    <message>
        <source>the %1 of &apos;%2&apos; in clip &apos;%3&apos;: %4</source>
        <translation>la propiedad %1 de &apos;%2&apos; en el clip &apos;%3&apos;: %4</translation>
    </message>
    <message>
        <source>its turns would take more than the limit of %1 keys</source>
        <translation>sus giros superarían el límite de %1 claves</translation>
    </message>
    <message>
        <source>its %1 frames are more than the limit of %2; shorten the clip</source>
        <translation>sus %1 fotogramas superan el límite de %2; acorte el clip</translation>
    </message>
    <message>
        <source>the curves of %1 have no exact form in glTF, and were fitted within the tolerance</source>
        <translation>las curvas de %1 no tienen forma exacta en glTF, y se ajustaron dentro de la tolerancia</translation>
    </message>
    <message>
        <source>steps among the other keys of %1 became ramps of 1/256 of a frame</source>
        <translation>los escalones entre las demás claves de %1 se convirtieron en rampas de 1/256 de fotograma</translation>
    </message>
    <message>
        <source>the cycles or extrapolation of %1 were baked over their clips, and stop beyond them</source>
        <translation>los ciclos o la extrapolación de %1 se hornearon a lo largo de sus clips, y se detienen fuera de ellos</translation>
    </message>
    <message>
        <source>a mesh&apos;s Draco data is damaged: %1</source>
        <translation>los datos Draco de una malla están dañados: %1</translation>
    </message>
    <message>
        <source>a mesh&apos;s Draco data lacks one of its attributes</source>
        <translation>a los datos Draco de una malla les falta uno de sus atributos</translation>
    </message>
    <message>
        <source>this is JSON of another kind: glTF has an &apos;asset&apos; with a &apos;version&apos;</source>
        <translation>esto es JSON de otro tipo: glTF tiene un &apos;asset&apos; con una &apos;version&apos;</translation>
    </message>
    <message>
        <source>this is glTF %1; Keyloom reads version 2</source>
        <translation>esto es glTF %1; Keyloom lee la versión 2</translation>
    </message>
    <message>
        <source>the file requires the extensions %1, which Keyloom lacks; export it without them</source>
        <translation>el archivo requiere las extensiones %1, que Keyloom no tiene; expórtelo sin ellas</translation>
    </message>
    <message>
        <source>%1 has two parents, or is in a cycle of nodes</source>
        <translation>%1 tiene dos padres, o está en un ciclo de nodos</translation>
    </message>
    <message>
        <source>%1 is its own ancestor, in a cycle of nodes</source>
        <translation>%1 es su propio ancestro, en un ciclo de nodos</translation>
    </message>
    <message>
        <source>the node &apos;Scene axes&apos; was added, to turn the scene&apos;s own axes and units into Y up and metres</source>
        <translation>se añadió el nodo &apos;Scene axes&apos;, para convertir los ejes y unidades de la escena a Y hacia arriba y metros</translation>
    </message>
    <message>
        <source>the textures of %1 that need a second set of UVs were dropped</source>
        <translation>se descartaron las texturas de %1 que necesitan un segundo conjunto de UV</translation>
    </message>
    <message>
        <source>texture &apos;%1&apos; is not a local file, and Keyloom fetches nothing from a network</source>
        <translation>la textura &apos;%1&apos; no es un archivo local, y Keyloom no descarga nada de la red</translation>
    </message>
    <message>
        <source>the missing or damaged textures %1 were left out</source>
        <translation>se omitieron las texturas ausentes o dañadas %1</translation>
    </message>
    <message>
        <source>the night textures %1 were left out, since they would glow by day too</source>
        <translation>se omitieron las texturas nocturnas %1, pues brillarían también de día</translation>
    </message>
    <message>
        <source>the attributes of %1 have different counts</source>
        <translation>los atributos de %1 tienen cantidades distintas</translation>
    </message>
    <message>
        <source>a primitive of %1 has no valid mode</source>
        <translation>una primitiva de %1 no tiene un modo válido</translation>
    </message>
    <message>
        <source>an index of %1 is out of range: it names a vertex that does not exist</source>
        <translation>un índice de %1 está fuera de rango: señala un vértice que no existe</translation>
    </message>
    <message>
        <source>%1 has more morph targets than the limit of 65,471</source>
        <translation>%1 supera el límite de 65 471 objetivos de morph</translation>
    </message>
    <message>
        <source>%1 has fewer inverse bind matrices than joints</source>
        <translation>%1 tiene menos matrices inversas de enlace que articulaciones</translation>
    </message>
    <message>
        <source>a vertex of %1 names a joint that its skin does not have</source>
        <translation>un vértice de %1 señala una articulación que su piel no tiene</translation>
    </message>
    <message>
        <source>a number is too large for glTF&apos;s single precision</source>
        <translation>un número es demasiado grande para la precisión simple de glTF</translation>
    </message>
    <message>
        <source>the file would be larger than the limit of %1 GB</source>
        <translation>el archivo superaría el límite de %1 GB</translation>
    </message>
    <message>
        <source>it would take more than the limit of %1 keys; allow a larger tolerance</source>
        <translation>se superaría el límite de %1 claves; permita una tolerancia mayor</translation>
    </message>
    <message>
        <source>the control &apos;%1&apos; loops too many times within its range to be baked</source>
        <translation>el control &apos;%1&apos; se repite demasiadas veces dentro de su rango para hornearlo</translation>
    </message>
    <message>
        <source>the undrawn surfaces of %1 were left out</source>
        <translation>se omitieron las superficies no dibujadas de %1</translation>
    </message>
    <message>
        <source>%1 markers, such as emitters, were left out</source>
        <translation>se omitieron %1 marcadores, como emisores</translation>
    </message>
    <message>
        <source>the bindings of clips to controls were left out</source>
        <translation>se omitieron los vínculos de clips con controles</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; now starts at frame 0 instead of %2</source>
        <translation>el clip &apos;%1&apos; ahora empieza en el fotograma 0 en vez del %2</translation>
    </message>
    <message>
        <source>the controls %1 became clips that go through their ranges in two seconds; at rest each is 0</source>
        <translation>los controles %1 se convirtieron en clips que recorren sus rangos en dos segundos; en reposo, cada uno vale 0</translation>
    </message>
    <message>
        <source>the shear of the animated node &apos;%1&apos; was dropped</source>
        <translation>se descartó el sesgo del nodo animado &apos;%1&apos;</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; moves %2 more than once; only the last motion was kept</source>
        <translation>el clip &apos;%1&apos; mueve %2 más de una vez; solo se conservó el último movimiento</translation>
    </message>
    <message>
        <source>a key of &apos;%1&apos; has a time that is not a number</source>
        <translation>una clave de &apos;%1&apos; tiene un tiempo que no es un número</translation>
    </message>
    <message>
        <source>the file gives no frame rate; %1 fits its keys best</source>
        <translation>el archivo no indica frecuencia de fotogramas; %1 es la que mejor encaja con sus claves</translation>
    </message>
    <message>
        <source>this is not a Keyloom project: it does not start like one</source>
        <translation>esto no es un proyecto de Keyloom: no empieza como tal</translation>
    </message>
    <message>
        <source>the project is cut short; restore it from a backup</source>
        <translation>el proyecto está truncado; restáurelo de una copia de seguridad</translation>
    </message>
    <message>
        <source>the project is damaged: it has no format version; restore it from a backup</source>
        <translation>el proyecto está dañado: no tiene versión de formato; restáurelo de una copia de seguridad</translation>
    </message>
    <message>
        <source>the project has format version %1, and this Keyloom reads up to %2; update Keyloom</source>
        <translation>el proyecto tiene la versión de formato %1, y este Keyloom lee hasta la %2; actualice Keyloom</translation>
    </message>
    <message>
        <source>the project is damaged: its checksum does not match; restore it from a backup</source>
        <translation>el proyecto está dañado: su suma de comprobación no coincide; restáurelo de una copia de seguridad</translation>
    </message>
    <message>
        <source>the project is damaged at byte %1; restore it from a backup</source>
        <translation>el proyecto está dañado en el byte %1; restáurelo de una copia de seguridad</translation>
    </message>
    <message>
        <source>a number of the animation</source>
        <translation>un número de la animación</translation>
    </message>
    <message>
        <source>a number of the animation is too large</source>
        <translation>un número de la animación es demasiado grande</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Desplazamiento</translation>
    </message>
    <message>
        <source>%1 (slide)</source>
        <translation>%1 (deslizar)</translation>
    </message>
    <message>
        <source>Fixed turn</source>
        <translation>Giro fijo</translation>
    </message>
    <message>
        <source>%1 (turn)</source>
        <translation>%1 (girar)</translation>
    </message>
    <message>
        <source>%1 (hide)</source>
        <translation>%1 (ocultar)</translation>
    </message>
    <message>
        <source>%1 (show)</source>
        <translation>%1 (mostrar)</translation>
    </message>
    <message>
        <source>two keys of &apos;%1&apos; stand at %2 with different values</source>
        <translation>dos claves de &apos;%1&apos; están en %2 con valores distintos</translation>
    </message>
    <message>
        <source>At the end of a table they give the mean of the two values, which nobody keyed.</source>
        <translation>Al final de una tabla dan la media de los dos valores, que nadie puso como clave.</translation>
    </message>
    <message>
        <source>The part jumps there, and readers disagree on which value holds.</source>
        <translation>La pieza salta ahí, y los lectores discrepan sobre qué valor rige.</translation>
    </message>
    <message>
        <source>a table of &apos;%1&apos; stops at %2 and runs on from there, while others go to %3</source>
        <translation>una tabla de &apos;%1&apos; termina en %2 y se extrapola desde ahí, mientras que otras llegan a %3</translation>
    </message>
    <message>
        <source>X-Plane never clamps, so the part keeps moving past its last key.</source>
        <translation>X-Plane nunca limita los valores, así que la pieza sigue moviéndose tras su última clave.</translation>
    </message>
    <message>
        <source>Add a Holding Key</source>
        <translation>Añadir una clave de retención</translation>
    </message>
    <message>
        <source>a command of &apos;%1&apos; loops, but never moves</source>
        <translation>un comando de &apos;%1&apos; se repite en bucle, pero nunca se mueve</translation>
    </message>
    <message>
        <source>A loop binds to the command just before it, so the one that was meant does not loop.</source>
        <translation>Un bucle se aplica al comando justo anterior, así que el comando previsto no se repite.</translation>
    </message>
    <message>
        <source>the show on &apos;%1&apos; does nothing, since nothing has hidden the part</source>
        <translation>la regla de mostrar en &apos;%1&apos; no hace nada, pues nada ha ocultado la pieza</translation>
    </message>
    <message>
        <source>A show does not mean &quot;only in this range&quot;: the part is always drawn.</source>
        <translation>Mostrar no significa &quot;solo en este rango&quot;: la pieza se dibuja siempre.</translation>
    </message>
    <message>
        <source>the keys of &apos;%1&apos; are out of order</source>
        <translation>las claves de &apos;%1&apos; están fuera de orden</translation>
    </message>
    <message>
        <source>The simulator sorts them and its scenery editor does not; it is often a typing mistake. An export writes them in order.</source>
        <translation>El simulador las ordena y su editor de escenarios no; suele ser un error de escritura. Al exportar se escriben en orden.</translation>
    </message>
    <message>
        <source>this loop has no effect: the command before it has no dataref</source>
        <translation>este bucle no tiene efecto: el comando anterior no tiene dataref</translation>
    </message>
    <message>
        <source>animation blocks draw nothing (%1 in all)</source>
        <translation>hay bloques de animación que no dibujan nada (%1 en total)</translation>
    </message>
    <message>
        <source>The simulator runs them on every frame, and a mesh may have gone missing from one. An optimised export drops them.</source>
        <translation>El simulador los ejecuta en cada fotograma, y puede que a alguno le falte una malla. Una exportación optimizada los descarta.</translation>
    </message>
    <message>
        <source>an optimised export would need %1 animation commands instead of %2</source>
        <translation>una exportación optimizada necesitaría %1 comandos de animación en vez de %2</translation>
    </message>
    <message>
        <source>The simulator runs every command on every frame; convert --optimize changes no motion.</source>
        <translation>El simulador ejecuta todos los comandos en cada fotograma; convert --optimize no cambia el movimiento.</translation>
    </message>
    <message>
        <source>Animation commands</source>
        <translation>Comandos de animación</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Llamadas de dibujo</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>the manipulator of &apos;%1&apos; keeps its old numbers, since %2</source>
        <translation>el manipulador de &apos;%1&apos; conserva sus números anteriores, pues %2</translation>
    </message>
    <message>
        <source>%1 draws kept their order, since they are translucent or have a polygon offset</source>
        <translation>%1 llamadas de dibujo conservaron su orden, pues son translúcidas o tienen desfase de polígonos</translation>
    </message>
    <message>
        <source>%1 draws kept their order, since the texture is missing and may be translucent</source>
        <translation>%1 llamadas de dibujo conservaron su orden, pues falta la textura y puede ser translúcida</translation>
    </message>
    <message>
        <source>the file was rebuilt without its comments, since its parts no longer share one texture</source>
        <translation>el archivo se reconstruyó sin sus comentarios, pues sus piezas ya no comparten una textura</translation>
    </message>
    <message>
        <source>lights became spill lights; check their sizes in the simulator</source>
        <translation>las luces se convirtieron en luces spill; compruebe sus tamaños en el simulador</translation>
    </message>
    <message>
        <source>the comments at the ends of %1 vertex and index lines were dropped, since those are numbered afresh</source>
        <translation>se descartaron los comentarios al final de %1 líneas de vértices e índices, pues estas se numeran de nuevo</translation>
    </message>
    <message>
        <source>it was not optimised, since nothing may be moved across its IF lines</source>
        <translation>no se optimizó, pues nada puede moverse a través de sus líneas IF</translation>
    </message>
    <message>
        <source>the file&apos;s own structure was kept, since it needs fewer commands</source>
        <translation>se conservó la estructura propia del archivo, pues necesita menos comandos</translation>
    </message>
    <message>
        <source>the file was rebuilt, since its edits no longer fit its own structure</source>
        <translation>el archivo se reconstruyó, pues sus cambios ya no caben en su propia estructura</translation>
    </message>
    <message>
        <source>%1 comments among the commands were dropped</source>
        <translation>se descartaron %1 comentarios entre los comandos</translation>
    </message>
    <message>
        <source>unknown directives were moved to the top of the file</source>
        <translation>las directivas desconocidas se movieron al principio del archivo</translation>
    </message>
    <message>
        <source>the textures %1 cannot be found from the output&apos;s folder; copy them there</source>
        <translation>las texturas %1 no se encuentran desde la carpeta de salida; cópielas allí</translation>
    </message>
    <message>
        <source>the changing scale of %1 was fixed at its start</source>
        <translation>la escala variable de %1 se fijó en su valor inicial</translation>
    </message>
    <message>
        <source>%1 shear as they turn, which the format cannot follow</source>
        <translation>%1 se sesgan al girar, lo que el formato no puede seguir</translation>
    </message>
    <message>
        <source>the cycles of %1 cannot be a loop, and stop at their keys</source>
        <translation>los ciclos de %1 no pueden ser un bucle, y se detienen en sus claves</translation>
    </message>
    <message>
        <source>the loose points of %1 were left out</source>
        <translation>se omitieron los puntos sueltos de %1</translation>
    </message>
    <message>
        <source>the drag manipulators of %1 are stale: they still describe the motion from before it was edited</source>
        <translation>los manipuladores de arrastre de %1 están desactualizados: aún describen el movimiento anterior a la edición</translation>
    </message>
    <message>
        <source>the unbound motion of %1 loops on %2</source>
        <translation>el movimiento sin vincular de %1 se repite en bucle sobre %2</translation>
    </message>
    <message>
        <source>the clips %1 were left out, since another moves the same parts; bind each to a dataref to keep it</source>
        <translation>se omitieron los clips %1, pues otro mueve las mismas piezas; vincule cada uno a un dataref para conservarlo</translation>
    </message>
    <message>
        <source>this is an X-Plane object of version %1; Keyloom reads version 800, so convert it first</source>
        <translation>este es un objeto de X-Plane de la versión %1; Keyloom lee la versión 800, así que conviértalo primero</translation>
    </message>
    <message>
        <source>an X-Plane object must start with the lines I, 800 and OBJ</source>
        <translation>un objeto de X-Plane debe empezar con las líneas I, 800 y OBJ</translation>
    </message>
    <message>
        <source>what depends on this condition is shown as if it held</source>
        <translation>lo que depende de esta condición se muestra como si se cumpliera</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is unknown; it is kept, but has no effect here</source>
        <translation>no se reconoce &apos;%1&apos;; se conserva, pero aquí no tiene efecto</translation>
    </message>
    <message>
        <source>the draw&apos;s count is not a multiple of %1; what is left over was dropped</source>
        <translation>la cantidad de la llamada de dibujo no es múltiplo de %1; se descartó lo que sobra</translation>
    </message>
    <message>
        <source>Mesh, line %1</source>
        <translation>Malla, línea %1</translation>
    </message>
    <message>
        <source>the level&apos;s near distance</source>
        <translation>la distancia cercana del nivel</translation>
    </message>
    <message>
        <source>the level&apos;s far distance</source>
        <translation>la distancia lejana del nivel</translation>
    </message>
    <message>
        <source>this key stands outside its table; put the table&apos;s _begin line above it</source>
        <translation>esta clave está fuera de su tabla; ponga encima la línea _begin de la tabla</translation>
    </message>
    <message>
        <source>this line ends a table that is not open, and was dropped</source>
        <translation>esta línea cierra una tabla que no está abierta, y se descartó</translation>
    </message>
    <message>
        <source>blocks are nested more than %1 deep</source>
        <translation>los bloques se anidan a más de %1 niveles</translation>
    </message>
    <message>
        <source>this ANIM_end has no ANIM_begin, and was dropped</source>
        <translation>este ANIM_end no tiene ANIM_begin, y se descartó</translation>
    </message>
    <message>
        <source>this ANIM_begin is never closed; an ANIM_end was added</source>
        <translation>este ANIM_begin nunca se cierra; se añadió un ANIM_end</translation>
    </message>
    <message>
        <source>the loop&apos;s period</source>
        <translation>el periodo del bucle</translation>
    </message>
    <message>
        <source>this table is never closed; its end was added</source>
        <translation>esta tabla nunca se cierra; se añadió su cierre</translation>
    </message>
    <message>
        <source>POINT_COUNTS should be %1; the tables were read as they are</source>
        <translation>POINT_COUNTS debería ser %1; las tablas se leyeron tal como están</translation>
    </message>
    <message>
        <source>X-Plane object (OBJ8)</source>
        <translation>Objeto de X-Plane (OBJ8)</translation>
    </message>
    <message>
        <source>a coordinate of the position</source>
        <translation>una coordenada de la posición</translation>
    </message>
    <message>
        <source>the light&apos;s direction must be three finite numbers</source>
        <translation>la dirección de la luz debe constar de tres números finitos</translation>
    </message>
    <message>
        <source>each texture has an object of its own, as asked</source>
        <translation>cada textura tiene su propio objeto, como se pidió</translation>
    </message>
    <message>
        <source>%1 is %2; it must be a whole number, 0 or more</source>
        <translation>%1 es %2; debe ser un número entero, 0 o mayor</translation>
    </message>
    <message>
        <source>the draw asks for %1 entries from %2 on, and its table has only %3</source>
        <translation>la llamada de dibujo pide %1 entradas a partir de la %2, y su tabla solo tiene %3</translation>
    </message>
    <message>
        <source>an index</source>
        <translation>un índice</translation>
    </message>
    <message>
        <source>a number of the vertex</source>
        <translation>un número del vértice</translation>
    </message>
    <message>
        <source>a number of the vertex is too large</source>
        <translation>un número del vértice es demasiado grande</translation>
    </message>
    <message>
        <source>the draw&apos;s offset</source>
        <translation>el desplazamiento de la llamada de dibujo</translation>
    </message>
    <message>
        <source>the draw&apos;s count</source>
        <translation>la cantidad de la llamada de dibujo</translation>
    </message>
    <message>
        <source>the draw uses vertex %1, and its table has only %2</source>
        <translation>la llamada de dibujo usa el vértice %1, y su tabla solo tiene %2</translation>
    </message>
    <message>
        <source>the %1 of clip &apos;%2&apos; is not a whole number above 0; %3 was taken</source>
        <translation>el valor %1 del clip &apos;%2&apos; no es un número entero mayor que 0; se tomó %3</translation>
    </message>
    <message>
        <source>the track &apos;%1&apos; of clip &apos;%2&apos; has nothing to drive; it is kept, but does not play</source>
        <translation>la pista &apos;%1&apos; del clip &apos;%2&apos; no tiene nada que accionar; se conserva, pero no se reproduce</translation>
    </message>
    <message>
        <source>the track &apos;%1&apos; of &apos;%2&apos; is kept, but has no effect</source>
        <translation>la pista &apos;%1&apos; de &apos;%2&apos; se conserva, pero no tiene efecto</translation>
    </message>
    <message>
        <source>a key with no data, or no index from 0 up, was dropped</source>
        <translation>se descartó una clave sin datos, o sin un índice de 0 en adelante</translation>
    </message>
    <message>
        <source>an animation must be an object</source>
        <translation>una animación debe ser un objeto</translation>
    </message>
    <message>
        <source>the tracks %1 of clip &apos;%2&apos; were left out: they drive nothing, and Studio cannot open them</source>
        <translation>se omitieron las pistas %1 del clip &apos;%2&apos;: no accionan nada, y Studio no puede abrirlas</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; has more frames than Studio can count; shorten it</source>
        <translation>el clip &apos;%1&apos; tiene más fotogramas de los que Studio puede contar; acórtelo</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; now plays at %2 frames a second instead of %3, since rates are whole</source>
        <translation>el clip &apos;%1&apos; ahora se reproduce a %2 fotogramas por segundo en vez de %3, pues las frecuencias son enteras</translation>
    </message>
    <message>
        <source>%1 move or turn out of the XY plane; only what is seen from the front was kept</source>
        <translation>%1 se mueven o giran fuera del plano XY; solo se conservó lo que se ve de frente</translation>
    </message>
    <message>
        <source>the shear of %1 was left out</source>
        <translation>se omitió el sesgo de %1</translation>
    </message>
    <message>
        <source>the depth of %1 was left out</source>
        <translation>se omitió la profundidad de %1</translation>
    </message>
    <message>
        <source>a number is too large for Studio&apos;s single precision</source>
        <translation>un número es demasiado grande para la precisión simple de Studio</translation>
    </message>
    <message>
        <source>&apos;%1&apos; turns %2 degrees between frames %3 and %4 of &apos;%5&apos;</source>
        <translation>&apos;%1&apos; gira %2 grados entre los fotogramas %3 y %4 de &apos;%5&apos;</translation>
    </message>
    <message>
        <source>Studio wraps each angle that it keys and never takes the short way, so a small turn was probably meant.</source>
        <translation>Studio reduce a una vuelta cada ángulo al que pone clave y nunca toma el camino corto, así que probablemente se quería un giro pequeño.</translation>
    </message>
    <message>
        <source>Take the Short Way</source>
        <translation>Tomar el camino corto</translation>
    </message>
    <message>
        <source>the sort keys of &apos;%1&apos; in &apos;%2&apos; do not change the drawing order</source>
        <translation>las claves de orden de &apos;%1&apos; en &apos;%2&apos; no cambian el orden de dibujo</translation>
    </message>
    <message>
        <source>Studio saves a sort track, but always draws by the sprite&apos;s own sort.</source>
        <translation>Studio guarda la pista de orden, pero siempre dibuja según el orden propio del sprite.</translation>
    </message>
    <message>
        <source>the keys of &apos;%1&apos; in &apos;%2&apos; cannot show it, since the sprite itself is hidden</source>
        <translation>las claves de &apos;%1&apos; en &apos;%2&apos; no pueden mostrarlo, pues el propio sprite está oculto</translation>
    </message>
    <message>
        <source>In Studio a track can hide a sprite but never reveal one; make the sprite visible, and key it hidden.</source>
        <translation>En Studio una pista puede ocultar un sprite, pero nunca revelarlo; haga visible el sprite y ocúltelo con una clave.</translation>
    </message>
    <message>
        <source>keys of &apos;%1&apos; lie past the end of &apos;%2&apos;</source>
        <translation>hay claves de &apos;%1&apos; más allá del final de &apos;%2&apos;</translation>
    </message>
    <message>
        <source>Studio stops at the clip&apos;s frame count, so the motion between them is never seen.</source>
        <translation>Studio se detiene al llegar al número de fotogramas del clip, así que el movimiento entre ellas nunca se ve.</translation>
    </message>
    <message>
        <source>Its node was deleted, and Studio crashes when it next saves such a track.</source>
        <translation>Su nodo se eliminó, y Studio se cierra inesperadamente al volver a guardar una pista así.</translation>
    </message>
    <message>
        <source>this is a sprite atlas, not a project; import it into a 2D scene, in the Assets panel</source>
        <translation>esto es un atlas de sprites, no un proyecto; impórtelo en una escena 2D, en el panel Recursos</translation>
    </message>
    <message>
        <source>JSON of another kind</source>
        <translation>JSON de otro tipo</translation>
    </message>
    <message>
        <source>a Spine skeleton</source>
        <translation>un esqueleto de Spine</translation>
    </message>
    <message>
        <source>a DragonBones skeleton</source>
        <translation>un esqueleto de DragonBones</translation>
    </message>
    <message>
        <source>a Lottie animation</source>
        <translation>una animación de Lottie</translation>
    </message>
    <message>
        <source>this is glTF, not a Keyframe Studio project; name it .gltf to open it</source>
        <translation>esto es glTF, no un proyecto de Keyframe Studio; póngale la extensión .gltf para abrirlo</translation>
    </message>
    <message>
        <source>this is %1, not a Keyframe Studio project</source>
        <translation>esto es %1, no un proyecto de Keyframe Studio</translation>
    </message>
    <message>
        <source>this is %1, with the keys %2; a Keyframe Studio project has &apos;hierarchy&apos;</source>
        <translation>esto es %1, con los campos %2; un proyecto de Keyframe Studio tiene &apos;hierarchy&apos;</translation>
    </message>
    <message>
        <source>image &apos;%1&apos; is damaged; it is kept, and a placeholder is shown</source>
        <translation>la imagen &apos;%1&apos; está dañada; se conserva y se muestra una provisional</translation>
    </message>
    <message>
        <source>the image of sprite &apos;%1&apos; is not in the file; a placeholder is shown</source>
        <translation>la imagen del sprite &apos;%1&apos; no está en el archivo; se muestra una provisional</translation>
    </message>
    <message>
        <source>the height of atlas &apos;%1&apos; was taken from its image</source>
        <translation>la altura del atlas &apos;%1&apos; se tomó de su imagen</translation>
    </message>
    <message>
        <source>the frame of sprite &apos;%1&apos; is in no atlas; the sprite&apos;s own rectangle is shown</source>
        <translation>el cuadro del sprite &apos;%1&apos; no está en ningún atlas; se muestra el rectángulo propio del sprite</translation>
    </message>
    <message>
        <source>node &apos;%1&apos; is of the unknown kind &apos;%2&apos;; it was read as a transform</source>
        <translation>el nodo &apos;%1&apos; es del tipo desconocido &apos;%2&apos;; se leyó como una transformación</translation>
    </message>
    <message>
        <source>sprite &apos;%1&apos; has children, which Studio would drop; they were kept</source>
        <translation>el sprite &apos;%1&apos; tiene hijos, que Studio descartaría; se conservaron</translation>
    </message>
    <message>
        <source>node &apos;%1&apos; has the guid of an earlier one, which gets their tracks</source>
        <translation>el nodo &apos;%1&apos; tiene el guid de uno anterior, que recibe las pistas de ambos</translation>
    </message>
    <message>
        <source>a node must be an object</source>
        <translation>un nodo debe ser un objeto</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a number in quotes, which Studio would not read</source>
        <translation>&apos;%1&apos; es un número entre comillas, que Studio no leería</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a finite number, and was left out</source>
        <translation>&apos;%1&apos; no es un número finito, y se omitió</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a pair of numbers, and was left out</source>
        <translation>&apos;%1&apos; no es un par de números, y se omitió</translation>
    </message>
    <message>
        <source>this is a binary project of Keyframe Studio V1; Keyloom reads only the JSON of V2</source>
        <translation>este es un proyecto binario de Keyframe Studio V1; Keyloom solo lee el JSON de V2</translation>
    </message>
    <message>
        <source>the images %1 are missing, so Studio will not draw their sprites</source>
        <translation>faltan las imágenes %1, así que Studio no dibujará sus sprites</translation>
    </message>
    <message>
        <source>image &apos;%1&apos; was stored as a PNG</source>
        <translation>la imagen &apos;%1&apos; se guardó como PNG</translation>
    </message>
    <message>
        <source>equal sort values were made distinct, since Studio does not keep many ties in order</source>
        <translation>los valores de orden iguales se hicieron distintos, pues Studio no mantiene el orden con muchos empates</translation>
    </message>
    <message>
        <source>the pictures of %1 became nodes of their own, since Studio drops a sprite&apos;s children</source>
        <translation>los dibujos de %1 pasaron a ser nodos propios, pues Studio descarta los hijos de un sprite</translation>
    </message>
    <message>
        <source>tracks that were fitted with linear keys on whole frames: %1</source>
        <translation>pistas ajustadas con claves lineales en fotogramas enteros: %1</translation>
    </message>
    <message>
        <source>empty names became &apos;unnamed&apos;, since Studio cannot open them</source>
        <translation>los nombres vacíos pasaron a ser &apos;unnamed&apos;, pues Studio no puede abrirlos</translation>
    </message>
    <message>
        <source>unknown keys with empty text were left out, since Studio cannot open them</source>
        <translation>se omitieron los campos desconocidos con texto vacío, pues Studio no puede abrirlos</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; must be baked, and its %2 frames are more than the limit of %3; shorten the clip</source>
        <translation>hay que hornear el clip &apos;%1&apos;, y sus %2 fotogramas superan el límite de %3; acorte el clip</translation>
    </message>
    <message>
        <source>the DDS image is cut short</source>
        <translation>la imagen DDS está truncada</translation>
    </message>
    <message>
        <source>the DDS image is not compressed as BC1, BC2 or BC3</source>
        <translation>la imagen DDS no está comprimida como BC1, BC2 ni BC3</translation>
    </message>
    <message>
        <source>the DDS image has no pixels, or more than the limit</source>
        <translation>la imagen DDS no tiene píxeles, o supera el límite</translation>
    </message>
    <message>
        <source>there is not enough memory for the image</source>
        <translation>no hay memoria suficiente para la imagen</translation>
    </message>
    <message>
        <source>not an image that Keyloom can read (%1)</source>
        <translation>no es una imagen que Keyloom pueda leer (%1)</translation>
    </message>
    <message>
        <source>frame &apos;%1&apos; needs a &quot;frame&quot; with x, y, w and h in pixels, from 0 to %2</source>
        <translation>el cuadro &apos;%1&apos; necesita un &quot;frame&quot; con x, y, w y h en píxeles, de 0 a %2</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1 at column %2</source>
        <translation>esto no es JSON válido: %1 en la columna %2</translation>
    </message>
    <message>
        <source>this JSON lists no &quot;frames&quot;, so it is not an atlas; export it from the packer as JSON (Hash) or JSON (Array)</source>
        <translation>este JSON no lista &quot;frames&quot;, así que no es un atlas; expórtelo desde el empaquetador como JSON (Hash) o JSON (Array)</translation>
    </message>
    <message>
        <source>the atlas has more than %1 frames</source>
        <translation>el atlas tiene más de %1 cuadros</translation>
    </message>
    <message>
        <source>there is no such file; check the path</source>
        <translation>no existe ese archivo; compruebe la ruta</translation>
    </message>
    <message>
        <source>this is a folder or a device; name a file</source>
        <translation>esto es una carpeta o un dispositivo; indique un archivo</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 GB</source>
        <translation>el archivo supera el límite de %1 GB</translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation>no se puede leer el archivo: %1</translation>
    </message>
    <message>
        <source>cannot write the file: %1</source>
        <translation>no se puede escribir el archivo: %1</translation>
    </message>
    <message>
        <source>this format cannot be read</source>
        <translation>este formato no se puede leer</translation>
    </message>
    <message>
        <source>this format cannot be written</source>
        <translation>este formato no se puede escribir</translation>
    </message>
    <message>
        <source>the file has more than the limit of %1 keys</source>
        <translation>el archivo supera el límite de %1 claves</translation>
    </message>
    <message>
        <source>the file has more than the limit of %1 vertices or triangles</source>
        <translation>el archivo supera el límite de %1 vértices o triángulos</translation>
    </message>
    <message>
        <source>the plugin for &apos;%1&apos; cannot be loaded: %2</source>
        <translation>no se puede cargar el complemento de &apos;%1&apos;: %2</translation>
    </message>
    <message>
        <source>the plugin for &apos;%1&apos; failed: %2</source>
        <translation>falló el complemento de &apos;%1&apos;: %2</translation>
    </message>
    <message>
        <source>skipped, since it is not a format plugin for this Keyloom</source>
        <translation>se omitió, pues no es un complemento de formato para este Keyloom</translation>
    </message>
    <message>
        <source>skipped, since %1</source>
        <translation>se omitió, pues %1</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>no format plugin reads this file; &apos;keyloom-cli formats&apos; lists those that were found</source>
        <translation>ningún complemento de formato lee este archivo; &apos;keyloom-cli formats&apos; lista los que se encontraron</translation>
    </message>
    <message>
        <source>Keyloom cannot write &apos;%1&apos;; it writes %2</source>
        <translation>Keyloom no puede escribir &apos;%1&apos;; escribe %2</translation>
    </message>
    <message>
        <source>files refer to one another in a circle</source>
        <translation>hay referencias circulares entre los archivos</translation>
    </message>
    <message>
        <source>muted channels were left out: %1</source>
        <translation>se omitieron los canales silenciados: %1</translation>
    </message>
    <message>
        <source>texture &apos;%1&apos; was not found; put it beside the file to see it</source>
        <translation>no se encontró la textura &apos;%1&apos;; póngala junto al archivo para verla</translation>
    </message>
    <message>
        <source>texture &apos;%1&apos;: %2</source>
        <translation>textura &apos;%1&apos;: %2</translation>
    </message>
    <message>
        <source>the project&apos;s record of this import is damaged; import the file again</source>
        <translation>el registro de esta importación en el proyecto está dañado; vuelva a importar el archivo</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>el final del archivo</translation>
    </message>
    <message>
        <source>the JSON is broken at column %1: %2</source>
        <translation>el JSON tiene un error en la columna %1: %2</translation>
    </message>
    <message>
        <source>the file ends where %1 should be, so it was probably cut short</source>
        <translation>el archivo termina donde se esperaba %1, así que probablemente está truncado</translation>
    </message>
    <message>
        <source>this number has a decimal comma; write numbers with a point</source>
        <translation>este número tiene coma decimal; escriba los números con punto</translation>
    </message>
    <message>
        <source>&apos;%1&apos; stands where %2 should be</source>
        <translation>aparece &apos;%1&apos; donde se esperaba %2</translation>
    </message>
    <message>
        <source>a backslash in a string must be doubled</source>
        <translation>en una cadena, la barra invertida debe duplicarse</translation>
    </message>
    <message>
        <source>a string is not closed</source>
        <translation>hay una cadena sin cerrar</translation>
    </message>
    <message>
        <source>a quote</source>
        <translation>una comilla</translation>
    </message>
    <message>
        <source>a key in quotes</source>
        <translation>un nombre de campo entre comillas</translation>
    </message>
    <message>
        <source>a JSON object has more than the limit of %1 members</source>
        <translation>un objeto JSON supera el límite de %1 miembros</translation>
    </message>
    <message>
        <source>a colon</source>
        <translation>un signo de dos puntos</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>un valor</translation>
    </message>
    <message>
        <source>the JSON has more than the limit of %1 values</source>
        <translation>el JSON supera el límite de %1 valores</translation>
    </message>
    <message>
        <source>the JSON is nested more than the limit of %1 deep</source>
        <translation>el JSON supera el límite de %1 niveles de anidamiento</translation>
    </message>
    <message>
        <source>a comma or &apos;%1&apos;</source>
        <translation>una coma o &apos;%1&apos;</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>sin valor</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>a number above 0</source>
        <translation>un número mayor que 0</translation>
    </message>
    <message>
        <source>%1, or a number above 0</source>
        <translation>%1, o un número mayor que 0</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de estos: %1</translation>
    </message>
    <message>
        <source>FIRST:LAST</source>
        <translation>FIRST:LAST</translation>
    </message>
    <message>
        <source>a file</source>
        <translation>un archivo</translation>
    </message>
    <message>
        <source>the option --%1 does not apply to the format &apos;%2&apos;; leave it out</source>
        <translation>la opción --%1 no se aplica al formato &apos;%2&apos;; omítala</translation>
    </message>
    <message>
        <source>%1 (--%2) is &apos;%3&apos;; it must be %4</source>
        <translation>%1 (--%2) es &apos;%3&apos;; debe ser %4</translation>
    </message>
    <message>
        <source>the stored scene is damaged, in the field &apos;%1&apos;</source>
        <translation>la escena guardada está dañada, en el campo &apos;%1&apos;</translation>
    </message>
    <message>
        <source>%1 is missing; add it to the end of the line</source>
        <translation>falta %1; añada ese dato al final de la línea</translation>
    </message>
    <message>
        <source>%1 is &apos;%2&apos;, with a decimal comma; write numbers with a point</source>
        <translation>%1 es &apos;%2&apos;, con coma decimal; escriba los números con punto</translation>
    </message>
    <message>
        <source>%1 is &apos;%2&apos;; it must be a finite number</source>
        <translation>%1 es &apos;%2&apos;; debe ser un número finito</translation>
    </message>
    <message>
        <source>%1 more warnings are not listed</source>
        <translation>hay %1 advertencias más que no se listan</translation>
    </message>
    <message>
        <source>this scene has no clip</source>
        <translation>esta escena no tiene ningún clip</translation>
    </message>
    <message>
        <source>the control &apos;%1&apos; has a clip already</source>
        <translation>el control &apos;%1&apos; ya tiene un clip</translation>
    </message>
    <message>
        <source>a control has only one clip, and all controls act at once, so a copy would fight it</source>
        <translation>un control solo tiene un clip, y todos los controles actúan a la vez, así que una copia entraría en conflicto con él</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 copia</translation>
    </message>
    <message>
        <source>a clip needs a name</source>
        <translation>un clip necesita un nombre</translation>
    </message>
    <message>
        <source>there is a clip called &apos;%1&apos; already</source>
        <translation>ya hay un clip llamado &apos;%1&apos;</translation>
    </message>
    <message>
        <source>a control&apos;s curves loop by their own period</source>
        <translation>las curvas de un control se repiten con su propio periodo</translation>
    </message>
    <message>
        <source>the end of the range must come after its start</source>
        <translation>el final del rango debe ser posterior a su inicio</translation>
    </message>
    <message>
        <source>Cycling curves that were baked first: %1.</source>
        <translation>Curvas cíclicas que se hornearon antes: %1.</translation>
    </message>
    <message>
        <source>%1 keys became %2.</source>
        <translation>%1 claves pasaron a ser %2.</translation>
    </message>
    <message>
        <source>the rate and the speed must be above zero, and give at most %1 frames</source>
        <translation>la frecuencia y la velocidad deben ser mayores que cero, y dar como máximo %1 fotogramas</translation>
    </message>
    <message>
        <source>It now runs from frame %1 to %2, in %3 s.</source>
        <translation>Ahora va del fotograma %1 al %2, en %3 s.</translation>
    </message>
    <message>
        <source>Curves sampled anew: %1.</source>
        <translation>Curvas remuestreadas: %1.</translation>
    </message>
    <message>
        <source>a curve of this control loops from 0, so its values can be scaled but not shifted</source>
        <translation>una curva de este control se repite desde 0, así que sus valores se pueden escalar, pero no desplazar</translation>
    </message>
    <message>
        <source>The motion of %1 to %2 now runs from %3 to %4.</source>
        <translation>El movimiento de %1 a %2 ahora va de %3 a %4.</translation>
    </message>
    <message>
        <source>a curve is longer than %1 frames</source>
        <translation>una curva dura más de %1 fotogramas</translation>
    </message>
    <message>
        <source>there is nothing to smooth: that takes a curve that changes, with three keys or more</source>
        <translation>no hay nada que suavizar: hace falta una curva que varíe, con tres claves o más</translation>
    </message>
    <message>
        <source>Curves smoothed: %1.</source>
        <translation>Curvas suavizadas: %1.</translation>
    </message>
    <message>
        <source>no keys are selected; select some in the curve editor or the dope sheet</source>
        <translation>no hay claves seleccionadas; seleccione algunas en el editor de curvas o en la planilla de tiempos</translation>
    </message>
    <message>
        <source>Keys blended: %1.</source>
        <translation>Claves mezcladas: %1.</translation>
    </message>
    <message>
        <source>the cutoff must be above zero, and below half of the frame rate</source>
        <translation>el corte debe ser mayor que cero y menor que la mitad de la frecuencia de fotogramas</translation>
    </message>
    <message>
        <source>that would make more than %1 keys; use a longer step</source>
        <translation>eso crearía más de %1 claves; use un paso más largo</translation>
    </message>
    <message>
        <source>these rotations have no flips</source>
        <translation>estas rotaciones no tienen saltos</translation>
    </message>
    <message>
        <source>no flips were found, and the rotation of %1 is locked</source>
        <translation>no se encontraron saltos, y la rotación de %1 está bloqueada</translation>
    </message>
    <message>
        <source>Flips repaired: %1, on %2.</source>
        <translation>Saltos reparados: %1, en %2.</translation>
    </message>
    <message>
        <source>The rotation of %1 is locked.</source>
        <translation>La rotación de %1 está bloqueada.</translation>
    </message>
    <message>
        <source>there are no curves to work on</source>
        <translation>no hay curvas con las que trabajar</translation>
    </message>
    <message>
        <source>no cycle of that length fits in the range</source>
        <translation>ningún ciclo de esa duración cabe en el rango</translation>
    </message>
    <message>
        <source>nothing moves in that range</source>
        <translation>nada se mueve en ese rango</translation>
    </message>
    <message>
        <source>the blend must be at least two frames long, and shorter than the clip</source>
        <translation>la mezcla debe durar al menos dos fotogramas, y menos que el clip</translation>
    </message>
    <message>
        <source>the clip already ends as it starts</source>
        <translation>el clip ya termina como empieza</translation>
    </message>
    <message>
        <source>The last pose moved by up to %1 to meet the first.</source>
        <translation>La última pose se movió hasta %1 para coincidir con la primera.</translation>
    </message>
    <message>
        <source>the range must run forwards, and lie within the clip</source>
        <translation>el rango debe ir hacia delante y quedar dentro del clip</translation>
    </message>
    <message>
        <source>select the nodes to offset, in a scene that has a clip</source>
        <translation>seleccione los nodos que desplazar, en una escena que tenga un clip</translation>
    </message>
    <message>
        <source>give a distance or an angle to offset by</source>
        <translation>indique la distancia o el ángulo del desplazamiento</translation>
    </message>
    <message>
        <source>Offset %1 from %2 to %3.</source>
        <translation>Se desplazó %1 entre %2 y %3.</translation>
    </message>
    <message>
        <source>select the foot, in a scene that has a clip</source>
        <translation>seleccione el pie, en una escena que tenga un clip</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no bones above it to turn; select a foot or a hand</source>
        <translation>&apos;%1&apos; no tiene huesos superiores que girar; seleccione un pie o una mano</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not slide in that range</source>
        <translation>&apos;%1&apos; no se desliza en ese rango</translation>
    </message>
    <message>
        <source>&apos;%1&apos; slid by up to %2, and now stays put.</source>
        <translation>&apos;%1&apos; se deslizaba hasta %2, y ahora no se mueve.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; slid by up to %2. It still slides %3 where the limb cannot reach.</source>
        <translation>&apos;%1&apos; se deslizaba hasta %2. Aún se desliza %3 donde la extremidad no alcanza.</translation>
    </message>
    <message>
        <source>the tolerance must be a number above zero</source>
        <translation>la tolerancia debe ser un número mayor que cero</translation>
    </message>
    <message>
        <source>No key can go at this tolerance.</source>
        <translation>Con esta tolerancia no se puede quitar ninguna clave.</translation>
    </message>
    <message>
        <source>%1 keys became %2 (%3%).</source>
        <translation>%1 claves pasaron a ser %2 (%3%).</translation>
    </message>
    <message>
        <source>Nothing moved.</source>
        <translation>No se movió nada.</translation>
    </message>
    <message>
        <source>Nothing moved more than %1, at &apos;%2&apos; with the control at %3.</source>
        <translation>Nada se movió más de %1, en &apos;%2&apos;, con el control en %3.</translation>
    </message>
    <message>
        <source>Rotations given a new form: %1.</source>
        <translation>Rotaciones con una nueva forma: %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; follows the control &apos;%2&apos;, which would undo this</source>
        <translation>&apos;%1&apos; sigue al control &apos;%2&apos;, que desharía esto</translation>
    </message>
    <message>
        <source>a curve of &apos;%1&apos; is muted; unmute it in the channel list</source>
        <translation>una curva de &apos;%1&apos; está silenciada; reactívela en la lista de canales</translation>
    </message>
    <message>
        <source>that file has no clip that plays over time</source>
        <translation>ese archivo no tiene ningún clip que se reproduzca en el tiempo</translation>
    </message>
    <message>
        <source>no node here is named as one that the clip moves: %1</source>
        <translation>ningún nodo de aquí se llama como los que mueve el clip: %1</translation>
    </message>
    <message>
        <source>Travel was scaled by %1 to suit this skeleton.</source>
        <translation>El avance se escaló por %1 para adaptarlo a este esqueleto.</translation>
    </message>
    <message>
        <source>Only in the clip, so left out (%1): %2.</source>
        <translation>Omitidos, por estar solo en el clip (%1): %2.</translation>
    </message>
    <message>
        <source>Only here, so not animated (%1): %2.</source>
        <translation>Sin animar, por estar solo aquí (%1): %2.</translation>
    </message>
    <message>
        <source>nothing travels in this clip</source>
        <translation>nada avanza en este clip</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not travel along the ground</source>
        <translation>&apos;%1&apos; no avanza por el suelo</translation>
    </message>
    <message>
        <source>The travel of &apos;%1&apos; is now on &apos;Root Motion&apos;: %2 from start to end.</source>
        <translation>El avance de &apos;%1&apos; está ahora en &apos;Root Motion&apos;: %2 de principio a fin.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; now stays in place. It travelled %2 from start to end.</source>
        <translation>&apos;%1&apos; ya no se desplaza. Avanzaba %2 de principio a fin.</translation>
    </message>
    <message>
        <source>That is %1 a second.</source>
        <translation>Equivale a %1 por segundo.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is turned by a control and by another clip at once, which only its present form can hold</source>
        <translation>a &apos;%1&apos; lo giran a la vez un control y otro clip, algo que solo admite su forma actual</translation>
    </message>
    <message>
        <source>these curves are all locked; unlock them in the channel list</source>
        <translation>todas estas curvas están bloqueadas; desbloquéelas en la lista de canales</translation>
    </message>
    <message>
        <source>a curve of &apos;%1&apos; in &apos;%2&apos; is locked; unlock it in the channel list</source>
        <translation>una curva de &apos;%1&apos; en &apos;%2&apos; está bloqueada; desbloquéela en la lista de canales</translation>
    </message>
    <message>
        <source>Locked curves left alone: %1.</source>
        <translation>Curvas bloqueadas que no se tocaron: %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is longer than %2 frames</source>
        <translation>&apos;%1&apos; dura más de %2 fotogramas</translation>
    </message>
    <message>
        <source>in %1, %2</source>
        <translation>en %1, %2</translation>
    </message>
    <message>
        <source>Something here had to be skipped or repaired, which other programs may do differently.</source>
        <translation>Aquí hubo que omitir o reparar algo, y otros programas pueden hacerlo de otro modo.</translation>
    </message>
    <message>
        <source>What was not read was not checked either.</source>
        <translation>Lo que no se leyó tampoco se comprobó.</translation>
    </message>
    <message>
        <source>Nothing in it was checked.</source>
        <translation>No se comprobó nada de su contenido.</translation>
    </message>
    <message>
        <source>it took longer than the limit of %1 s</source>
        <translation>tardó más que el límite de %1 s</translation>
    </message>
    <message>
        <source>this folder holds no file that Keyloom reads</source>
        <translation>esta carpeta no contiene ningún archivo que Keyloom lea</translation>
    </message>
    <message>
        <source>Files: %1, of which %2 failed. Errors: %3. Warnings: %4. Hints: %5.</source>
        <translation>Archivos: %1; no aprobados: %2. Errores: %3. Advertencias: %4. Sugerencias: %5.</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>No aprobado</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Aprobado</translation>
    </message>
    <message>
        <source>Keyloom check</source>
        <translation>Comprobación de Keyloom</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Advertencias</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Sugerencias</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triángulos</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobación</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>a report&apos;s name must end in .csv or .html</source>
        <translation>el nombre de un informe debe terminar en .csv o .html</translation>
    </message>
    <message>
        <source>it cannot be written as %1: %2</source>
        <translation>no se puede escribir como %1: %2</translation>
    </message>
    <message>
        <source>The export would fail.</source>
        <translation>La exportación fallaría.</translation>
    </message>
    <message>
        <source>as %1, %2</source>
        <translation>como %1, %2</translation>
    </message>
    <message>
        <source>The exported file would not move as this one does.</source>
        <translation>El archivo exportado no se movería como este.</translation>
    </message>
    <message>
        <source>The motion is kept, but this is not.</source>
        <translation>El movimiento se conserva, pero esto no.</translation>
    </message>
    <message>
        <source>as %1, it would be off. %2</source>
        <translation>como %1, habría diferencias. %2</translation>
    </message>
    <message>
        <source>No: it cannot be written as %1.</source>
        <translation>No: no se puede escribir como %1.</translation>
    </message>
    <message>
        <source>No: its motion would change as %1.</source>
        <translation>No: su movimiento cambiaría como %1.</translation>
    </message>
    <message>
        <source>Its motion survives as %1, but other things do not.</source>
        <translation>Su movimiento se conserva como %1, pero otras cosas no.</translation>
    </message>
    <message>
        <source>Yes: it survives as %1.</source>
        <translation>Sí: se conserva como %1.</translation>
    </message>
    <message>
        <source>the bindings were not used: they pair a file that has clips with one that has none</source>
        <translation>no se usaron los vínculos: sirven para emparejar un archivo con clips y otro sin ellos</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Ilegible</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>Distinto</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modificado</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>Renombrado</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>Igual</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>Sin comparar</translation>
    </message>
    <message>
        <source>this is not a folder that can be read; give two files, or two folders</source>
        <translation>esto no es una carpeta que se pueda leer; indique dos archivos o dos carpetas</translation>
    </message>
    <message>
        <source>the same pixels, stored in another way</source>
        <translation>los mismos píxeles, guardados de otro modo</translation>
    </message>
    <message>
        <source>its bytes differ</source>
        <translation>sus bytes difieren</translation>
    </message>
    <message>
        <source>written in another way</source>
        <translation>escrito de otro modo</translation>
    </message>
    <message>
        <source>the file cannot be read</source>
        <translation>no se puede leer el archivo</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 frente a %2</translation>
    </message>
    <message>
        <source>Compared by Keyloom %1.</source>
        <translation>Comparado con Keyloom %1.</translation>
    </message>
    <message>
        <source>frames of &apos;%1&apos;</source>
        <translation>fotogramas de &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Distance along %1</source>
        <translation>Distancia a lo largo de %1</translation>
    </message>
    <message>
        <source>No pictures: %1</source>
        <translation>Sin imágenes: %1</translation>
    </message>
    <message>
        <source>Those parts alone, with B see-through</source>
        <translation>Solo esas piezas, con B translúcido</translation>
    </message>
    <message>
        <source>Both, with B see-through</source>
        <translation>Ambos, con B translúcido</translation>
    </message>
    <message>
        <source>The largest distance over all parts</source>
        <translation>La mayor distancia entre todas las piezas</translation>
    </message>
    <message>
        <source>Differences, the worst first</source>
        <translation>Diferencias, de mayor a menor</translation>
    </message>
    <message>
        <source>Written differently, to no effect</source>
        <translation>Escrito de otro modo, sin efecto</translation>
    </message>
    <message>
        <source>Not compared: %1</source>
        <translation>Sin comparar: %1</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>%1 parts</source>
        <translation>%1 piezas</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The same, to within %1.</source>
        <translation>Iguales, con un margen de %1.</translation>
    </message>
    <message>
        <source>The same, to within %1, in all that could be compared.</source>
        <translation>Iguales, con un margen de %1, en todo lo que se pudo comparar.</translation>
    </message>
    <message>
        <source>The files have nothing in common.</source>
        <translation>Los archivos no tienen nada en común.</translation>
    </message>
    <message>
        <source>One difference.</source>
        <translation>Una diferencia.</translation>
    </message>
    <message>
        <source>%1 differences.</source>
        <translation>%1 diferencias.</translation>
    </message>
    <message>
        <source>The largest distance is %1, where %2 is allowed.</source>
        <translation>La mayor distancia es %1, y se permite %2.</translation>
    </message>
    <message>
        <source>All that both have moves alike, to within %1.</source>
        <translation>Todo lo que tienen en común se mueve igual, con un margen de %1.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Incomplete: the comparison was cancelled.</source>
        <translation>Incompleto: se canceló la comparación.</translation>
    </message>
    <message>
        <source>The folders are the same.</source>
        <translation>Las carpetas son iguales.</translation>
    </message>
    <message>
        <source>The folders differ.</source>
        <translation>Las carpetas difieren.</translation>
    </message>
    <message>
        <source>line %1 in A</source>
        <translation>línea %1 en A</translation>
    </message>
    <message>
        <source>line %1 in B</source>
        <translation>línea %1 en B</translation>
    </message>
    <message>
        <source>Worst point, %1 in pixels</source>
        <translation>Peor punto, %1 en píxeles</translation>
    </message>
    <message>
        <source>Worst point, world %1 in metres</source>
        <translation>Peor punto, %1 global en metros</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>%1 entries</source>
        <translation>%1 entradas</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 bytes</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Rotation, XYZ</source>
        <translation>Rotación, XYZ</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Shear</source>
        <translation>Sesgo</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matriz</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensidad</translation>
    </message>
    <message>
        <source>Cone, from the axis</source>
        <translation>Cono, desde el eje</translation>
    </message>
    <message>
        <source>Drawing state</source>
        <translation>Estado de dibujo</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alfa</translation>
    </message>
    <message>
        <source>Cut out below</source>
        <translation>Recortar por debajo de</translation>
    </message>
    <message>
        <source>Depth test</source>
        <translation>Prueba de profundidad</translation>
    </message>
    <message>
        <source>Glow follows</source>
        <translation>El resplandor sigue a</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>The file&apos;s own data</source>
        <translation>Datos propios del archivo</translation>
    </message>
    <message>
        <source>Largest error: %1. Read back, it is identical.</source>
        <translation>Error máximo: %1. Al releerlo, es idéntico.</translation>
    </message>
    <message>
        <source>Largest error: %1, measured on the file read back.</source>
        <translation>Error máximo: %1, medido en el archivo releído.</translation>
    </message>
    <message>
        <source>Largest error: %1, %2; within the tolerance of %3.</source>
        <translation>Error máximo: %1, %2; dentro de la tolerancia de %3.</translation>
    </message>
    <message>
        <source>Largest error: %1, %2; past the tolerance of %3.</source>
        <translation>Error máximo: %1, %2; supera la tolerancia de %3.</translation>
    </message>
    <message>
        <source>That is in the mesh only: every bone and object is within %1.</source>
        <translation>Eso es solo en la malla: todos los huesos y objetos quedan dentro de %1.</translation>
    </message>
    <message>
        <source>Triangles: %1.</source>
        <translation>Triángulos: %1.</translation>
    </message>
    <message>
        <source>Nodes: %1. Keys: %2. Triangles: %3.</source>
        <translation>Nodos: %1. Claves: %2. Triángulos: %3.</translation>
    </message>
    <message>
        <source>the motion is up to %1 off, %2</source>
        <translation>el movimiento se desvía hasta %1, %2</translation>
    </message>
    <message>
        <source>the clips %1 were left out, since the format holds only one</source>
        <translation>se omitieron los clips %1, pues el formato solo admite uno</translation>
    </message>
    <message>
        <source>the motion driven by the controls %1 was left out; they were taken at 0</source>
        <translation>se omitió el movimiento accionado por los controles %1; se tomaron en 0</translation>
    </message>
    <message>
        <source>the hide and show rules of %1 were left out</source>
        <translation>se omitieron las reglas de ocultar y mostrar de %1</translation>
    </message>
    <message>
        <source>the bindings to %1 were left out</source>
        <translation>se omitieron los vínculos con %1</translation>
    </message>
    <message>
        <source>%1 belong to a further level of detail, and now always show</source>
        <translation>%1 pertenecen a un nivel de detalle más lejano, y ahora se ven siempre</translation>
    </message>
    <message>
        <source>the drawing state and manipulators of %1 were left out</source>
        <translation>se omitieron el estado de dibujado y los manipuladores de %1</translation>
    </message>
    <message>
        <source>%1 no longer have parents</source>
        <translation>%1 ya no tienen padre</translation>
    </message>
    <message>
        <source>the bones %1 are no longer marked as bones</source>
        <translation>los huesos %1 ya no están marcados como huesos</translation>
    </message>
    <message>
        <source>the lights on %1 were left out</source>
        <translation>se omitieron las luces de %1</translation>
    </message>
    <message>
        <source>the meshes of %1 were left out</source>
        <translation>se omitieron las mallas de %1</translation>
    </message>
    <message>
        <source>the morph targets of %1 were left out</source>
        <translation>se omitieron los objetivos de morph de %1</translation>
    </message>
    <message>
        <source>the cameras on %1 were left out</source>
        <translation>se omitieron las cámaras de %1</translation>
    </message>
    <message>
        <source>the vertex colours of %1 were left out</source>
        <translation>se omitieron los colores de vértice de %1</translation>
    </message>
    <message>
        <source>All that Keyloom opens</source>
        <translation>Todo lo que abre Keyloom</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>texture &apos;%1&apos; is damaged or of an unknown kind; it is kept, but not shown</source>
        <translation>la textura &apos;%1&apos; está dañada o es de un tipo desconocido; se conserva, pero no se muestra</translation>
    </message>
    <message>
        <source>there is no clip &apos;%1&apos;: the file has none</source>
        <translation>no existe el clip &apos;%1&apos;: el archivo no tiene ninguno</translation>
    </message>
    <message>
        <source>there is no clip &apos;%1&apos;; choose from &apos;%2&apos;</source>
        <translation>no existe el clip &apos;%1&apos;; elija entre &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the binding &apos;%1&apos; must be CONTROL:FROM:TO, then any of node=, clip=, frames= and ends=</source>
        <translation>el vínculo &apos;%1&apos; debe ser CONTROL:FROM:TO, seguido opcionalmente de node=, clip=, frames= y ends=</translation>
    </message>
    <message>
        <source>there is no clip to bind &apos;%1&apos; to</source>
        <translation>no hay ningún clip al que vincular &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the binding &apos;%1&apos; names a node that does not exist</source>
        <translation>el vínculo &apos;%1&apos; nombra un nodo que no existe</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be frames=FIRST:LAST, or ends=hold, extend or loop</source>
        <translation>&apos;%1&apos; debe ser frames=FIRST:LAST, o ends=hold, extend o loop</translation>
    </message>
    <message>
        <source>the picture would take more than %1 MB; use fewer frames, a smaller size, or &apos;#&apos; in its name</source>
        <translation>la imagen ocuparía más de %1 MB; use menos fotogramas, un tamaño menor o &apos;#&apos; en su nombre</translation>
    </message>
    <message>
        <source>ffmpeg could not make the video: %1</source>
        <translation>ffmpeg no pudo crear el video: %1</translation>
    </message>
    <message>
        <source>this scene has no clip to play</source>
        <translation>esta escena no tiene ningún clip que reproducir</translation>
    </message>
    <message>
        <source>the range must run forwards, over at most %1 frames</source>
        <translation>el rango debe ir hacia delante y abarcar como máximo %1 fotogramas</translation>
    </message>
    <message>
        <source>a video needs the program ffmpeg; install it, or write a PNG sequence</source>
        <translation>un video requiere el programa ffmpeg; instálelo o escriba una secuencia PNG</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>su carpeta no existe</translation>
    </message>
    <message>
        <source>no temporary folder could be made: %1</source>
        <translation>no se pudo crear una carpeta temporal: %1</translation>
    </message>
    <message>
        <source>Wrote %1 pictures, from %2 on.</source>
        <translation>Se escribieron %1 imágenes, a partir de %2.</translation>
    </message>
    <message>
        <source>Wrote %1 frames to %2.</source>
        <translation>Se escribieron %1 fotogramas en %2.</translation>
    </message>
    <message>
        <source>that is more than the limit of %1 samples; name fewer frames</source>
        <translation>eso supera el límite de %1 muestras; indique menos fotogramas</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a number nor FIRST:LAST[:STEP]</source>
        <translation>&apos;%1&apos; no es un número ni FIRST:LAST[:STEP]</translation>
    </message>
    <message>
        <source>the step of &apos;%1&apos; never reaches its end</source>
        <translation>el paso de &apos;%1&apos; nunca llega a su final</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotación</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Eje</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Quaternion, XYZW</source>
        <translation>Cuaternión, XYZW</translation>
    </message>
    <message>
        <source>Number %1</source>
        <translation>Número %1</translation>
    </message>
    <message>
        <source>All clips</source>
        <translation>Todos los clips</translation>
    </message>
    <message>
        <source>All controls with keys</source>
        <translation>Todos los controles con claves</translation>
    </message>
    <message>
        <source>All meshes</source>
        <translation>Todas las mallas</translation>
    </message>
    <message>
        <source>All materials</source>
        <translation>Todos los materiales</translation>
    </message>
    <message>
        <source>All images</source>
        <translation>Todas las imágenes</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Canal</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Nodo</translation>
    </message>
    <message>
        <source>First and last frame</source>
        <translation>Primer y último fotograma</translation>
    </message>
    <message>
        <source>First and last key</source>
        <translation>Primera y última clave</translation>
    </message>
    <message>
        <source>Lowest and highest</source>
        <translation>Mínimo y máximo</translation>
    </message>
    <message>
        <source>Loops every</source>
        <translation>Se repite cada</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Silenciado</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Claves: %1</translation>
    </message>
    <message>
        <source>Bone length</source>
        <translation>Longitud del hueso</translation>
    </message>
    <message>
        <source>Bind pose, in the mesh</source>
        <translation>Pose de enlace, en la malla</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Pivote</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tinte</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Muestra</translation>
    </message>
    <message>
        <source>From and to</source>
        <translation>Desde y hasta</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>Mallas</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Luces</translation>
    </message>
    <message>
        <source>Hide and show rules</source>
        <translation>Reglas de ocultar y mostrar</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>Hijos</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Guid</source>
        <translation>Guid</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Padre</translation>
    </message>
    <message>
        <source>Rotation form</source>
        <translation>Forma de rotación</translation>
    </message>
    <message>
        <source>Local, in the file&apos;s units</source>
        <translation>Local, en unidades del archivo</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Global</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Reposo</translation>
    </message>
    <message>
        <source>Fixed offset</source>
        <translation>Desplazamiento fijo</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Vértices</translation>
    </message>
    <message>
        <source>Normals</source>
        <translation>Normales</translation>
    </message>
    <message>
        <source>Vertex colours</source>
        <translation>Colores de vértice</translation>
    </message>
    <message>
        <source>Bounds, in the file&apos;s units</source>
        <translation>Límites, en unidades del archivo</translation>
    </message>
    <message>
        <source>World bounds</source>
        <translation>Límites globales</translation>
    </message>
    <message>
        <source>Most joints on a vertex</source>
        <translation>Máximo de articulaciones por vértice</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Articulaciones</translation>
    </message>
    <message>
        <source>Morph targets</source>
        <translation>Objetivos de morph</translation>
    </message>
    <message>
        <source>Colour, linear</source>
        <translation>Color, lineal</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Resplandor</translation>
    </message>
    <message>
        <source>Unlit</source>
        <translation>Sin iluminación</translation>
    </message>
    <message>
        <source>Glow image</source>
        <translation>Imagen de resplandor</translation>
    </message>
    <message>
        <source>Normal map</source>
        <translation>Mapa de normales</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Usado por</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Encontrada</translation>
    </message>
    <message>
        <source>Embedded</source>
        <translation>Incrustada</translation>
    </message>
    <message>
        <source>Width and height</source>
        <translation>Ancho y alto</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>At</source>
        <translation>En</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Rango</translation>
    </message>
    <message>
        <source>Wraps</source>
        <translation>Cíclico</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marcadores</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>Eje vertical</translation>
    </message>
    <message>
        <source>Exporter</source>
        <translation>Exportador</translation>
    </message>
    <message>
        <source>Importer</source>
        <translation>Importador</translation>
    </message>
    <message>
        <source>Mesh file</source>
        <translation>Archivo de mallas</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 fps</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodos</translation>
    </message>
    <message>
        <source>Skinned meshes</source>
        <translation>Mallas con piel</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Texturas</translation>
    </message>
    <message>
        <source>Levels of detail</source>
        <translation>Niveles de detalle</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>frames %1 to %2 at %3 fps (%4 s), %5 keys</source>
        <translation>fotogramas %1 a %2 a %3 fps (%4 s), %5 claves</translation>
    </message>
    <message>
        <source>read</source>
        <translation>lectura</translation>
    </message>
    <message>
        <source>read and write</source>
        <translation>lectura y escritura</translation>
    </message>
    <message>
        <source>write</source>
        <translation>escritura</translation>
    </message>
    <message>
        <source>Extensions: %1</source>
        <translation>Extensiones: %1</translation>
    </message>
    <message>
        <source>Holds: %1</source>
        <translation>Admite: %1</translation>
    </message>
    <message>
        <source>Reading, --%1: %2</source>
        <translation>Al leer, --%1: %2</translation>
    </message>
    <message>
        <source>Writing, --%1: %2</source>
        <translation>Al escribir, --%1: %2</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; has more than the limit of %2 frames; shorten it</source>
        <translation>el clip &apos;%1&apos; supera el límite de %2 fotogramas; acórtelo</translation>
    </message>
    <message>
        <source>sprites became textured quads at %1 pixels to the metre, each %2 pixels in front of the last</source>
        <translation>los sprites se convirtieron en rectángulos con textura a %1 píxeles por metro, cada uno %2 píxeles delante del anterior</translation>
    </message>
    <message>
        <source>%1 hide by scaling to 0</source>
        <translation>%1 se ocultan escalándose a 0</translation>
    </message>
    <message>
        <source>the hidden sprites %1 were left out</source>
        <translation>se omitieron los sprites ocultos %1</translation>
    </message>
    <message>
        <source>the tint keys of %1 were left out</source>
        <translation>se omitieron las claves de tinte de %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing from it</source>
        <translation>le falta &apos;%1&apos;</translation>
    </message>
    <message>
        <source>on &apos;%1&apos; at frame %2 of &apos;%3&apos;</source>
        <translation>en &apos;%1&apos;, en el fotograma %2 de &apos;%3&apos;</translation>
    </message>
    <message>
        <source>on &apos;%1&apos;</source>
        <translation>en &apos;%1&apos;</translation>
    </message>
    <message>
        <source>on &apos;%1&apos; at %2</source>
        <translation>en &apos;%1&apos;, en %2</translation>
    </message>
    <message>
        <source>%1 (up to %2 off)</source>
        <translation>%1 (desvío de hasta %2)</translation>
    </message>
    <message>
        <source>the file read back (B) differs from the scene (A): %1</source>
        <translation>el archivo releído (B) difiere de la escena (A): %1</translation>
    </message>
    <message>
        <source>the read-back did not check everything: %1</source>
        <translation>la relectura no lo comprobó todo: %1</translation>
    </message>
    <message>
        <source>%1 triangles came back as %2</source>
        <translation>%1 triángulos se releyeron como %2</translation>
    </message>
    <message>
        <source>The scene</source>
        <translation>La escena</translation>
    </message>
    <message>
        <source>%1, read back</source>
        <translation>%1, releído</translation>
    </message>
    <message>
        <source>the export needs this name for a file beside it; choose another extension</source>
        <translation>la exportación necesita este nombre para un archivo auxiliar; elija otra extensión</translation>
    </message>
    <message>
        <source>nothing was written, because the output failed its check: %1</source>
        <translation>no se escribió nada, porque la salida no pasó su comprobación: %1</translation>
    </message>
    <message>
        <source>the curve of %1 in &apos;%2&apos;</source>
        <translation>la curva de %1 en &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the rotation</source>
        <translation>la rotación</translation>
    </message>
    <message>
        <source>the rate or length of &apos;%1&apos;</source>
        <translation>la frecuencia o la duración de &apos;%1&apos;</translation>
    </message>
    <message>
        <source>this clip is gone from the source, but is bound or edited here</source>
        <translation>este clip ya no está en la fuente, pero aquí está vinculado o editado</translation>
    </message>
    <message>
        <source>this clip is gone from the source</source>
        <translation>este clip ya no está en la fuente</translation>
    </message>
    <message>
        <source>a new clip</source>
        <translation>un clip nuevo</translation>
    </message>
    <message>
        <source>the parents set here and those in the source would form a circle; undo the reparenting here first</source>
        <translation>los padres definidos aquí y los de la fuente formarían un ciclo; deshaga antes el cambio de padre aquí</translation>
    </message>
    <message>
        <source>the parent</source>
        <translation>el padre</translation>
    </message>
    <message>
        <source>the position or pivot</source>
        <translation>la posición o el pivote</translation>
    </message>
    <message>
        <source>the scale</source>
        <translation>la escala</translation>
    </message>
    <message>
        <source>the hide and show rules</source>
        <translation>las reglas de ocultar y mostrar</translation>
    </message>
    <message>
        <source>the morph weights</source>
        <translation>los pesos de morph</translation>
    </message>
    <message>
        <source>the sprite</source>
        <translation>el sprite</translation>
    </message>
    <message>
        <source>the lights</source>
        <translation>las luces</translation>
    </message>
    <message>
        <source>the cameras</source>
        <translation>las cámaras</translation>
    </message>
    <message>
        <source>the drawing state</source>
        <translation>el estado de dibujado</translation>
    </message>
    <message>
        <source>the level of detail</source>
        <translation>el nivel de detalle</translation>
    </message>
    <message>
        <source>the material &apos;%1&apos;</source>
        <translation>el material &apos;%1&apos;</translation>
    </message>
    <message>
        <source>this saved export names the clip &apos;%1&apos;, which no longer exists</source>
        <translation>esta exportación guardada nombra el clip &apos;%1&apos;, que ya no existe</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was moved as a whole, which its own file cannot hold</source>
        <translation>&apos;%1&apos; se movió en bloque, algo que su propio archivo no admite</translation>
    </message>
    <message>
        <source>two saved exports would write this file differently; remove one, or give it another name</source>
        <translation>dos exportaciones guardadas escribirían este archivo de forma distinta; quite una o dele otro nombre</translation>
    </message>
    <message>
        <source>a binding</source>
        <translation>un vínculo</translation>
    </message>
    <message>
        <source>a saved export</source>
        <translation>una exportación guardada</translation>
    </message>
    <message>
        <source>edited curves</source>
        <translation>curvas editadas</translation>
    </message>
    <message>
        <source>hide and show rules</source>
        <translation>reglas de ocultar y mostrar</translation>
    </message>
    <message>
        <source>a manipulator</source>
        <translation>un manipulador</translation>
    </message>
    <message>
        <source>drawing state</source>
        <translation>estado de dibujado</translation>
    </message>
    <message>
        <source>gone from the source</source>
        <translation>ya no está en la fuente</translation>
    </message>
    <message>
        <source>gone from the source, but here it has: %1</source>
        <translation>ya no está en la fuente, pero aquí tiene: %1</translation>
    </message>
    <message>
        <source>new in the source</source>
        <translation>nuevo en la fuente</translation>
    </message>
    <message>
        <source>the units or axes</source>
        <translation>las unidades o los ejes</translation>
    </message>
    <message>
        <source>the levels of detail</source>
        <translation>los niveles de detalle</translation>
    </message>
    <message>
        <source>a 2D scene and a 3D one cannot stand for each other</source>
        <translation>una escena 2D y una 3D no pueden sustituirse entre sí</translation>
    </message>
    <message>
        <source>the update was not made, since its result would be damaged: %1</source>
        <translation>no se actualizó, pues el resultado quedaría dañado: %1</translation>
    </message>
    <message>
        <source>Several files</source>
        <translation>Varios archivos</translation>
    </message>
    <message>
        <source>Meshes reshaped: %1. Curves taken from the source: %2. New: %3. Orphans: %4. Conflicts: %5.</source>
        <translation>Mallas remodeladas: %1. Curvas tomadas de la fuente: %2. Nuevos: %3. Huérfanos: %4. Conflictos: %5.</translation>
    </message>
    <message>
        <source>changed both here and in the source: %1</source>
        <translation>cambió aquí y en la fuente: %1</translation>
    </message>
    <message>
        <source>the graphics driver refused the shader &apos;%1&apos;: %2</source>
        <translation>el controlador gráfico rechazó el sombreador &apos;%1&apos;: %2</translation>
    </message>
    <message>
        <source>drawing without a window needs OpenGL 3.3 through EGL; on Debian, install libegl-mesa0 and libgl1-mesa-dri</source>
        <translation>dibujar sin ventana requiere OpenGL 3.3 mediante EGL; en Debian, instale libegl-mesa0 y libgl1-mesa-dri</translation>
    </message>
    <message>
        <source>the graphics driver cannot draw %1 x %2 pixels; ask for fewer</source>
        <translation>el controlador gráfico no puede dibujar %1 x %2 píxeles; pida menos</translation>
    </message>
    <message>
        <source>drawing needs OpenGL 3.3, and the graphics driver offers only %1</source>
        <translation>dibujar requiere OpenGL 3.3, y el controlador gráfico solo ofrece %1</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Visible</translation>
    </message>
    <message>
        <source>Axis %1</source>
        <translation>Eje %1</translation>
    </message>
    <message>
        <source>Quaternion %1</source>
        <translation>Cuaternión %1</translation>
    </message>
    <message>
        <source>Axis and angle</source>
        <translation>Eje y ángulo</translation>
    </message>
    <message>
        <source>Quaternion, by component</source>
        <translation>Cuaternión, por componente</translation>
    </message>
    <message>
        <source>Quaternion, spherical</source>
        <translation>Cuaternión, esférico</translation>
    </message>
    <message>
        <source>Euler %1</source>
        <translation>Euler %1</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Cursor</translation>
    </message>
    <message>
        <source>Dataref</source>
        <translation>Dataref</translation>
    </message>
    <message>
        <source>Second dataref</source>
        <translation>Segundo dataref</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Opposite command</source>
        <translation>Comando opuesto</translation>
    </message>
    <message>
        <source>Second from</source>
        <translation>Desde (2.º)</translation>
    </message>
    <message>
        <source>Second to</source>
        <translation>Hasta (2.º)</translation>
    </message>
    <message>
        <source>Step on click</source>
        <translation>Paso por clic</translation>
    </message>
    <message>
        <source>Step while held</source>
        <translation>Paso al mantener</translation>
    </message>
    <message>
        <source>Pixels across</source>
        <translation>Píxeles en horizontal</translation>
    </message>
    <message>
        <source>Pixels up</source>
        <translation>Píxeles en vertical</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>Exponente</translation>
    </message>
    <message>
        <source>Pivot X</source>
        <translation>Pivote X</translation>
    </message>
    <message>
        <source>Pivot Y</source>
        <translation>Pivote Y</translation>
    </message>
    <message>
        <source>Pivot Z</source>
        <translation>Pivote Z</translation>
    </message>
    <message>
        <source>Axis X</source>
        <translation>Eje X</translation>
    </message>
    <message>
        <source>Axis Y</source>
        <translation>Eje Y</translation>
    </message>
    <message>
        <source>Axis Z</source>
        <translation>Eje Z</translation>
    </message>
    <message>
        <source>First angle</source>
        <translation>Ángulo inicial</translation>
    </message>
    <message>
        <source>Last angle</source>
        <translation>Ángulo final</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Elevación</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Toggle</source>
        <translation>Conmutador</translation>
    </message>
    <message>
        <source>Push button</source>
        <translation>Pulsador</translation>
    </message>
    <message>
        <source>Radio button</source>
        <translation>Botón de opción</translation>
    </message>
    <message>
        <source>Step and stop</source>
        <translation>Paso con tope</translation>
    </message>
    <message>
        <source>Step and wrap</source>
        <translation>Paso cíclico</translation>
    </message>
    <message>
        <source>Knob</source>
        <translation>Perilla</translation>
    </message>
    <message>
        <source>Switch, up and down</source>
        <translation>Interruptor vertical</translation>
    </message>
    <message>
        <source>Switch, left and right</source>
        <translation>Interruptor horizontal</translation>
    </message>
    <message>
        <source>Drag along an axis</source>
        <translation>Arrastre en un eje</translation>
    </message>
    <message>
        <source>Drag round a hinge</source>
        <translation>Arrastre en torno a bisagra</translation>
    </message>
    <message>
        <source>Drag on screen, two ways</source>
        <translation>Arrastre en pantalla, dos ejes</translation>
    </message>
    <message>
        <source>Drag on screen</source>
        <translation>Arrastre en pantalla</translation>
    </message>
    <message>
        <source>Commands along an axis</source>
        <translation>Comandos en un eje</translation>
    </message>
    <message>
        <source>Knob, two commands</source>
        <translation>Perilla, dos comandos</translation>
    </message>
    <message>
        <source>Up and down, two commands</source>
        <translation>Vertical, dos comandos</translation>
    </message>
    <message>
        <source>Left and right, two commands</source>
        <translation>Horizontal, dos comandos</translation>
    </message>
    <message>
        <source>Knob, one command</source>
        <translation>Perilla, un comando</translation>
    </message>
    <message>
        <source>Up and down, one command</source>
        <translation>Vertical, un comando</translation>
    </message>
    <message>
        <source>Left and right, one command</source>
        <translation>Horizontal, un comando</translation>
    </message>
    <message>
        <source>Touch screen</source>
        <translation>Pantalla táctil</translation>
    </message>
    <message>
        <source>Block clicks</source>
        <translation>Bloquear clics</translation>
    </message>
    <message>
        <source>the transform of node &apos;%1&apos; is not made of finite numbers</source>
        <translation>la transformación del nodo &apos;%1&apos; no consta de números finitos</translation>
    </message>
    <message>
        <source>nodes are nested more than %1 deep</source>
        <translation>los nodos se anidan a más de %1 niveles</translation>
    </message>
    <message>
        <source>atlas &apos;%1&apos; is damaged</source>
        <translation>el atlas &apos;%1&apos; está dañado</translation>
    </message>
    <message>
        <source>sprite &apos;%1&apos; refers to a picture that does not exist, or a number is not finite</source>
        <translation>el sprite &apos;%1&apos; remite a un dibujo que no existe, o un número no es finito</translation>
    </message>
    <message>
        <source>a mesh refers to a node or material that does not exist</source>
        <translation>una malla remite a un nodo o material que no existe</translation>
    </message>
    <message>
        <source>the mesh of &apos;%1&apos; is damaged: an index is out of range, or a number is not finite</source>
        <translation>la malla de &apos;%1&apos; está dañada: un índice está fuera de rango, o un número no es finito</translation>
    </message>
    <message>
        <source>a light has no node, or no finite position</source>
        <translation>una luz no tiene nodo, o su posición no es finita</translation>
    </message>
    <message>
        <source>camera &apos;%1&apos; has no node</source>
        <translation>la cámara &apos;%1&apos; no tiene nodo</translation>
    </message>
    <message>
        <source>material &apos;%1&apos; refers to an image that does not exist</source>
        <translation>el material &apos;%1&apos; remite a una imagen que no existe</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; has no valid frame rate or range</source>
        <translation>el clip &apos;%1&apos; no tiene una frecuencia de fotogramas o un rango válidos</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; has a track with no valid target</source>
        <translation>el clip &apos;%1&apos; tiene una pista sin destino válido</translation>
    </message>
    <message>
        <source>the keys of &apos;%1&apos; in clip &apos;%2&apos; are out of order, or not finite numbers</source>
        <translation>las claves de &apos;%1&apos; en el clip &apos;%2&apos; están desordenadas, o no son números finitos</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot name a control; use one word with no &apos;#&apos;, such as sim/flightmodel/gear</source>
        <translation>&apos;%1&apos; no sirve como nombre de control; use una sola palabra sin &apos;#&apos;, como sim/flightmodel/gear</translation>
    </message>
    <message>
        <source>the binding of &apos;%1&apos; names a clip or node that does not exist</source>
        <translation>el vínculo de &apos;%1&apos; nombra un clip o nodo que no existe</translation>
    </message>
    <message>
        <source>the binding of &apos;%1&apos; must run between two different values</source>
        <translation>el vínculo de &apos;%1&apos; debe ir entre dos valores distintos</translation>
    </message>
    <message>
        <source>the last frame of the binding of &apos;%1&apos; must come after its first</source>
        <translation>el último fotograma del vínculo de &apos;%1&apos; debe ser posterior al primero</translation>
    </message>
    <message>
        <source>the scene&apos;s units or axes are not valid</source>
        <translation>las unidades o los ejes de la escena no son válidos</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Constante</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Bezier</source>
        <translation>Bézier</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation>Alineada</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>Vectorial</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Auto Clamped</source>
        <translation>Automática limitada</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Tema oscuro</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Tema claro</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Both take effect when Keyloom next starts.
The translations were made by a language model.</source>
        <translation>Ambos se aplican al reiniciar Keyloom.
Las traducciones las hizo un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Rename Marker</source>
        <translation>Renombrar marcador</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>Release to select the keys inside, or the handles if there are none. Esc cancels.</source>
        <translation>Suelte para seleccionar las claves del interior, o las asas si no hay claves. Esc cancela.</translation>
    </message>
    <message>
        <source>Release to zoom to the box. Esc cancels.</source>
        <translation>Suelte para hacer zoom al marco. Esc cancela.</translation>
    </message>
    <message>
        <source>Release to confirm. Esc cancels.</source>
        <translation>Suelte para confirmar. Esc cancela.</translation>
    </message>
    <message>
        <source>Move Marker</source>
        <translation>Mover marcador</translation>
    </message>
    <message>
        <source>Set Preview Range</source>
        <translation>Definir rango de previsualización</translation>
    </message>
    <message>
        <source>Drag to pan.</source>
        <translation>Arrastre para desplazar.</translation>
    </message>
    <message>
        <source>Drag sideways to zoom time, and up or down to zoom values.</source>
        <translation>Arrastre en horizontal para hacer zoom en el tiempo, y en vertical, en los valores.</translation>
    </message>
    <message>
        <source>Drag sideways to zoom.</source>
        <translation>Arrastre en horizontal para hacer zoom.</translation>
    </message>
    <message>
        <source>%1 drag: pan</source>
        <translation>%1 arrastrar: desplazar</translation>
    </message>
    <message>
        <source>%1 click: add or remove</source>
        <translation>%1 clic: añadir o quitar</translation>
    </message>
    <message>
        <source>Drag: lasso</source>
        <translation>Arrastrar: lazo</translation>
    </message>
    <message>
        <source>Drag: box select</source>
        <translation>Arrastrar: seleccionar con marco</translation>
    </message>
    <message>
        <source>Click: select the curve</source>
        <translation>Clic: seleccionar la curva</translation>
    </message>
    <message>
        <source>Double-click: insert a key</source>
        <translation>Doble clic: insertar clave</translation>
    </message>
    <message>
        <source>Wheel: zoom</source>
        <translation>Rueda: zoom</translation>
    </message>
    <message>
        <source>Shift+wheel: scroll</source>
        <translation>Mayús+rueda: desplazar</translation>
    </message>
    <message>
        <source>Click: go to the marker</source>
        <translation>Clic: ir al marcador</translation>
    </message>
    <message>
        <source>Drag: move it</source>
        <translation>Arrastrar: moverlo</translation>
    </message>
    <message>
        <source>Double-click: rename it</source>
        <translation>Doble clic: renombrarlo</translation>
    </message>
    <message>
        <source>Drag: scale</source>
        <translation>Arrastrar: escalar</translation>
    </message>
    <message>
        <source>Drag: move</source>
        <translation>Arrastrar: mover</translation>
    </message>
    <message>
        <source>%1 click: select the column</source>
        <translation>%1 clic: seleccionar la columna</translation>
    </message>
    <message>
        <source>Drag: move the handle</source>
        <translation>Arrastrar: mover el asa</translation>
    </message>
    <message>
        <source>%1: add</source>
        <translation>%1: añadir</translation>
    </message>
    <message>
        <source>%1: remove</source>
        <translation>%1: quitar</translation>
    </message>
    <message>
        <source>%1 drag: lasso</source>
        <translation>%1 arrastrar: lazo</translation>
    </message>
    <message>
        <source>%1 drag: move or scale</source>
        <translation>%1 arrastrar: mover o escalar</translation>
    </message>
    <message>
        <source>Right click: menu</source>
        <translation>Clic derecho: menú</translation>
    </message>
    <message>
        <source>X, Y: one axis</source>
        <translation>X, Y: un eje</translation>
    </message>
    <message>
        <source>%1: one axis</source>
        <translation>%1: un eje</translation>
    </message>
    <message>
        <source>%1: fine</source>
        <translation>%1: precisión</translation>
    </message>
    <message>
        <source>%1: invert snapping</source>
        <translation>%1: invertir el ajuste</translation>
    </message>
    <message>
        <source>Type a number: exact</source>
        <translation>Escribir un número: exacto</translation>
    </message>
    <message>
        <source>Tab: the other number</source>
        <translation>Tab: el otro número</translation>
    </message>
    <message>
        <source>Enter: confirm</source>
        <translation>Intro: confirmar</translation>
    </message>
    <message>
        <source>Esc or right click: cancel</source>
        <translation>Esc o clic derecho: cancelar</translation>
    </message>
    <message>
        <source>Drag: scrub</source>
        <translation>Arrastrar: recorrer</translation>
    </message>
    <message>
        <source>%1: between frames too</source>
        <translation>%1: también entre fotogramas</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>&amp;Ocultar</translation>
    </message>
    <message>
        <source>&amp;Solo</source>
        <translation>&amp;Aislar</translation>
    </message>
    <message>
        <source>&amp;Reveal All</source>
        <translation>Mostrar &amp;todo</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>&amp;Bloquear</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Silenciar</translation>
    </message>
    <message>
        <source>&amp;Pin</source>
        <translation>&amp;Fijar</translation>
    </message>
    <message>
        <source>List Every &amp;Node, Selected or Not</source>
        <translation>Listar todos los &amp;nodos, seleccionados o no</translation>
    </message>
    <message>
        <source>Set Repeats</source>
        <translation>Definir repeticiones</translation>
    </message>
    <message>
        <source>&amp;No Repeat</source>
        <translation>&amp;Sin repetir</translation>
    </message>
    <message>
        <source>&amp;Repeat</source>
        <translation>&amp;Repetir</translation>
    </message>
    <message>
        <source>Repeat with &amp;Offset</source>
        <translation>Repetir con &amp;desplazamiento</translation>
    </message>
    <message>
        <source>Repeat &amp;Mirrored</source>
        <translation>Repetir en &amp;espejo</translation>
    </message>
    <message>
        <source>Number of Re&amp;peats...</source>
        <translation>&amp;Número de repeticiones...</translation>
    </message>
    <message>
        <source>Number of Repeats</source>
        <translation>Número de repeticiones</translation>
    </message>
    <message>
        <source>Repeats, or 0 for no end:</source>
        <translation>Repeticiones, o 0 para infinitas:</translation>
    </message>
    <message>
        <source>&amp;Hold</source>
        <translation>&amp;Mantener</translation>
    </message>
    <message>
        <source>&amp;Extend in a Line</source>
        <translation>Extender en &amp;línea recta</translation>
    </message>
    <message>
        <source>Set Extrapolation</source>
        <translation>Definir extrapolación</translation>
    </message>
    <message>
        <source>&amp;Before the First Key</source>
        <translation>&amp;Antes de la primera clave</translation>
    </message>
    <message>
        <source>&amp;After the Last Key</source>
        <translation>&amp;Tras la última clave</translation>
    </message>
    <message>
        <source>Automatic Handle Sm&amp;oothing</source>
        <translation>Suavi&amp;zado de asas automáticas</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Ninguno</translation>
    </message>
    <message>
        <source>&amp;Continuous Acceleration</source>
        <translation>&amp;Aceleración continua</translation>
    </message>
    <message>
        <source>Set Smoothing</source>
        <translation>Definir suavizado</translation>
    </message>
    <message>
        <source>&amp;Ghost Curves to Compare With</source>
        <translation>&amp;Curvas fantasma para comparar</translation>
    </message>
    <message>
        <source>The curves on show are frozen as dashed ghosts, which appear as you edit them.</source>
        <translation>Las curvas visibles se congelan como fantasmas discontinuos, que aparecen al editarlas.</translation>
    </message>
    <message>
        <source>S&amp;wap Curves with Their Ghosts</source>
        <translation>&amp;Intercambiar curvas con sus fantasmas</translation>
    </message>
    <message>
        <source>Swap with Ghosts</source>
        <translation>Intercambiar con fantasmas</translation>
    </message>
    <message>
        <source>&amp;Absolute Values</source>
        <translation>Valores &amp;absolutos</translation>
    </message>
    <message>
        <source>Normal&amp;ised, from -1 to 1</source>
        <translation>&amp;Normalizados, de -1 a 1</translation>
    </message>
    <message>
        <source>Stac&amp;ked in Lanes</source>
        <translation>A&amp;pilados en carriles</translation>
    </message>
    <message>
        <source>Show Han&amp;dles</source>
        <translation>&amp;Mostrar asas</translation>
    </message>
    <message>
        <source>&amp;Frame All Keys</source>
        <translation>Encuadrar &amp;todas las claves</translation>
    </message>
    <message>
        <source>Frame Sel&amp;ected Keys</source>
        <translation>Encuadrar claves &amp;seleccionadas</translation>
    </message>
    <message>
        <source>Frame &amp;the Playback Range</source>
        <translation>Encuadrar el &amp;rango de reproducción</translation>
    </message>
    <message>
        <source>&amp;Centre on the Playhead</source>
        <translation>&amp;Centrar en el cursor de tiempo</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>&amp;Zoom</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>Zoom to a &amp;Box</source>
        <translation>Zoom a un &amp;marco</translation>
    </message>
    <message>
        <source>Drag a box to zoom to. Esc cancels.</source>
        <translation>Arrastre un marco para hacer zoom. Esc cancela.</translation>
    </message>
    <message>
        <source>Drag a Pre&amp;view Range</source>
        <translation>Arrastrar un rango de pre&amp;visualización</translation>
    </message>
    <message>
        <source>Drag across the passage to play. Esc cancels.</source>
        <translation>Arrastre sobre el tramo que reproducir. Esc cancela.</translation>
    </message>
    <message>
        <source>Select a bone or an object, and show a channel, to insert keys.</source>
        <translation>Seleccione un hueso o un objeto, y muestre un canal, para insertar claves.</translation>
    </message>
    <message>
        <source>Copied one key.</source>
        <translation>Se copió una clave.</translation>
    </message>
    <message>
        <source>Copied %1 keys.</source>
        <translation>Se copiaron %1 claves.</translation>
    </message>
    <message>
        <source>C&amp;ut Keys</source>
        <translation>C&amp;ortar claves</translation>
    </message>
    <message>
        <source>&amp;Copy Keys</source>
        <translation>&amp;Copiar claves</translation>
    </message>
    <message>
        <source>&amp;Paste Keys</source>
        <translation>&amp;Pegar claves</translation>
    </message>
    <message>
        <source>Paste Special</source>
        <translation>Pegado especial</translation>
    </message>
    <message>
        <source>Paste and &amp;Replace the Span</source>
        <translation>Pegar y &amp;reemplazar el tramo</translation>
    </message>
    <message>
        <source>Paste and &amp;Insert, Moving Later Keys</source>
        <translation>Pegar e &amp;insertar, moviendo las claves posteriores</translation>
    </message>
    <message>
        <source>Paste &amp;Mirrored</source>
        <translation>Pegar en &amp;espejo</translation>
    </message>
    <message>
        <source>&amp;All Keys</source>
        <translation>&amp;Todas las claves</translation>
    </message>
    <message>
        <source>&amp;No Keys</source>
        <translation>&amp;Ninguna clave</translation>
    </message>
    <message>
        <source>&amp;Invert</source>
        <translation>&amp;Invertir</translation>
    </message>
    <message>
        <source>Whole &amp;Curves</source>
        <translation>&amp;Curvas enteras</translation>
    </message>
    <message>
        <source>Whole C&amp;olumns</source>
        <translation>C&amp;olumnas enteras</translation>
    </message>
    <message>
        <source>At the &amp;Playhead</source>
        <translation>&amp;En el cursor de tiempo</translation>
    </message>
    <message>
        <source>&amp;Before the Playhead</source>
        <translation>&amp;Antes del cursor de tiempo</translation>
    </message>
    <message>
        <source>A&amp;fter the Playhead</source>
        <translation>&amp;Después del cursor de tiempo</translation>
    </message>
    <message>
        <source>Drag a &amp;Lasso Instead of a Box</source>
        <translation>Arrastrar un &amp;lazo en vez de un marco</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Mover</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>&amp;Escalar</translation>
    </message>
    <message>
        <source>&amp;Ripple Retime</source>
        <translation>&amp;Retemporizar en cadena</translation>
    </message>
    <message>
        <source>Re&amp;verse in Time</source>
        <translation>In&amp;vertir en el tiempo</translation>
    </message>
    <message>
        <source>Reverse Keys</source>
        <translation>Invertir claves</translation>
    </message>
    <message>
        <source>&amp;Flip Values</source>
        <translation>&amp;Invertir valores</translation>
    </message>
    <message>
        <source>Move Keys</source>
        <translation>Mover claves</translation>
    </message>
    <message>
        <source>Nudge &amp;Earlier</source>
        <translation>&amp;Adelantar un paso</translation>
    </message>
    <message>
        <source>Nudge &amp;Later</source>
        <translation>Re&amp;trasar un paso</translation>
    </message>
    <message>
        <source>Round to &amp;Whole Frames</source>
        <translation>Redondear a &amp;fotogramas enteros</translation>
    </message>
    <message>
        <source>Round to Whole Frames</source>
        <translation>Redondear a fotogramas enteros</translation>
    </message>
    <message>
        <source>Dragging M&amp;oves</source>
        <translation>Arrastrar m&amp;ueve</translation>
    </message>
    <message>
        <source>Dragging S&amp;cales</source>
        <translation>Arrastrar es&amp;cala</translation>
    </message>
    <message>
        <source>Centre of the &amp;Selection</source>
        <translation>Centro de la &amp;selección</translation>
    </message>
    <message>
        <source>&amp;Each Curve&apos;s Own Centre</source>
        <translation>Centro de &amp;cada curva</translation>
    </message>
    <message>
        <source>&amp;Playhead, and Zero</source>
        <translation>Cursor de &amp;tiempo y cero</translation>
    </message>
    <message>
        <source>&amp;First Selected Key</source>
        <translation>&amp;Primera clave seleccionada</translation>
    </message>
    <message>
        <source>&amp;Last Selected Key</source>
        <translation>Ú&amp;ltima clave seleccionada</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Sinusoidal</translation>
    </message>
    <message>
        <source>Quadratic</source>
        <translation>Cuadrática</translation>
    </message>
    <message>
        <source>Cubic</source>
        <translation>Cúbica</translation>
    </message>
    <message>
        <source>Quartic</source>
        <translation>Cuártica</translation>
    </message>
    <message>
        <source>Quintic</source>
        <translation>Quíntica</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>Exponencial</translation>
    </message>
    <message>
        <source>Circular</source>
        <translation>Circular</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retroceso</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>Elástica</translation>
    </message>
    <message>
        <source>Ease &amp;In</source>
        <translation>&amp;Entrada suave</translation>
    </message>
    <message>
        <source>Ease &amp;Out</source>
        <translation>&amp;Salida suave</translation>
    </message>
    <message>
        <source>Ease In &amp;and Out</source>
        <translation>Entrada &amp;y salida suaves</translation>
    </message>
    <message>
        <source>Nothing changed: easing shapes the segment that leaves a selected key.</source>
        <translation>No cambió nada: la aceleración da forma al segmento que sale de una clave seleccionada.</translation>
    </message>
    <message>
        <source>Set Easing</source>
        <translation>Definir aceleración</translation>
    </message>
    <message>
        <source>In&amp;terpolation</source>
        <translation>I&amp;nterpolación</translation>
    </message>
    <message>
        <source>Set Interpolation</source>
        <translation>Definir interpolación</translation>
    </message>
    <message>
        <source>&amp;Easing</source>
        <translation>Ace&amp;leración</translation>
    </message>
    <message>
        <source>&amp;Handles</source>
        <translation>&amp;Asas</translation>
    </message>
    <message>
        <source>Set Handle Type</source>
        <translation>Definir tipo de asa</translation>
    </message>
    <message>
        <source>Tag as &amp;Breakdown</source>
        <translation>&amp;Marcar como intermedia</translation>
    </message>
    <message>
        <source>Tag Breakdown</source>
        <translation>Marcar como intermedia</translation>
    </message>
    <message>
        <source>&amp;Insert Keys</source>
        <translation>&amp;Insertar claves</translation>
    </message>
    <message>
        <source>Dup&amp;licate Keys</source>
        <translation>&amp;Duplicar claves</translation>
    </message>
    <message>
        <source>&amp;Delete Keys</source>
        <translation>&amp;Eliminar claves</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Seleccionar</translation>
    </message>
    <message>
        <source>T&amp;ransform</source>
        <translation>&amp;Transformar</translation>
    </message>
    <message>
        <source>Pi&amp;vot</source>
        <translation>Pi&amp;vote</translation>
    </message>
    <message>
        <source>Snap to &amp;Frames</source>
        <translation>Ajustar a &amp;fotogramas</translation>
    </message>
    <message>
        <source>Move Handles</source>
        <translation>Mover asas</translation>
    </message>
    <message>
        <source>Scale Handles</source>
        <translation>Escalar asas</translation>
    </message>
    <message>
        <source>Scale Keys</source>
        <translation>Escalar claves</translation>
    </message>
    <message>
        <source>Duplicate Keys</source>
        <translation>Duplicar claves</translation>
    </message>
    <message>
        <source>Ripple Retime</source>
        <translation>Retemporizar en cadena</translation>
    </message>
    <message>
        <source>The copies were not moved off their keys, so nothing changed.</source>
        <translation>Las copias no se apartaron de sus claves, así que no cambió nada.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>%1 %2    Value %3</source>
        <translation>%1 %2    Valor %3</translation>
    </message>
    <message>
        <source>Value %1</source>
        <translation>Valor %1</translation>
    </message>
    <message>
        <source>Import Options</source>
        <translation>Opciones de importación</translation>
    </message>
    <message>
        <source>What you leave as it is comes from the file.</source>
        <translation>Lo que no cambie se toma del archivo.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
    <message>
        <source>The export would replace what is already there:</source>
        <translation>La exportación reemplazaría lo que ya existe:</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>&amp;Export Anyway</source>
        <translation>&amp;Exportar de todos modos</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened here.</source>
        <translation>%1 cambió en el disco desde que se abrió aquí.</translation>
    </message>
    <message>
        <source>Saving will replace those changes. To keep both, use Save Project As.</source>
        <translation>Al guardar se reemplazarán esos cambios. Para conservar ambas versiones, use Guardar proyecto como.</translation>
    </message>
    <message>
        <source>&amp;Locate...</source>
        <translation>&amp;Localizar...</translation>
    </message>
    <message>
        <source>Save the edits to %1?</source>
        <translation>¿Guardar los cambios en %1?</translation>
    </message>
    <message>
        <source>They will be lost otherwise.</source>
        <translation>Si no, se perderán.</translation>
    </message>
    <message>
        <source>Set Value</source>
        <translation>Definir valor</translation>
    </message>
    <message>
        <source>X, Y or Z holds to an axis; type an amount; Shift is fine and Ctrl snaps. Enter confirms; Escape cancels.</source>
        <translation>X, Y o Z limita a un eje; escriba una cantidad; Mayús da precisión y Ctrl ajusta. Intro confirma; Esc cancela.</translation>
    </message>
    <message>
        <source>Pose by IK</source>
        <translation>Posar con IK</translation>
    </message>
    <message>
        <source>Chain of %1</source>
        <translation>Cadena de %1</translation>
    </message>
    <message>
        <source>Drag a limb to pose it. A joint taken by its head keeps facing the same way.</source>
        <translation>Arrastre una extremidad para posarla. Una articulación tomada por su cabeza conserva su orientación.</translation>
    </message>
    <message>
        <source>Add Bone</source>
        <translation>Añadir hueso</translation>
    </message>
    <message>
        <source>The new bone carries &apos;%1&apos;.</source>
        <translation>El nuevo hueso lleva &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>%1, carrying &apos;%2&apos;</source>
        <translation>%1, que lleva &apos;%2&apos;</translation>
    </message>
    <message>
        <source>Drag from a joint to the next to add a bone below the selected one. It carries the loose picture that it lies on.</source>
        <translation>Arrastre de una articulación a la siguiente para añadir un hueso bajo el seleccionado. Llevará el dibujo suelto sobre el que quede.</translation>
    </message>
    <message>
        <source>Drag from head to tail to add a bone below the selected node. Click empty space to start a new chain.</source>
        <translation>Arrastre de la cabeza a la cola para añadir un hueso bajo el nodo seleccionado. Haga clic en el vacío para empezar otra cadena.</translation>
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
        <translation>Distancia: %1</translation>
    </message>
    <message>
        <source>Drag to measure; the ends stick to surfaces and to vertices. Click clears. Alt+drag moves the camera.</source>
        <translation>Arrastre para medir; los extremos se adhieren a superficies y vértices. Un clic borra. Alt+arrastrar mueve la cámara.</translation>
    </message>
    <message>
        <source>Aim Light</source>
        <translation>Apuntar luz</translation>
    </message>
    <message>
        <source>Click or drag where the selected light should point. Alt+drag moves the camera.</source>
        <translation>Haga clic o arrastre adonde deba apuntar la luz seleccionada. Alt+arrastrar mueve la cámara.</translation>
    </message>
    <message>
        <source>Select a spot light or a sun to aim it.</source>
        <translation>Seleccione un foco o un sol para apuntarlo.</translation>
    </message>
    <message>
        <source>Click selects, and Shift+click adds. Drag pans; the wheel zooms. G, R and S move, rotate and scale.</source>
        <translation>Un clic selecciona y Mayús+clic añade. Arrastrar desplaza; la rueda hace zoom. G, R y S mueven, rotan y escalan.</translation>
    </message>
    <message>
        <source>Click selects, and Shift+click adds. Drag orbits; Shift+drag pans; the wheel zooms. G, R and S move, rotate and scale.</source>
        <translation>Un clic selecciona y Mayús+clic añade. Arrastrar orbita; Mayús+arrastrar desplaza; la rueda hace zoom. G, R y S mueven, rotan y escalan.</translation>
    </message>
    <message>
        <source>Drag a box to select; Shift adds and Ctrl removes. Alt+drag moves the camera.</source>
        <translation>Arrastre un marco para seleccionar; Mayús añade y Ctrl quita. Alt+arrastrar mueve la cámara.</translation>
    </message>
    <message>
        <source>Channels with no keys changed at rest, for every frame and clip. Turn on Auto Key to animate them.</source>
        <translation>Los canales sin claves cambiaron en reposo, para todos los fotogramas y clips. Active Claves automáticas para animarlos.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Rotar</translation>
    </message>
    <message>
        <source>Drag a picture, a joint or a handle; Ctrl snaps. Click selects. Drag elsewhere pans.</source>
        <translation>Arrastre un dibujo, una articulación o un asa; Ctrl ajusta. Un clic selecciona. Arrastrar en otro lugar desplaza la vista.</translation>
    </message>
    <message>
        <source>Drag a handle; Ctrl snaps. Click selects. Drag elsewhere orbits.</source>
        <translation>Arrastre un asa; Ctrl ajusta. Un clic selecciona. Arrastrar en otro lugar orbita.</translation>
    </message>
    <message>
        <source>Move Pivot</source>
        <translation>Mover pivote</translation>
    </message>
    <message>
        <source>Turn Pivot</source>
        <translation>Girar pivote</translation>
    </message>
    <message>
        <source>Click the selected picture to put its pivot there, or drag the handles. The art stays in place.</source>
        <translation>Haga clic en el dibujo seleccionado para poner ahí su pivote, o arrastre las asas. El arte no se mueve.</translation>
    </message>
    <message>
        <source>Click a corner of the selected mesh to put its pivot there. Arrows move it; rings turn its axis.</source>
        <translation>Haga clic en una esquina de la malla seleccionada para poner ahí su pivote. Las flechas lo mueven; los anillos giran su eje.</translation>
    </message>
    <message>
        <source>Keyframe text</source>
        <translation>Texto de claves</translation>
    </message>
    <message>
        <source>Take the meshes from this file instead of the Wavefront OBJ of the same name.</source>
        <translation>Tomar las mallas de este archivo en vez del Wavefront OBJ del mismo nombre.</translation>
    </message>
    <message>
        <source>Undo the pose of frame</source>
        <translation>Deshacer la pose del fotograma</translation>
    </message>
    <message>
        <source>The meshes were exported in the pose of this frame: take that pose out of them.</source>
        <translation>Las mallas se exportaron en la pose de este fotograma: quitarles esa pose.</translation>
    </message>
    <message>
        <source>Curves only</source>
        <translation>Solo curvas</translation>
    </message>
    <message>
        <source>Read no mesh file.</source>
        <translation>No leer ningún archivo de mallas.</translation>
    </message>
    <message>
        <source>Pixels per metre</source>
        <translation>Píxeles por metro</translation>
    </message>
    <message>
        <source>The scale between a 2D scene and a 3D one; the default is 100.</source>
        <translation>La escala entre una escena 2D y una 3D; por defecto, 100.</translation>
    </message>
    <message>
        <source>Gap between sprites</source>
        <translation>Separación entre sprites</translation>
    </message>
    <message>
        <source>How many pixels each sprite of a 2D scene lies in front of the last; the default is 0.1.</source>
        <translation>Cuántos píxeles queda cada sprite de una escena 2D delante del anterior; por defecto, 0.1.</translation>
    </message>
    <message>
        <source>Write no Wavefront OBJ beside the keyframes, and leave any that is there alone.</source>
        <translation>No escribir un Wavefront OBJ junto a las claves, ni tocar el que haya.</translation>
    </message>
    <message>
        <source>3D files, through Assimp</source>
        <translation>Archivos 3D, mediante Assimp</translation>
    </message>
    <message>
        <source>What one unit of the file is, by name or in metres, whatever the file says.</source>
        <translation>Cuánto vale una unidad del archivo, por nombre o en metros, diga lo que diga el archivo.</translation>
    </message>
    <message>
        <source>The axis of the file that points up, whatever the file says.</source>
        <translation>El eje del archivo que apunta hacia arriba, diga lo que diga el archivo.</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Fotogramas por segundo</translation>
    </message>
    <message>
        <source>Count frames at this rate. The speed of the motion stays the same.</source>
        <translation>Contar los fotogramas a esta frecuencia. La velocidad del movimiento no cambia.</translation>
    </message>
    <message>
        <source>Frame range</source>
        <translation>Rango de fotogramas</translation>
    </message>
    <message>
        <source>Keep only the motion from frame FIRST to frame LAST.</source>
        <translation>Conservar solo el movimiento del fotograma FIRST al fotograma LAST.</translation>
    </message>
    <message>
        <source>Merge clips</source>
        <translation>Fusionar clips</translation>
    </message>
    <message>
        <source>Play all clips together as one, for files that have a clip per object.</source>
        <translation>Reproducir todos los clips juntos como uno, para archivos con un clip por objeto.</translation>
    </message>
    <message>
        <source>glTF 2.0</source>
        <translation>glTF 2.0</translation>
    </message>
    <message>
        <source>Linear keys only</source>
        <translation>Solo claves lineales</translation>
    </message>
    <message>
        <source>Write no cubic splines, for programs that ignore their tangents. It takes more keys.</source>
        <translation>No escribir splines cúbicas, para programas que ignoran sus tangentes. Requiere más claves.</translation>
    </message>
    <message>
        <source>Keyloom project</source>
        <translation>Proyecto de Keyloom</translation>
    </message>
    <message>
        <source>Moved from</source>
        <translation>Movido desde</translation>
    </message>
    <message>
        <source>Look for a project&apos;s sources and exports as if it still stood at this path.</source>
        <translation>Buscar las fuentes y exportaciones de un proyecto como si aún estuviera en esta ruta.</translation>
    </message>
    <message>
        <source>X-Plane object</source>
        <translation>Objeto de X-Plane</translation>
    </message>
    <message>
        <source>Optimise an X-Plane object</source>
        <translation>Optimizar un objeto de X-Plane</translation>
    </message>
    <message>
        <source>Rebuild an OBJ8 with the fewest commands, instead of keeping its structure and comments.</source>
        <translation>Reconstruir un OBJ8 con el mínimo de comandos, en vez de conservar su estructura y comentarios.</translation>
    </message>
    <message>
        <source>Several textures</source>
        <translation>Varias texturas</translation>
    </message>
    <message>
        <source>Pack several textures and colours into one atlas, or write one object for each texture.</source>
        <translation>Empaquetar varias texturas y colores en un atlas, o escribir un objeto por textura.</translation>
    </message>
    <message>
        <source>Keyframe Studio project</source>
        <translation>Proyecto de Keyframe Studio</translation>
    </message>
    <message>
        <source>Tint keys</source>
        <translation>Claves de tinte</translation>
    </message>
    <message>
        <source>Studio opens only the packed number, which is the default, but itself writes the object.</source>
        <translation>Studio solo abre el número empaquetado, que es la opción predeterminada, aunque él mismo escribe el objeto.</translation>
    </message>
    <message>
        <source>the anisotropy or clear coat bumps of %1 were left out, since they need tangents</source>
        <translation>se omitió la anisotropía o el relieve del barniz de %1, ya que necesitan tangentes</translation>
    </message>
    <message>
        <source>the markers %1 were left out</source>
        <translation>se omitieron los marcadores %1</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>nothing was written: the export would replace this file, which Keyloom did not write for it, or which was changed since; choose another output name, or give --force</source>
        <translation>no se escribió nada: la exportación reemplazaría este archivo, que Keyloom no escribió para ella o que cambió después; elija otro nombre de salida o indique --force</translation>
    </message>
    <message>
        <source>only %1 has meshes</source>
        <translation>solo %1 tiene mallas</translation>
    </message>
    <message>
        <source>only %1 has lights</source>
        <translation>solo %1 tiene luces</translation>
    </message>
    <message>
        <source>the control is %1 in A and %2 in B, though it moves less than the tolerance</source>
        <translation>el control es %1 en A y %2 en B, aunque se mueve menos que la tolerancia</translation>
    </message>
    <message>
        <source>the camera is only in %1</source>
        <translation>la cámara solo está en %1</translation>
    </message>
    <message>
        <source>the camera is on &apos;%1&apos; in B</source>
        <translation>la cámara está en &apos;%1&apos; en B</translation>
    </message>
    <message>
        <source>the sort keys of &apos;%1&apos; differ</source>
        <translation>las claves de orden de &apos;%1&apos; difieren</translation>
    </message>
    <message>
        <source>the atlas is only in %1</source>
        <translation>el atlas solo está en %1</translation>
    </message>
    <message>
        <source>the unused material is only in %1</source>
        <translation>el material sin usar solo está en %1</translation>
    </message>
    <message>
        <source>both have the same in what was not read: %1</source>
        <translation>ambos coinciden en lo que no se leyó: %1</translation>
    </message>
    <message>
        <source>the files differ in what was not read: in %1, %2</source>
        <translation>los archivos difieren en lo que no se leyó: en %1, %2</translation>
    </message>
    <message>
        <source>the skin is only in %1</source>
        <translation>la piel solo está en %1</translation>
    </message>
    <message>
        <source>the skin weights differ by up to %1</source>
        <translation>los pesos de la piel difieren hasta en %1</translation>
    </message>
    <message>
        <source>the morph target &apos;%1&apos; differs by up to %2</source>
        <translation>el objetivo de morph &apos;%1&apos; difiere hasta en %2</translation>
    </message>
    <message>
        <source>the normals of the morph target &apos;%1&apos; differ</source>
        <translation>las normales del objetivo de morph &apos;%1&apos; difieren</translation>
    </message>
    <message>
        <source>the morph targets %1 are only in %2</source>
        <translation>los objetivos de morph %1 solo están en %2</translation>
    </message>
    <message>
        <source>the intensities of lights, which each format has its own unit for</source>
        <translation>las intensidades de las luces, para las que cada formato tiene su propia unidad</translation>
    </message>
    <message>
        <source>these differ too, and change nothing that is seen: %1</source>
        <translation>estos también difieren, pero no cambian nada visible: %1</translation>
    </message>
    <message>
        <source>the node &apos;%1&apos; is only in %2</source>
        <translation>el nodo &apos;%1&apos; solo está en %2</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>sin definir</translation>
    </message>
    <message>
        <source>B lacks %1</source>
        <translation>a B le falta %1</translation>
    </message>
    <message>
        <source>colours and textures are packed in another way, and were compared at one place on each face</source>
        <translation>los colores y las texturas están empaquetados de otra forma y se compararon en un punto de cada cara</translation>
    </message>
    <message>
        <source>the UVs are only in %1</source>
        <translation>las UV solo están en %1</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Piel</translation>
    </message>
    <message>
        <source>Morph target</source>
        <translation>Objetivo de morph</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Unread</source>
        <translation>Sin leer</translation>
    </message>
    <message>
        <source>only the attached objects were read, and not the flight model or the panel</source>
        <translation>solo se leyeron los objetos adjuntos, no el modelo de vuelo ni el panel</translation>
    </message>
    <message>
        <source>the Assimp reader gave no answer; install Keyloom again</source>
        <translation>el lector de Assimp no respondió; vuelva a instalar Keyloom</translation>
    </message>
    <message>
        <source>texture &apos;%1&apos; is not an image, and was left out</source>
        <translation>la textura &apos;%1&apos; no es una imagen y se omitió</translation>
    </message>
    <message>
        <source>nothing was written: the output would replace &apos;%1&apos;, which was read to make it; choose another name or folder</source>
        <translation>no se escribió nada: la salida reemplazaría &apos;%1&apos;, que se leyó para crearla; elija otro nombre u otra carpeta</translation>
    </message>
    <message>
        <source>the name ends in .%1, but the file would be %2; end it in .%3</source>
        <translation>el nombre termina en .%1, pero el archivo sería %2; termínelo en .%3</translation>
    </message>
    <message>
        <source>on reading %1, %2</source>
        <translation>al leer %1, %2</translation>
    </message>
    <message>
        <source>the name of an encoding, such as windows-1251 or Shift_JIS</source>
        <translation>el nombre de una codificación, como windows-1251 o Shift_JIS</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>Codificación del texto</translation>
    </message>
    <message>
        <source>How to read text that is not Unicode; the default is windows-1252.</source>
        <translation>Cómo leer el texto que no es Unicode; por defecto, windows-1252.</translation>
    </message>
    <message>
        <source>Read files outside its folder</source>
        <translation>Leer archivos fuera de su carpeta</translation>
    </message>
    <message>
        <source>Follow the file&apos;s references anywhere on this machine. Only for files that you trust.</source>
        <translation>Seguir las referencias del archivo a cualquier lugar de este equipo. Solo para archivos de confianza.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lies outside this file&apos;s folder, and was not read; if you trust the file, give --outside-files</source>
        <translation>&apos;%1&apos; está fuera de la carpeta de este archivo y no se leyó; si confía en el archivo, indique --outside-files</translation>
    </message>
    <message>
        <source>&apos;%1&apos; stands in for &apos;%2&apos;</source>
        <translation>&apos;%1&apos; sustituye a &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the text is not Unicode, so its encoding was taken to be %1; if names look wrong, choose another with --encoding</source>
        <translation>el texto no es Unicode, así que se supuso la codificación %1; si los nombres se ven mal, elija otra con --encoding</translation>
    </message>
    <message>
        <source>some of the text is not valid in the encoding %1</source>
        <translation>parte del texto no es válida en la codificación %1</translation>
    </message>
    <message>
        <source>on its control, the clip &apos;%1&apos; leaves %2 up to %3 off, since another clip or binding moves the same</source>
        <translation>en su control, el clip &apos;%1&apos; deja %2 desviado hasta %3, porque otro clip o vínculo mueve lo mismo</translation>
    </message>
    <message>
        <source>what %1 do in the frames of &apos;%2&apos; that no binding covers was left out</source>
        <translation>se omitió lo que hacen %1 en los fotogramas de &apos;%2&apos; que ningún vínculo cubre</translation>
    </message>
    <message>
        <source>What Keyloom shows, checks and exports may not move as the file does.</source>
        <translation>Lo que Keyloom muestra, comprueba y exporta puede no moverse como el archivo.</translation>
    </message>
    <message>
        <source>Other programs follow the path as it is written, and find nothing.</source>
        <translation>Otros programas siguen la ruta tal como está escrita y no encuentran nada.</translation>
    </message>
    <message>
        <source>It would not ship with this file.</source>
        <translation>No se distribuiría con este archivo.</translation>
    </message>
    <message>
        <source>Other programs may show its names differently.</source>
        <translation>Otros programas pueden mostrar sus nombres de otra forma.</translation>
    </message>
    <message>
        <source>in the 3D file, %1</source>
        <translation>en el archivo 3D, %1</translation>
    </message>
    <message>
        <source>No file</source>
        <translation>Ningún archivo</translation>
    </message>
    <message>
        <source>a report&apos;s name must end in .html</source>
        <translation>el nombre de un informe debe terminar en .html</translation>
    </message>
    <message>
        <source>the nodes %1, which draw nothing, were left out</source>
        <translation>se omitieron los nodos %1, que no dibujan nada</translation>
    </message>
    <message>
        <source>%1; and %2 more of this kind</source>
        <translation>%1; y %2 más de este tipo</translation>
    </message>
    <message>
        <source>the files beside it were taken from git&apos;s index</source>
        <translation>los archivos que lo acompañan se tomaron del índice de git</translation>
    </message>
    <message>
        <source>the files beside it were taken from commit %1, the last that has this version</source>
        <translation>los archivos que lo acompañan se tomaron del commit %1, el último que tiene esta versión</translation>
    </message>
    <message>
        <source>nothing was written, because the copy to check could not be made in %1: %2</source>
        <translation>no se escribió nada, porque no se pudo crear en %1 la copia para comprobar: %2</translation>
    </message>
    <message>
        <source>nothing was written: the output would replace the file that it was made from, and lose something of it (%1); choose another name</source>
        <translation>no se escribió nada: la salida reemplazaría el archivo del que procede y perdería algo de él (%1); elija otro nombre</translation>
    </message>
    <message>
        <source>These exports do not keep everything:</source>
        <translation>Estas exportaciones no lo conservan todo:</translation>
    </message>
    <message>
        <source>Replace files that Keyloom did not write for this output, or that were changed since</source>
        <translation>Reemplazar archivos que Keyloom no escribió para esta salida o que cambiaron después</translation>
    </message>
    <message>
        <source>%1 were put into world space exactly, since the format has only unparented XYZ Euler objects, Z up, in metres</source>
        <translation>%1 se pasaron con exactitud al espacio del mundo, pues el formato solo tiene objetos Euler XYZ sin padre, con Z hacia arriba y en metros</translation>
    </message>
    <message>
        <source>the curves of %1 have no exact form as unparented XYZ Euler objects, and were baked to Bezier keys within the tolerance</source>
        <translation>las curvas de %1 no tienen forma exacta como objetos Euler XYZ sin padre, y se hornearon a claves Bézier dentro de la tolerancia</translation>
    </message>
    <message>
        <source>On frames and between them, nothing moved more than %1, at &apos;%2&apos; on frame %3.</source>
        <translation>Ni en los fotogramas ni entre ellos se movió nada más de %1, en &apos;%2&apos; en el fotograma %3.</translation>
    </message>
    <message>
        <source>With the other clips that move the same parts, it is at most %1.</source>
        <translation>Con los demás clips que mueven las mismas piezas, es como máximo %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has changed. It is not a kind of file that Keyloom compares by itself.</source>
        <translation>«%1» ha cambiado. No es un tipo de archivo que Keyloom compare por sí solo.</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>Se importó %1.</translation>
    </message>
    <message>
        <source>Nothing was changed: the curves are locked, or the problem is gone already.</source>
        <translation>No se cambió nada: las curvas están bloqueadas o el problema ya no existe.</translation>
    </message>
    <message>
        <source>Saved export</source>
        <translation>Exportación guardada</translation>
    </message>
    <message>
        <source>Import Meshes</source>
        <translation>Importar mallas</translation>
    </message>
    <message>
        <source>Adds files to the scene, each below a new node.</source>
        <translation>Añade archivos a la escena, cada uno bajo un nodo nuevo.</translation>
    </message>
    <message>
        <source>Replace Scene</source>
        <translation>Reemplazar escena</translation>
    </message>
    <message>
        <source>Takes an updated copy of the scene in its place.</source>
        <translation>Pone en su lugar una copia actualizada de la escena.</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>New ids of its nodes</source>
        <translation>Nuevos identificadores de sus nodos</translation>
    </message>
    <message>
        <source>Fix Problem</source>
        <translation>Corregir problema</translation>
    </message>
    <message>
        <source>Applies the fix of a problem that a check found.</source>
        <translation>Aplica la corrección de un problema que halló una comprobación.</translation>
    </message>
    <message>
        <source>Save Export Settings</source>
        <translation>Guardar ajustes de exportación</translation>
    </message>
    <message>
        <source>Adds an export for Export All to repeat, or replaces one.</source>
        <translation>Añade una exportación que repetirá Exportar todo, o reemplaza una.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Remove Saved Export</source>
        <translation>Quitar exportación guardada</translation>
    </message>
    <message>
        <source>Forgets a saved export. Its file stays.</source>
        <translation>Olvida una exportación guardada. Su archivo se conserva.</translation>
    </message>
    <message>
        <source>Write Back</source>
        <translation>Reescribir</translation>
    </message>
    <message>
        <source>Counts the files that Export All wrote back as the new sources.</source>
        <translation>Toma como nuevas fuentes los archivos que reescribió Exportar todo.</translation>
    </message>
    <message>
        <source>the keys of %1 on &apos;%2&apos; differ by up to %3, worst at %4</source>
        <translation>las claves de %1 en &apos;%2&apos; difieren hasta en %3, sobre todo en %4</translation>
    </message>
    <message>
        <source>further UV sets, colour sets, tangents or other vertex attributes differ</source>
        <translation>difieren otros conjuntos de UV o de color, las tangentes u otros atributos de vértice</translation>
    </message>
    <message>
        <source>The range must end after it starts, and cover at most %L1 frames.</source>
        <translation>El rango debe terminar después de empezar y abarcar como máximo %L1 fotogramas.</translation>
    </message>
    <message>
        <source>&amp;Add Clip</source>
        <translation>&amp;Añadir clip</translation>
    </message>
    <message>
        <source>Adds an empty clip with the rate and range of another.</source>
        <translation>Añade un clip vacío con la velocidad y el rango de otro.</translation>
    </message>
    <message>
        <source>&amp;Duplicate Clip</source>
        <translation>&amp;Duplicar clip</translation>
    </message>
    <message>
        <source>Adds a copy of a clip.</source>
        <translation>Añade una copia de un clip.</translation>
    </message>
    <message>
        <source>&amp;Rename Clip</source>
        <translation>&amp;Renombrar clip</translation>
    </message>
    <message>
        <source>Renames a clip, or the control that drives it.</source>
        <translation>Renombra un clip, o el control que lo acciona.</translation>
    </message>
    <message>
        <source>D&amp;elete Clip</source>
        <translation>&amp;Eliminar clip</translation>
    </message>
    <message>
        <source>Deletes a clip with its curves.</source>
        <translation>Elimina un clip con sus curvas.</translation>
    </message>
    <message>
        <source>&amp;Loop Clip</source>
        <translation>Clip en &amp;bucle</translation>
    </message>
    <message>
        <source>Makes a clip a loop, or a plain clip again.</source>
        <translation>Convierte un clip en bucle, o de nuevo en un clip normal.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Activado</translation>
    </message>
    <message>
        <source>Set Playback Range</source>
        <translation>Definir rango de reproducción</translation>
    </message>
    <message>
        <source>Sets either end of what playback covers. No key changes.</source>
        <translation>Fija un extremo de lo que se reproduce. No cambia ninguna clave.</translation>
    </message>
    <message>
        <source>this is for 3D scenes</source>
        <translation>esto es para escenas 3D</translation>
    </message>
    <message>
        <source>this is for 2D scenes</source>
        <translation>esto es para escenas 2D</translation>
    </message>
    <message>
        <source>this is for a clip that plays over time</source>
        <translation>esto es para un clip que avanza con el tiempo</translation>
    </message>
    <message>
        <source>nothing was given for &apos;%1&apos;</source>
        <translation>no se indicó nada para &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no parameter &apos;%2&apos;</source>
        <translation>&apos;%1&apos; no tiene el parámetro &apos;%2&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not fit this scene</source>
        <translation>&apos;%1&apos; no corresponde a esta escena</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Bindings are for clips that play over time, and this scene has none.</source>
        <translation>Los vínculos son para clips que se reproducen en el tiempo, y esta escena no tiene ninguno.</translation>
    </message>
    <message>
        <source>Binding</source>
        <translation>Vínculo</translation>
    </message>
    <message>
        <source>Part, and all below it</source>
        <translation>Pieza y descendientes</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>Primer fotograma</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>Último fotograma</translation>
    </message>
    <message>
        <source>Extrapolation</source>
        <translation>Extrapolación</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Mantener</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>Extender</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Bucle</translation>
    </message>
    <message>
        <source>Loop period; 0 for none</source>
        <translation>Periodo del bucle; 0 si no hay</translation>
    </message>
    <message>
        <source>Change Dataref</source>
        <translation>Cambiar dataref</translation>
    </message>
    <message>
        <source>Lets another control drive a node&apos;s curves.</source>
        <translation>Hace que otro control accione las curvas de un nodo.</translation>
    </message>
    <message>
        <source>Set Loop</source>
        <translation>Definir bucle</translation>
    </message>
    <message>
        <source>Repeats the motion that a control gives a node.</source>
        <translation>Repite el movimiento que un control da a un nodo.</translation>
    </message>
    <message>
        <source>Edit Visibility</source>
        <translation>Editar visibilidad</translation>
    </message>
    <message>
        <source>Adds, changes or removes a rule that hides or shows a node.</source>
        <translation>Añade, cambia o quita una regla que oculta o muestra un nodo.</translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation>Quitar esta regla</translation>
    </message>
    <message>
        <source>Add Binding</source>
        <translation>Añadir vínculo</translation>
    </message>
    <message>
        <source>Lets a new dataref drive the playing clip.</source>
        <translation>Hace que una dataref nueva accione el clip en reproducción.</translation>
    </message>
    <message>
        <source>Edit Binding</source>
        <translation>Editar vínculo</translation>
    </message>
    <message>
        <source>Changes the properties that it is given, and no others.</source>
        <translation>Cambia las propiedades indicadas, y ninguna otra.</translation>
    </message>
    <message>
        <source>Remove Binding</source>
        <translation>Quitar vínculo</translation>
    </message>
    <message>
        <source>Removes a binding, by default the last.</source>
        <translation>Quita un vínculo; por defecto, el último.</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Curvas</translation>
    </message>
    <message>
        <source>Sets what curves do beyond both ends.</source>
        <translation>Define qué hacen las curvas más allá de ambos extremos.</translation>
    </message>
    <message>
        <source>Sets how curves repeat beyond one end.</source>
        <translation>Define cómo se repiten las curvas más allá de un extremo.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Sets how automatic handles are placed.</source>
        <translation>Define cómo se colocan las asas automáticas.</translation>
    </message>
    <message>
        <source>Lock Channels</source>
        <translation>Bloquear canales</translation>
    </message>
    <message>
        <source>Locks curves against edits, or unlocks them.</source>
        <translation>Bloquea las curvas contra cambios, o las desbloquea.</translation>
    </message>
    <message>
        <source>Mute Channels</source>
        <translation>Silenciar canales</translation>
    </message>
    <message>
        <source>Takes curves out of the pose, or puts them back.</source>
        <translation>Excluye curvas de la pose, o las vuelve a incluir.</translation>
    </message>
    <message>
        <source>Replace Curves</source>
        <translation>Reemplazar curvas</translation>
    </message>
    <message>
        <source>Gives channels other curves.</source>
        <translation>Da otras curvas a los canales.</translation>
    </message>
    <message>
        <source>New curves</source>
        <translation>Curvas nuevas</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Canales</translation>
    </message>
    <message>
        <source>Keys channels at the playhead, keeping their shape.</source>
        <translation>Pone claves en los canales en el cursor de tiempo, sin cambiar su forma.</translation>
    </message>
    <message>
        <source>Insert Key</source>
        <translation>Insertar clave</translation>
    </message>
    <message>
        <source>Keys curves at a time. With a value, the first takes it.</source>
        <translation>Pone claves en las curvas en un instante. Si hay un valor, lo toma la primera.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Deletes the selected keys.</source>
        <translation>Elimina las claves seleccionadas.</translation>
    </message>
    <message>
        <source>Moves the selected keys to the clipboard.</source>
        <translation>Mueve las claves seleccionadas al portapapeles.</translation>
    </message>
    <message>
        <source>Copies the selected keys.</source>
        <translation>Copia las claves seleccionadas.</translation>
    </message>
    <message>
        <source>Pastes keys at the playhead.</source>
        <translation>Pega claves en el cursor de tiempo.</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Portapapeles</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>Interpolación</translation>
    </message>
    <message>
        <source>Sets how each selected key runs to the next.</source>
        <translation>Define cómo va cada clave seleccionada hasta la siguiente.</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>Suavizado</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Extremos</translation>
    </message>
    <message>
        <source>Gives the segment after each selected key a ready-made shape.</source>
        <translation>Da una forma predefinida al tramo que sigue a cada clave seleccionada.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Sets the type of the selected keys&apos; handles.</source>
        <translation>Define el tipo de las asas de las claves seleccionadas.</translation>
    </message>
    <message>
        <source>Handles</source>
        <translation>Asas</translation>
    </message>
    <message>
        <source>Tags the selected keys as breakdowns, or clears the tag.</source>
        <translation>Marca las claves seleccionadas como intermedias, o quita la marca.</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>Escalas</translation>
    </message>
    <message>
        <source>What one unit of each curve counts for in the value. By default, as people read it.</source>
        <translation>Cuánto cuenta en el valor una unidad de cada curva. Por defecto, tal como se muestra.</translation>
    </message>
    <message>
        <source>Moves the selected keys in time and value.</source>
        <translation>Mueve las claves seleccionadas en tiempo y valor.</translation>
    </message>
    <message>
        <source>Moves copies of the selected keys.</source>
        <translation>Mueve copias de las claves seleccionadas.</translation>
    </message>
    <message>
        <source>Scales the selected keys about a pivot.</source>
        <translation>Escala las claves seleccionadas respecto a un pivote.</translation>
    </message>
    <message>
        <source>Pivot of each curve</source>
        <translation>Pivote de cada curva</translation>
    </message>
    <message>
        <source>Stretches the selected span, and moves later keys along.</source>
        <translation>Estira el tramo seleccionado y desplaza las claves posteriores.</translation>
    </message>
    <message>
        <source>Gives every selected key one value.</source>
        <translation>Da un mismo valor a todas las claves seleccionadas.</translation>
    </message>
    <message>
        <source>Places a handle of the first selected key.</source>
        <translation>Coloca un asa de la primera clave seleccionada.</translation>
    </message>
    <message>
        <source>Plays the selected keys backwards.</source>
        <translation>Reproduce al revés las claves seleccionadas.</translation>
    </message>
    <message>
        <source>Negates the values of the selected keys.</source>
        <translation>Cambia el signo de los valores de las claves seleccionadas.</translation>
    </message>
    <message>
        <source>Moves the selected keys by frames, or by steps of a control.</source>
        <translation>Mueve las claves seleccionadas por fotogramas, o por pasos de un control.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Moves each selected key to the nearest frame.</source>
        <translation>Mueve cada clave seleccionada al fotograma más cercano.</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Marker %1</source>
        <translation>Marcador %1</translation>
    </message>
    <message>
        <source>There is no marker at the playhead. Click a marker to go to it.</source>
        <translation>No hay ningún marcador en el cursor de tiempo. Haga clic en un marcador para ir a él.</translation>
    </message>
    <message>
        <source>Select keys on two frames or more to fit the preview range to them.</source>
        <translation>Seleccione claves en dos o más fotogramas para ajustar a ellas el rango de previsualización.</translation>
    </message>
    <message>
        <source>Add Marker</source>
        <translation>Añadir marcador</translation>
    </message>
    <message>
        <source>Adds a marker, by default at the playhead.</source>
        <translation>Añade un marcador; por defecto, en el cursor de tiempo.</translation>
    </message>
    <message>
        <source>&amp;Add a Marker</source>
        <translation>&amp;Añadir marcador</translation>
    </message>
    <message>
        <source>Renames or moves a marker.</source>
        <translation>Renombra o mueve un marcador.</translation>
    </message>
    <message>
        <source>&amp;Rename the Marker...</source>
        <translation>&amp;Renombrar marcador...</translation>
    </message>
    <message>
        <source>Delete Marker</source>
        <translation>Eliminar marcador</translation>
    </message>
    <message>
        <source>Deletes a marker, by default the one at the playhead.</source>
        <translation>Elimina un marcador; por defecto, el del cursor de tiempo.</translation>
    </message>
    <message>
        <source>&amp;Delete the Marker</source>
        <translation>&amp;Eliminar marcador</translation>
    </message>
    <message>
        <source>Sets the part of the clip that playback covers while you work.</source>
        <translation>Define la parte del clip que se reproduce mientras trabaja.</translation>
    </message>
    <message>
        <source>&amp;Start It at the Playhead</source>
        <translation>&amp;Empezar en el cursor de tiempo</translation>
    </message>
    <message>
        <source>&amp;End It at the Playhead</source>
        <translation>&amp;Terminar en el cursor de tiempo</translation>
    </message>
    <message>
        <source>Fit It to the Selected &amp;Keys</source>
        <translation>Ajustar a las &amp;claves seleccionadas</translation>
    </message>
    <message>
        <source>Clear Preview Range</source>
        <translation>Borrar rango de previsualización</translation>
    </message>
    <message>
        <source>Lets playback cover the whole clip.</source>
        <translation>Hace que se reproduzca todo el clip.</translation>
    </message>
    <message>
        <source>&amp;Clear It</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was given a value of the wrong type</source>
        <translation>&apos;%1&apos; recibió un valor de un tipo incorrecto</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a finite number</source>
        <translation>&apos;%1&apos; no es un número finito</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be from %2 to %3</source>
        <translation>&apos;%1&apos; debe estar entre %2 y %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be one of %2</source>
        <translation>&apos;%1&apos; debe ser uno de %2</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Lado</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>the rest pose is on show; turn it off under View, Overlays to set keys</source>
        <translation>se muestra la pose de reposo; desactívela en Vista, Superposiciones para poner claves</translation>
    </message>
    <message>
        <source>nothing that is selected has this property</source>
        <translation>nada de lo seleccionado tiene esta propiedad</translation>
    </message>
    <message>
        <source>the selection has no unlocked keys here</source>
        <translation>la selección no tiene claves desbloqueadas aquí</translation>
    </message>
    <message>
        <source>&amp;Insert Key</source>
        <translation>&amp;Insertar clave</translation>
    </message>
    <message>
        <source>Keys the selected nodes at the playhead.</source>
        <translation>Pone claves en los nodos seleccionados en el cursor de tiempo.</translation>
    </message>
    <message>
        <source>Keys one property of the selected nodes at the playhead.</source>
        <translation>Pone claves en una propiedad de los nodos seleccionados en el cursor de tiempo.</translation>
    </message>
    <message>
        <source>Key &amp;Location</source>
        <translation>Clave de &amp;posición</translation>
    </message>
    <message>
        <source>Key Location X</source>
        <translation>Clave de posición X</translation>
    </message>
    <message>
        <source>Key Location Y</source>
        <translation>Clave de posición Y</translation>
    </message>
    <message>
        <source>Key &amp;Rotation</source>
        <translation>Clave de &amp;rotación</translation>
    </message>
    <message>
        <source>Key &amp;Scale</source>
        <translation>Clave de &amp;escala</translation>
    </message>
    <message>
        <source>Key Scale X</source>
        <translation>Clave de escala X</translation>
    </message>
    <message>
        <source>Key Scale Y</source>
        <translation>Clave de escala Y</translation>
    </message>
    <message>
        <source>Key &amp;Visibility</source>
        <translation>Clave de &amp;visibilidad</translation>
    </message>
    <message>
        <source>Key S&amp;ort</source>
        <translation>Clave de &amp;orden</translation>
    </message>
    <message>
        <source>Key &amp;Tint</source>
        <translation>Clave de &amp;tinte</translation>
    </message>
    <message>
        <source>Key &amp;Morph Weights</source>
        <translation>Clave de pesos de &amp;morph</translation>
    </message>
    <message>
        <source>&amp;Delete Keys at the Playhead</source>
        <translation>&amp;Eliminar claves en el cursor de tiempo</translation>
    </message>
    <message>
        <source>Deletes the selected nodes&apos; keys at the playhead.</source>
        <translation>Elimina las claves de los nodos seleccionados en el cursor de tiempo.</translation>
    </message>
    <message>
        <source>Copied the pose of %1.</source>
        <translation>Se copió la pose de %1.</translation>
    </message>
    <message>
        <source>Pasted all but %1, which this scene lacks.</source>
        <translation>Se pegó todo menos %1, que esta escena no tiene.</translation>
    </message>
    <message>
        <source>This is the rest pose already.</source>
        <translation>Esta ya es la pose de reposo.</translation>
    </message>
    <message>
        <source>Keys values on animated channels, and sets others at rest.</source>
        <translation>Pone claves con los valores en los canales animados, y fija los demás en reposo.</translation>
    </message>
    <message>
        <source>Set Pose</source>
        <translation>Definir pose</translation>
    </message>
    <message>
        <source>Gives nodes new transforms at the playhead.</source>
        <translation>Da a los nodos nuevas transformaciones en el cursor de tiempo.</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>Pose</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Transformar</translation>
    </message>
    <message>
        <source>Moves, rotates or scales the selected nodes at the playhead.</source>
        <translation>Mueve, gira o escala los nodos seleccionados en el cursor de tiempo.</translation>
    </message>
    <message>
        <source>&amp;Copy Pose</source>
        <translation>&amp;Copiar pose</translation>
    </message>
    <message>
        <source>Copies the pose of the selected nodes, or of all.</source>
        <translation>Copia la pose de los nodos seleccionados, o de todos.</translation>
    </message>
    <message>
        <source>&amp;Paste Pose</source>
        <translation>&amp;Pegar pose</translation>
    </message>
    <message>
        <source>Pastes a pose onto the nodes with its names.</source>
        <translation>Pega una pose en los nodos del mismo nombre.</translation>
    </message>
    <message>
        <source>Paste Pose Mi&amp;rrored</source>
        <translation>Pegar pose refle&amp;jada</translation>
    </message>
    <message>
        <source>Pastes a pose onto the opposite side.</source>
        <translation>Pega una pose en el lado opuesto.</translation>
    </message>
    <message>
        <source>&amp;Mirror Pose</source>
        <translation>Re&amp;flejar pose</translation>
    </message>
    <message>
        <source>Swaps the poses of the left and right sides.</source>
        <translation>Intercambia las poses de los lados izquierdo y derecho.</translation>
    </message>
    <message>
        <source>Gives the selected nodes, or all, their rest values.</source>
        <translation>Devuelve a los nodos seleccionados, o a todos, sus valores de reposo.</translation>
    </message>
    <message>
        <source>R&amp;eset to the Rest Pose</source>
        <translation>&amp;Restablecer pose de reposo</translation>
    </message>
    <message>
        <source>Reset Location</source>
        <translation>Restablecer posición</translation>
    </message>
    <message>
        <source>Reset Rotation</source>
        <translation>Restablecer rotación</translation>
    </message>
    <message>
        <source>Reset Scale</source>
        <translation>Restablecer escala</translation>
    </message>
    <message>
        <source>A layer overrides %1 here, so it was not keyed. Edit that layer&apos;s curve instead.</source>
        <translation>Una capa sustituye aquí %1, así que no se puso la clave. Edite la curva de esa capa.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>Adds a node at a place, and selects it.</source>
        <translation>Añade un nodo en un lugar y lo selecciona.</translation>
    </message>
    <message>
        <source>&amp;Cube</source>
        <translation>&amp;Cubo</translation>
    </message>
    <message>
        <source>&amp;Sphere</source>
        <translation>&amp;Esfera</translation>
    </message>
    <message>
        <source>C&amp;ylinder</source>
        <translation>C&amp;ilindro</translation>
    </message>
    <message>
        <source>&amp;Plane</source>
        <translation>&amp;Plano</translation>
    </message>
    <message>
        <source>&amp;Empty</source>
        <translation>&amp;Vacío</translation>
    </message>
    <message>
        <source>&amp;Joint</source>
        <translation>&amp;Articulación</translation>
    </message>
    <message>
        <source>&amp;Bone</source>
        <translation>&amp;Hueso</translation>
    </message>
    <message>
        <source>Point &amp;Light</source>
        <translation>&amp;Luz puntual</translation>
    </message>
    <message>
        <source>Sp&amp;ot Light</source>
        <translation>&amp;Foco</translation>
    </message>
    <message>
        <source>S&amp;un</source>
        <translation>&amp;Sol</translation>
    </message>
    <message>
        <source>Adds a bone from a head to a tail.</source>
        <translation>Añade un hueso de una cabeza a una cola.</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Cabeza</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>Cola</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>Hijo</translation>
    </message>
    <message>
        <source>Deleted %1, with all below. Nodes removed: %2.</source>
        <translation>Se eliminó %1 con sus descendientes. Nodos quitados: %2.</translation>
    </message>
    <message>
        <source>select the children, and then with Shift their new parent</source>
        <translation>seleccione los hijos y luego, con Mayús, su nuevo padre</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplicar</translation>
    </message>
    <message>
        <source>Copies the selected nodes with their meshes and curves.</source>
        <translation>Copia los nodos seleccionados con sus mallas y curvas.</translation>
    </message>
    <message>
        <source>&amp;Mirror Left to Right</source>
        <translation>&amp;Reflejar de izquierda a derecha</translation>
    </message>
    <message>
        <source>Flips the selected nodes and their motion in X.</source>
        <translation>Refleja en X los nodos seleccionados y su movimiento.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Deletes the selected nodes and all below them.</source>
        <translation>Elimina los nodos seleccionados y todo lo que cuelga de ellos.</translation>
    </message>
    <message>
        <source>&amp;Parent to the Last Selected</source>
        <translation>Em&amp;parentar con el último seleccionado</translation>
    </message>
    <message>
        <source>Makes the active node the parent of the other selected ones.</source>
        <translation>Hace del nodo activo el padre de los demás seleccionados.</translation>
    </message>
    <message>
        <source>&amp;Clear Parent</source>
        <translation>&amp;Quitar padre</translation>
    </message>
    <message>
        <source>Makes the selected nodes roots.</source>
        <translation>Convierte en raíces los nodos seleccionados.</translation>
    </message>
    <message>
        <source>&amp;Group under a New Parent</source>
        <translation>A&amp;grupar bajo un nuevo padre</translation>
    </message>
    <message>
        <source>Puts the selected nodes below a new empty node.</source>
        <translation>Pone los nodos seleccionados bajo un nodo vacío nuevo.</translation>
    </message>
    <message>
        <source>Moves the selected nodes one place among their siblings.</source>
        <translation>Mueve los nodos seleccionados un puesto entre sus hermanos.</translation>
    </message>
    <message>
        <source>Move Up in the Outliner</source>
        <translation>Subir en el listado</translation>
    </message>
    <message>
        <source>Move Down in the Outliner</source>
        <translation>Bajar en el listado</translation>
    </message>
    <message>
        <source>Moves the active node&apos;s pivot. What it carries stays in place.</source>
        <translation>Mueve el pivote del nodo activo. Lo que lleva queda en su sitio.</translation>
    </message>
    <message>
        <source>Pivot to the C&amp;entre</source>
        <translation>Pivote al c&amp;entro</translation>
    </message>
    <message>
        <source>Pivot to the Ba&amp;se</source>
        <translation>Pivote a la ba&amp;se</translation>
    </message>
    <message>
        <source>Turns the active node&apos;s axes. What it carries stays in place.</source>
        <translation>Gira los ejes del nodo activo. Lo que lleva queda en su sitio.</translation>
    </message>
    <message>
        <source>Reparent</source>
        <translation>Cambiar de padre</translation>
    </message>
    <message>
        <source>Gives nodes another parent. They keep their place and motion.</source>
        <translation>Da otro padre a los nodos. Conservan su lugar y su movimiento.</translation>
    </message>
    <message>
        <source>Next sibling</source>
        <translation>Hermano siguiente</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Renames a node.</source>
        <translation>Renombra un nodo.</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Puntual</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Foco</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Cone in degrees</source>
        <translation>Cono en grados</translation>
    </message>
    <message>
        <source>Make It a Plain Light</source>
        <translation>Convertir en luz simple</translation>
    </message>
    <message>
        <source>Change Light</source>
        <translation>Cambiar luz</translation>
    </message>
    <message>
        <source>Points the active node&apos;s spot lights and suns at a place.</source>
        <translation>Apunta hacia un lugar los focos y soles del nodo activo.</translation>
    </message>
    <message>
        <source>the further UV sets, colour sets, tangents and other vertex attributes of %1 were left out</source>
        <translation>se omitieron los demás conjuntos de UV y de color, las tangentes y otros atributos de vértice de %1</translation>
    </message>
    <message>
        <source>the keys on the cameras, lights or materials %1 were left out</source>
        <translation>se omitieron las claves de las cámaras, luces o materiales %1</translation>
    </message>
    <message>
        <source>the custom properties of %1 were left out</source>
        <translation>se omitieron las propiedades personalizadas de %1</translation>
    </message>
    <message>
        <source>the layers of %1 were merged into one</source>
        <translation>las capas de %1 se combinaron en una</translation>
    </message>
    <message>
        <source>the pivots, pre-rotations and inherit modes of %1 were baked into their transforms</source>
        <translation>los pivotes, prerrotaciones y modos de herencia de %1 se integraron en sus transformaciones</translation>
    </message>
    <message>
        <source>Assumed encoding</source>
        <translation>Codificación supuesta</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has keys on a layer of &apos;%2&apos;, and this works on one layer only</source>
        <translation>&apos;%1&apos; tiene claves en una capa de &apos;%2&apos;, y esto solo funciona con una capa</translation>
    </message>
    <message>
        <source>the custom properties</source>
        <translation>las propiedades personalizadas</translation>
    </message>
    <message>
        <source>%1 Red</source>
        <translation>%1 rojo</translation>
    </message>
    <message>
        <source>%1 Green</source>
        <translation>%1 verde</translation>
    </message>
    <message>
        <source>%1 Blue</source>
        <translation>%1 azul</translation>
    </message>
    <message>
        <source>%1 Alpha</source>
        <translation>%1 alfa</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Custom Property</source>
        <translation>Propiedad personalizada</translation>
    </message>
    <message>
        <source>Rotation Offset</source>
        <translation>Desfase de rotación</translation>
    </message>
    <message>
        <source>Rotation Pivot</source>
        <translation>Pivote de rotación</translation>
    </message>
    <message>
        <source>Scaling Offset</source>
        <translation>Desfase de escala</translation>
    </message>
    <message>
        <source>Scaling Pivot</source>
        <translation>Pivote de escala</translation>
    </message>
    <message>
        <source>Pre-Rotation</source>
        <translation>Prerrotación</translation>
    </message>
    <message>
        <source>Post-Rotation</source>
        <translation>Posrotación</translation>
    </message>
    <message>
        <source>Field of View</source>
        <translation>Campo de visión</translation>
    </message>
    <message>
        <source>View Height</source>
        <translation>Altura de la vista</translation>
    </message>
    <message>
        <source>Aspect Ratio</source>
        <translation>Relación de aspecto</translation>
    </message>
    <message>
        <source>Near Clip</source>
        <translation>Plano cercano</translation>
    </message>
    <message>
        <source>Far Clip</source>
        <translation>Plano lejano</translation>
    </message>
    <message>
        <source>Cone Angle</source>
        <translation>Ángulo del cono</translation>
    </message>
    <message>
        <source>Emission</source>
        <translation>Emisión</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; has a damaged layer</source>
        <translation>el clip &apos;%1&apos; tiene una capa dañada</translation>
    </message>
    <message>
        <source>the field &apos;%1&apos; refers to something that does not exist</source>
        <translation>el campo &apos;%1&apos; remite a algo que no existe</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Dibujos</translation>
    </message>
    <message>
        <source>This art was embedded in its file. Use Replace Image to tie an image to a file of its own.</source>
        <translation>Este arte estaba incrustado en su archivo. Use Reemplazar imagen para asociar una imagen a un archivo propio.</translation>
    </message>
    <message>
        <source>The art is up to date.</source>
        <translation>El arte está al día.</translation>
    </message>
    <message>
        <source>Reloaded the art that had changed.</source>
        <translation>Se recargó el arte que había cambiado.</translation>
    </message>
    <message>
        <source>Packed %1 images onto a sheet of %2 by %3 pixels.</source>
        <translation>Se empaquetaron %1 imágenes en una hoja de %2 por %3 píxeles.</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Propiedad</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Pivot from the left</source>
        <translation>Pivote desde la izquierda</translation>
    </message>
    <message>
        <source>Pivot from the top</source>
        <translation>Pivote desde arriba</translation>
    </message>
    <message>
        <source>Left of the source</source>
        <translation>Borde izquierdo del recorte</translation>
    </message>
    <message>
        <source>Top of the source</source>
        <translation>Borde superior del recorte</translation>
    </message>
    <message>
        <source>Right of the source</source>
        <translation>Borde derecho del recorte</translation>
    </message>
    <message>
        <source>Bottom of the source</source>
        <translation>Borde inferior del recorte</translation>
    </message>
    <message>
        <source>Import Art</source>
        <translation>Importar arte</translation>
    </message>
    <message>
        <source>Adds images and atlases. With a place, each image becomes a sprite.</source>
        <translation>Añade imágenes y atlas. Si se da un lugar, cada imagen pasa a ser un sprite.</translation>
    </message>
    <message>
        <source>&amp;Import Art...</source>
        <translation>&amp;Importar arte...</translation>
    </message>
    <message>
        <source>Reload Art</source>
        <translation>Recargar arte</translation>
    </message>
    <message>
        <source>Reads the art&apos;s files again.</source>
        <translation>Vuelve a leer los archivos de las imágenes.</translation>
    </message>
    <message>
        <source>&amp;Reload Changed Art</source>
        <translation>&amp;Recargar arte modificado</translation>
    </message>
    <message>
        <source>Pack Images</source>
        <translation>Empaquetar imágenes</translation>
    </message>
    <message>
        <source>Puts the loose images onto one sheet.</source>
        <translation>Reúne las imágenes sueltas en una hoja.</translation>
    </message>
    <message>
        <source>&amp;Pack Loose Images into an Atlas</source>
        <translation>&amp;Empaquetar imágenes sueltas en un atlas</translation>
    </message>
    <message>
        <source>Add Sprite</source>
        <translation>Añadir sprite</translation>
    </message>
    <message>
        <source>Adds a sprite for each picture.</source>
        <translation>Añade un sprite por cada imagen.</translation>
    </message>
    <message>
        <source>&amp;Add as a Sprite</source>
        <translation>&amp;Añadir como sprite</translation>
    </message>
    <message>
        <source>Change Picture</source>
        <translation>Cambiar dibujo</translation>
    </message>
    <message>
        <source>Gives the selected sprites another picture.</source>
        <translation>Da otra imagen a los sprites seleccionados.</translation>
    </message>
    <message>
        <source>&amp;Use for the Selected Sprite</source>
        <translation>&amp;Usar en el sprite seleccionado</translation>
    </message>
    <message>
        <source>Swap Picture</source>
        <translation>Sustituir dibujo</translation>
    </message>
    <message>
        <source>Shows another picture from the playhead on.</source>
        <translation>Muestra otra imagen a partir del cursor de tiempo.</translation>
    </message>
    <message>
        <source>&amp;Swap In at the Playhead</source>
        <translation>&amp;Sustituir en el cursor de tiempo</translation>
    </message>
    <message>
        <source>Replace Image</source>
        <translation>Reemplazar imagen</translation>
    </message>
    <message>
        <source>Replaces an image with another file.</source>
        <translation>Reemplaza una imagen por otro archivo.</translation>
    </message>
    <message>
        <source>Rep&amp;lace Image...</source>
        <translation>Reemp&amp;lazar imagen...</translation>
    </message>
    <message>
        <source>Remove Pictures</source>
        <translation>Quitar dibujos</translation>
    </message>
    <message>
        <source>Removes pictures that no sprite shows.</source>
        <translation>Quita las imágenes que ningún sprite muestra.</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Change Sprite</source>
        <translation>Cambiar sprite</translation>
    </message>
    <message>
        <source>Sets a sprite&apos;s size, pivot or source rectangle.</source>
        <translation>Define el tamaño, el pivote o el rectángulo de origen de un sprite.</translation>
    </message>
    <message>
        <source>Moves the selected sprites one place in the drawing order.</source>
        <translation>Mueve los sprites seleccionados un puesto en el orden de dibujo.</translation>
    </message>
    <message>
        <source>Bring &amp;Forward</source>
        <translation>Traer ade&amp;lante</translation>
    </message>
    <message>
        <source>Send &amp;Backward</source>
        <translation>En&amp;viar atrás</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Day texture</source>
        <translation>Textura diurna</translation>
    </message>
    <message>
        <source>Lit texture</source>
        <translation>Textura iluminada</translation>
    </message>
    <message>
        <source>Set Property</source>
        <translation>Definir propiedad</translation>
    </message>
    <message>
        <source>Sets an X-Plane property on parts.</source>
        <translation>Define una propiedad de X-Plane en las piezas.</translation>
    </message>
    <message>
        <source>Fill Down</source>
        <translation>Rellenar hacia abajo</translation>
    </message>
    <message>
        <source>Sets several X-Plane properties in one step.</source>
        <translation>Define varias propiedades de X-Plane en un solo paso.</translation>
    </message>
    <message>
        <source>Assign Texture</source>
        <translation>Asignar textura</translation>
    </message>
    <message>
        <source>Gives parts a texture. With no file, removes it.</source>
        <translation>Da una textura a las piezas. Sin archivo, la quita.</translation>
    </message>
    <message>
        <source>Derive the axis, pivot and range from the part&apos;s motion, at every export</source>
        <translation>Deducir el eje, el pivote y el rango del movimiento de la pieza, en cada exportación</translation>
    </message>
    <message>
        <source>E&amp;xtrapolation</source>
        <translation>E&amp;xtrapolación</translation>
    </message>
    <message>
        <source>--shading is &apos;%1&apos;, but no mesh has that set; sets count from 0, and the most that a mesh has is %2</source>
        <translation>--shading es &apos;%1&apos;, pero ninguna malla tiene ese conjunto; se cuentan desde 0, y una malla tiene como máximo %2</translation>
    </message>
    <message>
        <source>--shading is &apos;%1&apos;; it must be %2, or a set such as uv0 or colour0</source>
        <translation>--shading es &apos;%1&apos;; debe ser %2, o un conjunto como uv0 o colour0</translation>
    </message>
    <message>
        <source>--scene-lights is for --shading material</source>
        <translation>--scene-lights es para --shading material</translation>
    </message>
    <message>
        <source>--scene-lights was given, but the file has no lights</source>
        <translation>se indicó --scene-lights, pero el archivo no tiene luces</translation>
    </message>
    <message>
        <source>plain, which is the default; material; or one input: colour, metallic, roughness, occlusion, emission, normals, tangents, or a set such as uv0 or colour0</source>
        <translation>plain, el predeterminado; material; o una entrada: colour, metallic, roughness, occlusion, emission, normals, tangents, o un conjunto como uv0 o colour0</translation>
    </message>
    <message>
        <source>Material shading, lit by the file&apos;s own lights</source>
        <translation>Sombreado de material, iluminado por las luces del archivo</translation>
    </message>
    <message>
        <source>Leave out the ground shadow of material shading</source>
        <translation>Omitir la sombra en el suelo del sombreado de material</translation>
    </message>
    <message>
        <source>channels, world, vertices, sprites or geometry</source>
        <translation>channels, world, vertices, sprites o geometry</translation>
    </message>
    <message>
        <source>the scenes that it belongs to differ</source>
        <translation>las escenas a las que pertenece difieren</translation>
    </message>
    <message>
        <source>the share of dual-quaternion skinning differs by up to %1</source>
        <translation>la proporción de piel por cuaterniones duales difiere hasta en %1</translation>
    </message>
    <message>
        <source>the skin follows its mesh&apos;s node only in %1</source>
        <translation>la piel sigue al nodo de su malla solo en %1</translation>
    </message>
    <message>
        <source>the material of the variant &apos;%1&apos; is &apos;%2&apos; in A and &apos;%3&apos; in B</source>
        <translation>el material de la variante &apos;%1&apos; es &apos;%2&apos; en A y &apos;%3&apos; en B</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>No Variant</source>
        <translation>Sin variante</translation>
    </message>
    <message>
        <source>Show Scene</source>
        <translation>Mostrar escena</translation>
    </message>
    <message>
        <source>Shows another of the file&apos;s scenes, and makes it the default.</source>
        <translation>Muestra otra de las escenas del archivo y la convierte en la predeterminada.</translation>
    </message>
    <message>
        <source>Show Variant</source>
        <translation>Mostrar variante</translation>
    </message>
    <message>
        <source>Gives the meshes the materials of a variant.</source>
        <translation>Da a las mallas los materiales de una variante.</translation>
    </message>
    <message>
        <source>Stepped Next</source>
        <translation>Escalón al siguiente</translation>
    </message>
    <message>
        <source>Inherit Mode</source>
        <translation>Modo de herencia</translation>
    </message>
    <message>
        <source>a geometric scale of 0 flattens the meshes of &apos;%1&apos; for good</source>
        <translation>una escala geométrica de 0 aplana las mallas de &apos;%1&apos; de forma irreversible</translation>
    </message>
    <message>
        <source>Set Inherit Mode</source>
        <translation>Establecer modo de herencia</translation>
    </message>
    <message>
        <source>Sets how a node takes its parent&apos;s scale.</source>
        <translation>Establece cómo hereda un nodo la escala de su padre.</translation>
    </message>
    <message>
        <source>Set Geometric Transform</source>
        <translation>Establecer transformación geométrica</translation>
    </message>
    <message>
        <source>Moves, turns or scales a node&apos;s meshes within it. Its children stay.</source>
        <translation>Mueve, gira o escala las mallas dentro de un nodo. Sus hijos no se mueven.</translation>
    </message>
    <message>
        <source>the dual-quaternion skins of %1 became linear</source>
        <translation>las pieles por cuaterniones duales de %1 pasaron a ser lineales</translation>
    </message>
    <message>
        <source>the skins of %1 no longer follow their meshes&apos; own nodes</source>
        <translation>las pieles de %1 ya no siguen a los nodos de sus mallas</translation>
    </message>
    <message>
        <source>the in-between shapes of %1 were left out</source>
        <translation>se omitieron las formas intermedias de %1</translation>
    </message>
    <message>
        <source>%1 belong to a further level of detail, which no longer switches by distance</source>
        <translation>%1 pertenecen a otro nivel de detalle, que ya no cambia con la distancia</translation>
    </message>
    <message>
        <source>%1 were left out, since they are not in the scene that shows</source>
        <translation>se omitieron %1, pues no están en la escena que se muestra</translation>
    </message>
    <message>
        <source>of the scenes %1, only the one that shows was kept</source>
        <translation>de las escenas %1 solo se conservó la que se muestra</translation>
    </message>
    <message>
        <source>the material variants %1 were left out; each mesh keeps the material that shows</source>
        <translation>se omitieron las variantes de material %1; cada malla conserva el material que se muestra</translation>
    </message>
    <message>
        <source>the morph target &apos;%1&apos; has fewer vertices than its mesh</source>
        <translation>el objetivo de morph &apos;%1&apos; tiene menos vértices que su malla</translation>
    </message>
    <message>
        <source>the keys for %1 were dropped, since the file has no such thing, or drives it by something other than time</source>
        <translation>se descartaron las claves de %1, porque el archivo no contiene tal cosa o no la controla con el tiempo</translation>
    </message>
    <message>
        <source>the file does not say exactly how %1 move between their keys, so that may differ from the original; export with a key on every frame to be sure</source>
        <translation>el archivo no indica con exactitud cómo se mueven %1 entre sus claves, así que puede diferir del original; para asegurarse, exporte con una clave en cada fotograma</translation>
    </message>
    <message>
        <source>the archive is damaged, or holds no COLLADA document</source>
        <translation>el archivo comprimido está dañado o no contiene ningún documento COLLADA</translation>
    </message>
    <message>
        <source>this is not a COLLADA document</source>
        <translation>esto no es un documento COLLADA</translation>
    </message>
    <message>
        <source>the XML ends before its elements are closed, so the file is cut short</source>
        <translation>el XML termina antes de cerrar sus elementos, así que el archivo está truncado</translation>
    </message>
    <message>
        <source>the XML is damaged here: a tag is broken, or closes the wrong element</source>
        <translation>el XML está dañado aquí: una etiqueta está rota o cierra el elemento equivocado</translation>
    </message>
    <message>
        <source>a value of &lt;%1&gt;</source>
        <translation>un valor de &lt;%1&gt;</translation>
    </message>
    <message>
        <source>an animation has %1 times and %2 values, which do not fit together</source>
        <translation>una animación tiene %1 tiempos y %2 valores, que no concuerdan</translation>
    </message>
    <message>
        <source>the file holds %1 twice, with the same id; one copy was kept</source>
        <translation>el archivo contiene %1 dos veces, con el mismo id; se conservó una copia</translation>
    </message>
    <message>
        <source>the keys on %1 were dropped; only those on the scene&apos;s transforms, visibility and morph weights are read</source>
        <translation>se descartaron las claves de %1; solo se leen las de las transformaciones, la visibilidad y los pesos de morph de la escena</translation>
    </message>
    <message>
        <source>Blender wrote the transforms of %1 in the wrong order. They were read as Blender plays them, and other programs may show them differently</source>
        <translation>Blender escribió las transformaciones de %1 en el orden equivocado. Se leyeron como las reproduce Blender, y otros programas pueden mostrarlas de otro modo</translation>
    </message>
    <message>
        <source>the transforms of %1 do not fit one location, rotation and scale, so their motion was traced with more keys</source>
        <translation>las transformaciones de %1 no caben en una posición, una rotación y una escala, así que su movimiento se trazó con más claves</translation>
    </message>
    <message>
        <source>&lt;%1&gt; has %2 numbers, and needs %3</source>
        <translation>&lt;%1&gt; tiene %2 números y necesita %3</translation>
    </message>
    <message>
        <source>a number is missing</source>
        <translation>falta un número</translation>
    </message>
    <message>
        <source>a number belongs where &apos;%1&apos; stands</source>
        <translation>donde está &apos;%1&apos; debe ir un número</translation>
    </message>
    <message>
        <source>Assimp passed over something in this file that it does not understand</source>
        <translation>Assimp omitió algo de este archivo que no entiende</translation>
    </message>
    <message>
        <source>Assimp cannot read this file; it may be empty or damaged, or use something that Assimp lacks</source>
        <translation>Assimp no puede leer este archivo; puede estar vacío o dañado, o usar algo que Assimp no admite</translation>
    </message>
    <message>
        <source>%1 were renamed, since a joint&apos;s name is one word that no other joint has</source>
        <translation>se cambió el nombre de %1, porque el nombre de una articulación es una sola palabra que no tiene ninguna otra</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; has too many frames for a BVH of this many joints; shorten it</source>
        <translation>el clip &apos;%1&apos; tiene demasiados fotogramas para un BVH con tantas articulaciones; acórtelo</translation>
    </message>
    <message>
        <source>the keys outside the range of clip &apos;%1&apos; were left out</source>
        <translation>se omitieron las claves fuera del rango del clip &apos;%1&apos;</translation>
    </message>
    <message>
        <source>%1 stand still outside the skeleton, and were left out</source>
        <translation>%1 están inmóviles fuera del esqueleto y se omitieron</translation>
    </message>
    <message>
        <source>a BVH file needs a joint, and the scene has no nodes</source>
        <translation>un archivo BVH necesita una articulación, y la escena no tiene nodos</translation>
    </message>
    <message>
        <source>it has %1 frames a second instead of %2, to follow the motion between them</source>
        <translation>tiene %1 fotogramas por segundo en vez de %2, para seguir el movimiento entre ellos</translation>
    </message>
    <message>
        <source>a root joint was added, since most programs read only one</source>
        <translation>se añadió una articulación raíz, porque la mayoría de los programas solo leen una</translation>
    </message>
    <message>
        <source>%1 change in scale or shear, which was left out; every joint is still in its place</source>
        <translation>%1 cambian de escala o sesgo, lo que se omitió; cada articulación sigue en su sitio</translation>
    </message>
    <message>
        <source>the angles of %1 wrap round between frames, and were made continuous; every pose is the same</source>
        <translation>los ángulos de %1 dan la vuelta entre fotogramas y se hicieron continuos; todas las poses son iguales</translation>
    </message>
    <message>
        <source>a BVH file must start with HIERARCHY</source>
        <translation>un archivo BVH debe empezar por HIERARCHY</translation>
    </message>
    <message>
        <source>the joint &apos;%1&apos;, which starts on line %2, has no closing &apos;}&apos;</source>
        <translation>a la articulación &apos;%1&apos;, que empieza en la línea %2, le falta la &apos;}&apos; de cierre</translation>
    </message>
    <message>
        <source>the hierarchy has no ROOT</source>
        <translation>la jerarquía no tiene ROOT</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not belong here in the hierarchy</source>
        <translation>&apos;%1&apos; no va en este lugar de la jerarquía</translation>
    </message>
    <message>
        <source>a &apos;{&apos; must follow the joint &apos;%1&apos;</source>
        <translation>tras la articulación &apos;%1&apos; debe ir una &apos;{&apos;</translation>
    </message>
    <message>
        <source>the offset</source>
        <translation>el desfase</translation>
    </message>
    <message>
        <source>the number of channels</source>
        <translation>el número de canales</translation>
    </message>
    <message>
        <source>the joint &apos;%1&apos; lists its channels twice</source>
        <translation>la articulación &apos;%1&apos; enumera sus canales dos veces</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no channel; a channel is Xposition, Xrotation or Xscale, or the same for Y or Z</source>
        <translation>&apos;%1&apos; no es un canal; un canal es Xposition, Xrotation o Xscale, o lo mismo para Y o Z</translation>
    </message>
    <message>
        <source>the frame count</source>
        <translation>el número de fotogramas</translation>
    </message>
    <message>
        <source>the frame time</source>
        <translation>la duración del fotograma</translation>
    </message>
    <message>
        <source>a channel&apos;s value</source>
        <translation>el valor de un canal</translation>
    </message>
    <message>
        <source>this row has %1 values, but the hierarchy has %2 channels</source>
        <translation>esta fila tiene %1 valores, pero la jerarquía tiene %2 canales</translation>
    </message>
    <message>
        <source>the last row is cut short, and was left out</source>
        <translation>la última fila está truncada y se omitió</translation>
    </message>
    <message>
        <source>&apos;Frames:&apos; says %1, but the file has %2 rows; all of them were read</source>
        <translation>&apos;Frames:&apos; indica %1, pero el archivo tiene %2 filas; se leyeron todas</translation>
    </message>
    <message>
        <source>the file gives no usable frame time; 30 frames a second was assumed</source>
        <translation>el archivo no da una duración de fotograma válida; se supusieron 30 fotogramas por segundo</translation>
    </message>
    <message>
        <source>the file is cut short, or damaged: it ends inside a record</source>
        <translation>el archivo está truncado o dañado: termina dentro de un registro</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not FBX</source>
        <translation>&apos;%1&apos; no es FBX</translation>
    </message>
    <message>
        <source>records are nested more than %1 deep</source>
        <translation>los registros están anidados a más de %1 niveles</translation>
    </message>
    <message>
        <source>the file is damaged: it is binary FBX, but seems to have been edited or converted as text</source>
        <translation>el archivo está dañado: es FBX binario, pero parece haberse editado o convertido como texto</translation>
    </message>
    <message>
        <source>the file is damaged: a record goes past the end of what holds it</source>
        <translation>el archivo está dañado: un registro sobrepasa el final de lo que lo contiene</translation>
    </message>
    <message>
        <source>the file is damaged: the sizes of the record &apos;%1&apos; do not fit together</source>
        <translation>el archivo está dañado: los tamaños del registro &apos;%1&apos; no concuerdan</translation>
    </message>
    <message>
        <source>the file is damaged: a value has no known type</source>
        <translation>el archivo está dañado: un valor no tiene un tipo conocido</translation>
    </message>
    <message>
        <source>the file is damaged: an array&apos;s size does not fit its count</source>
        <translation>el archivo está dañado: el tamaño de una matriz no concuerda con su recuento</translation>
    </message>
    <message>
        <source>the keys of %1 in &apos;%2&apos; were left out, since this file has nothing that matches them</source>
        <translation>se omitieron las claves de %1 en &apos;%2&apos;, ya que este archivo no tiene nada que les corresponda</translation>
    </message>
    <message>
        <source>the base layer of &apos;%1&apos; is muted or weighted, but plays in full here</source>
        <translation>la capa base de &apos;%1&apos; está silenciada o ponderada, pero aquí se reproduce por completo</translation>
    </message>
    <message>
        <source>the keys of %1 were left out</source>
        <translation>se omitieron las claves de %1</translation>
    </message>
    <message>
        <source>%1 ask for quaternion interpolation, but turn by their Euler curves between keys here</source>
        <translation>%1 piden interpolación de cuaterniones, pero aquí giran según sus curvas de Euler entre claves</translation>
    </message>
    <message>
        <source>%1 do not inherit visibility, but hide with their parents here</source>
        <translation>%1 no heredan la visibilidad, pero aquí se ocultan con sus padres</translation>
    </message>
    <message>
        <source>the file&apos;s axes are not valid, so Y was taken to be up; --up-axis sets another</source>
        <translation>los ejes del archivo no son válidos, así que se tomó Y como arriba; --up-axis fija otro</translation>
    </message>
    <message>
        <source>the file&apos;s unit is not valid, so it was taken to be 1 cm; --units sets another</source>
        <translation>la unidad del archivo no es válida, así que se tomó 1 cm; --units fija otra</translation>
    </message>
    <message>
        <source>the file&apos;s frame rate is not valid, so it was taken to be 30; --fps sets another</source>
        <translation>la frecuencia de fotogramas del archivo no es válida, así que se tomó 30; --fps fija otra</translation>
    </message>
    <message>
        <source>this is FBX %1, and Keyloom reads 6.1 and later; save it again from a newer program</source>
        <translation>esto es FBX %1, y Keyloom lee 6.1 y posteriores; guárdelo de nuevo con un programa más reciente</translation>
    </message>
    <message>
        <source>this is FBX %1, which is newer than Keyloom knows</source>
        <translation>esto es FBX %1, más reciente de lo que Keyloom conoce</translation>
    </message>
    <message>
        <source>the file is damaged: the times, values and tangents of a curve do not fit together</source>
        <translation>el archivo está dañado: los tiempos, valores y tangentes de una curva no concuerdan</translation>
    </message>
    <message>
        <source>the file is damaged: the keys of a curve are not in order of time</source>
        <translation>el archivo está dañado: las claves de una curva no están en orden temporal</translation>
    </message>
    <message>
        <source>the file is damaged: a key or a tangent of a curve is not a finite number</source>
        <translation>el archivo está dañado: una clave o una tangente de una curva no es un número finito</translation>
    </message>
    <message>
        <source>the weights of the cluster &apos;%1&apos; were left out, since it has no bone</source>
        <translation>se omitieron los pesos del clúster &apos;%1&apos;, ya que no tiene hueso</translation>
    </message>
    <message>
        <source>the additive cluster &apos;%1&apos; is blended like any other</source>
        <translation>el clúster aditivo &apos;%1&apos; se mezcla como cualquier otro</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has more than the limit of %2 blend shapes</source>
        <translation>&apos;%1&apos; supera el límite de %2 formas de mezcla</translation>
    </message>
    <message>
        <source>the mesh &apos;%1&apos; has numbers that are not finite; they became 0</source>
        <translation>la malla &apos;%1&apos; tiene números que no son finitos; pasaron a ser 0</translation>
    </message>
    <message>
        <source>points that are in no polygon were left out of &apos;%1&apos;: %2</source>
        <translation>se omitieron de &apos;%1&apos; los puntos que no están en ningún polígono: %2</translation>
    </message>
    <message>
        <source>of the mesh &apos;%1&apos;, %2 were left out</source>
        <translation>de la malla &apos;%1&apos; se omitieron %2</translation>
    </message>
    <message>
        <source>the file is damaged: the parents of &apos;%1&apos; lead round in a circle</source>
        <translation>el archivo está dañado: los padres de &apos;%1&apos; forman un círculo</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is aimed at &apos;%2&apos;, but turns only by its own rotation here; an FBX export keeps the aim</source>
        <translation>&apos;%1&apos; apunta a &apos;%2&apos;, pero aquí solo gira según su propia rotación; una exportación a FBX conserva el objetivo</translation>
    </message>
    <message>
        <source>all levels of detail of &apos;%1&apos; show at once</source>
        <translation>todos los niveles de detalle de &apos;%1&apos; se muestran a la vez</translation>
    </message>
    <message>
        <source>the file is cut short, or damaged: it has no section &apos;%1&apos;</source>
        <translation>el archivo está truncado o dañado: no tiene la sección &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the id of another object, so nothing is connected to it</source>
        <translation>&apos;%1&apos; tiene el identificador de otro objeto, así que nada se conecta a él</translation>
    </message>
    <message>
        <source>the %1 &apos;%2&apos; is connected to an object that the file lacks</source>
        <translation>el objeto %1 &apos;%2&apos; está conectado a un objeto que falta en el archivo</translation>
    </message>
    <message>
        <source>the file stands for more than Keyloom can hold: its objects are too large, or are used too many times</source>
        <translation>el archivo representa más de lo que Keyloom puede contener: sus objetos son demasiado grandes o se usan demasiadas veces</translation>
    </message>
    <message>
        <source>the array &apos;%1&apos; does not hold the %2 numbers that it claims</source>
        <translation>la matriz &apos;%1&apos; no contiene los %2 números que declara</translation>
    </message>
    <message>
        <source>the array &apos;%1&apos; holds something that is not a number</source>
        <translation>la matriz &apos;%1&apos; contiene algo que no es un número</translation>
    </message>
    <message>
        <source>at byte %1: %2</source>
        <translation>en el byte %1: %2</translation>
    </message>
    <message>
        <source>the file is damaged: a polygon uses point %1 of a mesh that has %2</source>
        <translation>el archivo está dañado: un polígono usa el punto %1 de una malla que tiene %2</translation>
    </message>
    <message>
        <source>geometry caches</source>
        <translation>cachés de geometría</translation>
    </message>
    <message>
        <source>further skins</source>
        <translation>pieles adicionales</translation>
    </message>
    <message>
        <source>constraints</source>
        <translation>restricciones</translation>
    </message>
    <message>
        <source>NURBS, patches and curves</source>
        <translation>NURBS, parches y curvas</translation>
    </message>
    <message>
        <source>selection sets</source>
        <translation>conjuntos de selección</translation>
    </message>
    <message>
        <source>shaders</source>
        <translation>sombreadores</translation>
    </message>
    <message>
        <source>layered and procedural textures</source>
        <translation>texturas en capas y procedurales</translation>
    </message>
    <message>
        <source>%1 were left out: %2</source>
        <translation>se omitieron %1: %2</translation>
    </message>
    <message>
        <source>the file would be larger than 2 GB; write a file for each clip, or fewer nodes</source>
        <translation>el archivo superaría los 2 GB; escriba un archivo por clip, o menos nodos</translation>
    </message>
    <message>
        <source>the cycles of %1 were baked over the range of &apos;%2&apos;, since FBX has none like them</source>
        <translation>los ciclos de %1 se convirtieron en claves en el rango de &apos;%2&apos;, ya que FBX no tiene otros iguales</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; lies further from frame 0 than FBX can count</source>
        <translation>el clip &apos;%1&apos; está más lejos del fotograma 0 de lo que FBX puede contar</translation>
    </message>
    <message>
        <source>some importers, Blender among them, join keys with straight lines; for those, --bake puts a key on every frame</source>
        <translation>algunos importadores, entre ellos Blender, unen las claves con rectas; para ellos, --bake pone una clave en cada fotograma</translation>
    </message>
    <message>
        <source>the meshes, with their materials and morph targets, were left out, as asked</source>
        <translation>se omitieron las mallas, con sus materiales y objetivos de morph, como se pidió</translation>
    </message>
    <message>
        <source>the custom vertex attributes of %1, and what morph targets add to tangents, UVs and colours, were left out</source>
        <translation>se omitieron los atributos de vértice personalizados de %1, y lo que los objetivos de morph añaden a tangentes, UV y colores</translation>
    </message>
    <message>
        <source>the nodes %1 were added, to hold what FBX has no other place for</source>
        <translation>se añadieron los nodos %1 para contener lo que no cabe en otro lugar de FBX</translation>
    </message>
    <message>
        <source>%1 channels of %2 were dropped, since they repeat another or drive nothing that Keyloom knows</source>
        <translation>se descartaron %1 canales de %2, pues repiten otro o no controlan nada que Keyloom conozca</translation>
    </message>
    <message>
        <source>%1 channels of %2 repeat another or drive nothing that Keyloom knows; they do not play, and only glTF keeps them</source>
        <translation>%1 canales de %2 repiten otro o no controlan nada que Keyloom conozca; no se reproducen y solo glTF los conserva</translation>
    </message>
    <message>
        <source>the channels of %1 that Keyloom cannot play were written as they came, and follow no edit of their clips</source>
        <translation>los canales de %1 que Keyloom no puede reproducir se escribieron tal como llegaron y no siguen ninguna edición de sus clips</translation>
    </message>
    <message>
        <source>it does not start as a mesh</source>
        <translation>no empiezan como una malla</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; has keys before time 0, from frame %2</source>
        <translation>el clip &apos;%1&apos; tiene claves antes del tiempo 0, desde el fotograma %2</translation>
    </message>
    <message>
        <source>glTF allows no negative time, so an engine may refuse the file or skip those keys.</source>
        <translation>glTF no admite tiempos negativos, así que un motor puede rechazar el archivo u omitir esas claves.</translation>
    </message>
    <message>
        <source>--%1 is &apos;%2&apos;, but the file has none to choose from</source>
        <translation>--%1 es &apos;%2&apos;, pero el archivo no tiene entre qué elegir</translation>
    </message>
    <message>
        <source>--%1 is &apos;%2&apos;, but the file has only %3</source>
        <translation>--%1 es &apos;%2&apos;, pero el archivo solo tiene %3</translation>
    </message>
    <message>
        <source>the scene has none of the data that a .%1 needs, so the file is a plain .glb under that name</source>
        <translation>la escena no tiene los datos que necesita un .%1, así que el archivo es un .glb normal con ese nombre</translation>
    </message>
    <message>
        <source>the JSON is nested more than %1 deep</source>
        <translation>el JSON está anidado a más de %1 niveles</translation>
    </message>
    <message>
        <source>the data of %1 names something that was deleted; it now names a blank stand-in, or nothing</source>
        <translation>los datos de %1 nombran algo que se eliminó; ahora nombran un sustituto vacío, o nada</translation>
    </message>
    <message>
        <source>Keyloom does not know the extensions %1. Nodes, materials and textures keep their indices, but it cannot vouch for an index of anything else in them</source>
        <translation>Keyloom no conoce las extensiones %1. Los nodos, materiales y texturas conservan sus índices, pero no puede garantizar ningún otro índice en ellas</translation>
    </message>
    <message>
        <source>nodes or materials have other indices now, and Keyloom cannot vouch for those within the extensions %1</source>
        <translation>los nodos o materiales tienen ahora otros índices, y Keyloom no puede garantizar los de las extensiones %1</translation>
    </message>
    <message>
        <source>the KTX2 textures %1 are kept as they are, and drawn as a placeholder</source>
        <translation>las texturas KTX2 %1 se conservan tal cual y se dibujan como un marcador de posición</translation>
    </message>
    <message>
        <source>a primitive of %1 that draws nothing was left out</source>
        <translation>se omitió una primitiva de %1 que no dibuja nada</translation>
    </message>
    <message>
        <source>%1 is compressed with a mode, filter, stride or count that Keyloom cannot read</source>
        <translation>%1 está comprimida con un modo, filtro, paso o recuento que Keyloom no puede leer</translation>
    </message>
    <message>
        <source>the meshopt data of %1 is damaged, or of a version that Keyloom cannot read</source>
        <translation>los datos meshopt de %1 están dañados o son de una versión que Keyloom no puede leer</translation>
    </message>
    <message>
        <source>all variants were written, and the file opens in none of them</source>
        <translation>se escribieron todas las variantes, y el archivo no se abre en ninguna de ellas</translation>
    </message>
    <message>
        <source>the extras and extensions of the file&apos;s buffers and buffer views were dropped</source>
        <translation>se descartaron los extras y las extensiones de los búferes y las vistas de búfer del archivo</translation>
    </message>
    <message>
        <source>textures that tile, have a normal map, are missing or are too large for an atlas have an object of their own</source>
        <translation>las texturas que se repiten, tienen un mapa de normales, faltan o son demasiado grandes para un atlas tienen su propio objeto</translation>
    </message>
    <message>
        <source>UV set %1</source>
        <translation>conjunto de UV %1</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>falta</translation>
    </message>
    <message>
        <source>cannot be decoded</source>
        <translation>no se puede decodificar</translation>
    </message>
    <message>
        <source>Base colour</source>
        <translation>Color base</translation>
    </message>
    <message>
        <source>Metallic</source>
        <translation>Metálico</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rugosidad</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>Oclusión</translation>
    </message>
    <message>
        <source>Pivots</source>
        <translation>Pivotes</translation>
    </message>
    <message>
        <source>Inherits scale</source>
        <translation>Hereda la escala</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>Propiedades personalizadas</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>Aditivo</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Anular</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>The weight is keyed</source>
        <translation>El peso tiene claves</translation>
    </message>
    <message>
        <source>Blends rotation</source>
        <translation>Mezcla la rotación</translation>
    </message>
    <message>
        <source>By channel</source>
        <translation>Por canal</translation>
    </message>
    <message>
        <source>By layer</source>
        <translation>Por capa</translation>
    </message>
    <message>
        <source>Adds scale</source>
        <translation>Suma la escala</translation>
    </message>
    <message>
        <source>Layers above the base</source>
        <translation>Capas sobre la base</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>Tangents</source>
        <translation>Tangentes</translation>
    </message>
    <message>
        <source>Numbers for each vertex</source>
        <translation>Números por vértice</translation>
    </message>
    <message>
        <source>Vertex attributes</source>
        <translation>Atributos de vértice</translation>
    </message>
    <message>
        <source>In-between shapes</source>
        <translation>Formas intermedias</translation>
    </message>
    <message>
        <source>Skinning</source>
        <translation>Deformación de piel</translation>
    </message>
    <message>
        <source>Dual quaternion</source>
        <translation>Cuaternión dual</translation>
    </message>
    <message>
        <source>Linear and dual quaternion</source>
        <translation>Lineal y cuaternión dual</translation>
    </message>
    <message>
        <source>Geometric transform</source>
        <translation>Transformación geométrica</translation>
    </message>
    <message>
        <source>Emission Strength</source>
        <translation>Intensidad de emisión</translation>
    </message>
    <message>
        <source>Metal and roughness map</source>
        <translation>Mapa de metal y rugosidad</translation>
    </message>
    <message>
        <source>Occlusion map</source>
        <translation>Mapa de oclusión</translation>
    </message>
    <message>
        <source>Joint axes</source>
        <translation>Ejes de las articulaciones</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>Escenas</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>the extensions %1 belong to the whole file, and were left out when it joined another</source>
        <translation>las extensiones %1 pertenecen a todo el archivo y se omitieron al unirlo a otro</translation>
    </message>
    <message>
        <source>a name, or a number from 1</source>
        <translation>un nombre, o un número desde 1</translation>
    </message>
    <message>
        <source>the transform and its curves</source>
        <translation>la transformación y sus curvas</translation>
    </message>
    <message>
        <source>the project&apos;s range of frames counts every take from 0, but this file&apos;s takes start on different frames. Import it again, with the range that you want</source>
        <translation>el rango de fotogramas del proyecto cuenta cada toma desde 0, pero las tomas de este archivo empiezan en fotogramas distintos. Impórtelo de nuevo con el rango que desee</translation>
    </message>
    <message>
        <source>In full (RSrs)</source>
        <translation>Completa (RSrs)</translation>
    </message>
    <message>
        <source>Without shear (RrSs)</source>
        <translation>Sin cizallamiento (RrSs)</translation>
    </message>
    <message>
        <source>Segment scale compensation (Rrs)</source>
        <translation>Compensación de escala de segmento (Rrs)</translation>
    </message>
    <message>
        <source>Horizontal Field of View</source>
        <translation>Campo de visión horizontal</translation>
    </message>
    <message>
        <source>Focal Length</source>
        <translation>Distancia focal</translation>
    </message>
    <message>
        <source>View Width</source>
        <translation>Anchura de la vista</translation>
    </message>
    <message>
        <source>Inner Cone Angle</source>
        <translation>Ángulo interior del cono</translation>
    </message>
    <message>
        <source>Light Range</source>
        <translation>Alcance de la luz</translation>
    </message>
    <message>
        <source>Normal Strength</source>
        <translation>Intensidad de las normales</translation>
    </message>
    <message>
        <source>Occlusion Strength</source>
        <translation>Intensidad de la oclusión</translation>
    </message>
    <message>
        <source>Alpha Cutoff</source>
        <translation>Umbral alfa</translation>
    </message>
    <message>
        <source>Colour Map Offset</source>
        <translation>Desplazamiento del mapa de color</translation>
    </message>
    <message>
        <source>Colour Map Rotation</source>
        <translation>Rotación del mapa de color</translation>
    </message>
    <message>
        <source>Colour Map Scale</source>
        <translation>Escala del mapa de color</translation>
    </message>
    <message>
        <source>Emission Map Offset</source>
        <translation>Desplazamiento del mapa de emisión</translation>
    </message>
    <message>
        <source>Emission Map Rotation</source>
        <translation>Rotación del mapa de emisión</translation>
    </message>
    <message>
        <source>Emission Map Scale</source>
        <translation>Escala del mapa de emisión</translation>
    </message>
    <message>
        <source>Normal Map Offset</source>
        <translation>Desplazamiento del mapa de normales</translation>
    </message>
    <message>
        <source>Normal Map Rotation</source>
        <translation>Rotación del mapa de normales</translation>
    </message>
    <message>
        <source>Normal Map Scale</source>
        <translation>Escala del mapa de normales</translation>
    </message>
    <message>
        <source>Metal and Roughness Map Offset</source>
        <translation>Desplazamiento del mapa de metal y rugosidad</translation>
    </message>
    <message>
        <source>Metal and Roughness Map Rotation</source>
        <translation>Rotación del mapa de metal y rugosidad</translation>
    </message>
    <message>
        <source>Metal and Roughness Map Scale</source>
        <translation>Escala del mapa de metal y rugosidad</translation>
    </message>
    <message>
        <source>Occlusion Map Offset</source>
        <translation>Desplazamiento del mapa de oclusión</translation>
    </message>
    <message>
        <source>Occlusion Map Rotation</source>
        <translation>Rotación del mapa de oclusión</translation>
    </message>
    <message>
        <source>Occlusion Map Scale</source>
        <translation>Escala del mapa de oclusión</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>Escena %1</translation>
    </message>
    <message>
        <source>material &apos;%1&apos; is damaged</source>
        <translation>el material &apos;%1&apos; está dañado</translation>
    </message>
    <message>
        <source>S&amp;cene</source>
        <translation>Es&amp;cena</translation>
    </message>
    <message>
        <source>&amp;Variant</source>
        <translation>&amp;Variante</translation>
    </message>
    <message>
        <source>BVH motion capture</source>
        <translation>Captura de movimiento BVH</translation>
    </message>
    <message>
        <source>The unit of length to write, by name or in metres.</source>
        <translation>La unidad de longitud con la que se escribe, por nombre o en metros.</translation>
    </message>
    <message>
        <source>Frames per second</source>
        <translation>Fotogramas por segundo</translation>
    </message>
    <message>
        <source>Write this many frames a second, instead of as many as the tolerance needs.</source>
        <translation>Escribir estos fotogramas por segundo, en vez de los que exija la tolerancia.</translation>
    </message>
    <message>
        <source>FBX</source>
        <translation>FBX</translation>
    </message>
    <message>
        <source>Clip files too</source>
        <translation>También los archivos de clips</translation>
    </message>
    <message>
        <source>Also take the clips of the files NAME@CLIP.fbx that lie beside NAME.fbx.</source>
        <translation>Tomar también los clips de los archivos NAME@CLIP.fbx que están junto a NAME.fbx.</translation>
    </message>
    <message>
        <source>ASCII</source>
        <translation>ASCII</translation>
    </message>
    <message>
        <source>Write text instead of binary. Blender cannot open it.</source>
        <translation>Escribir texto en vez de binario. Blender no puede abrirlo.</translation>
    </message>
    <message>
        <source>Convert all lengths to this unit, by name or in metres. The default is the scene&apos;s own.</source>
        <translation>Convertir todas las longitudes a esta unidad, por nombre o en metros. Por defecto, la de la escena.</translation>
    </message>
    <message>
        <source>Turn the top nodes so that this axis points up. The default is the scene&apos;s own.</source>
        <translation>Girar los nodos superiores para que este eje apunte hacia arriba. Por defecto, el de la escena.</translation>
    </message>
    <message>
        <source>Key every frame</source>
        <translation>Clave en cada fotograma</translation>
    </message>
    <message>
        <source>Merge the layers, and write a linear key on every frame in place of the curves&apos; own keys.</source>
        <translation>Combinar las capas y escribir una clave lineal en cada fotograma en lugar de las claves propias de las curvas.</translation>
    </message>
    <message>
        <source>Skeleton and motion only</source>
        <translation>Solo esqueleto y movimiento</translation>
    </message>
    <message>
        <source>Leave out meshes, materials and morph targets.</source>
        <translation>Omitir mallas, materiales y objetivos de morph.</translation>
    </message>
    <message>
        <source>A file for each clip</source>
        <translation>Un archivo por clip</translation>
    </message>
    <message>
        <source>Write each clip to NAME@CLIP.fbx, beside a NAME.fbx that has none.</source>
        <translation>Escribir cada clip en NAME@CLIP.fbx, junto a un NAME.fbx que no tiene ninguno.</translation>
    </message>
    <message>
        <source>Show this one of the file&apos;s scenes. The others are kept.</source>
        <translation>Mostrar esta escena del archivo. Las demás se conservan.</translation>
    </message>
    <message>
        <source>Show this one of the file&apos;s material variants. The others are kept.</source>
        <translation>Mostrar esta variante de material del archivo. Las demás se conservan.</translation>
    </message>
    <message>
        <source>Compress with meshopt</source>
        <translation>Comprimir con meshopt</translation>
    </message>
    <message>
        <source>Pack meshes and keys with EXT_meshopt_compression, which loses nothing. Not every program reads it.</source>
        <translation>Empaquetar mallas y claves con EXT_meshopt_compression, sin pérdida. No todos los programas lo leen.</translation>
    </message>
    <message>
        <source>the rotations between frames, which put parts up to %1 apart: %2 has Euler angles on every frame, and the other file interpolates quaternions</source>
        <translation>las rotaciones entre fotogramas, que separan las piezas hasta %1: %2 tiene ángulos de Euler en cada fotograma y el otro archivo interpola cuaterniones</translation>
    </message>
    <message>
        <source>written</source>
        <translation>escrito</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>omitido</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>rechazado</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fallido</translation>
    </message>
    <message>
        <source>Written: %1. Skipped as unchanged: %2. Refused: %3. Failed: %4.</source>
        <translation>Escritos: %1. Omitidos por no cambiar: %2. Rechazados: %3. Fallidos: %4.</translation>
    </message>
    <message>
        <source>the next run cannot skip these files: %1</source>
        <translation>la próxima ejecución no podrá omitir estos archivos: %1</translation>
    </message>
    <message>
        <source>--skip-unchanged is for a folder</source>
        <translation>--skip-unchanged es para una carpeta</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>conservado</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>cambiado</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>Error máximo</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Pérdidas</translation>
    </message>
    <message>
        <source>--output and --to are for --fix</source>
        <translation>--output y --to son para --fix</translation>
    </message>
    <message>
        <source>Also apply an engine&apos;s rules: unity, unreal, godot or web</source>
        <translation>Aplicar también las reglas de un motor: unity, unreal, godot o web</translation>
    </message>
    <message>
        <source>The reference skeleton</source>
        <translation>El esqueleto de referencia</translation>
    </message>
    <message>
        <source>A Python file of further checks</source>
        <translation>Un archivo de Python con más comprobaciones</translation>
    </message>
    <message>
        <source>Write a mended copy of each file that has a problem with a fix, and say what moved</source>
        <translation>Escribir una copia reparada de cada archivo con un problema corregible, y decir qué se movió</translation>
    </message>
    <message>
        <source>The folder for the mended copies; by default each input&apos;s name gets &apos;.fixed&apos;</source>
        <translation>La carpeta de las copias reparadas; por defecto se añade &apos;.fixed&apos; a cada nombre</translation>
    </message>
    <message>
        <source>The format of the mended copies; the default is each file&apos;s own</source>
        <translation>El formato de las copias reparadas; por defecto, el de cada archivo</translation>
    </message>
    <message>
        <source>Hold names against the DataRefs.txt, Commands.txt and lights.txt there</source>
        <translation>Cotejar los nombres con los DataRefs.txt, Commands.txt y lights.txt de allí</translation>
    </message>
    <message>
        <source>For a folder: skip the files whose input, options and output are as in the last run</source>
        <translation>Para una carpeta: omitir los archivos cuya entrada, opciones y salida son las de la última ejecución</translation>
    </message>
    <message>
        <source>give --json or --markdown, not both</source>
        <translation>indique --json o --markdown, no ambos</translation>
    </message>
    <message>
        <source>Print a reply that is ready for a ticket</source>
        <translation>Imprimir una respuesta lista para un tique</translation>
    </message>
    <message>
        <source>Write a file or a folder in another format, read it back, and report the error</source>
        <translation>Escribir un archivo o una carpeta en otro formato, releerlo e informar del error</translation>
    </message>
    <message>
        <source>--%1 is &apos;%2&apos;, but the update asks nothing of that kind about such a part; the project is unchanged</source>
        <translation>--%1 es &apos;%2&apos;, pero la actualización no pregunta nada así sobre esa pieza; el proyecto no ha cambiado</translation>
    </message>
    <message>
        <source>the project is unchanged, since there are unresolved conflicts; decide them in the window, or give --conflicts, --orphans, --pair, --dataref or --unbound</source>
        <translation>el proyecto no ha cambiado, pues hay conflictos sin resolver; decídalos en la ventana o indique --conflicts, --orphans, --pair, --dataref o --unbound</translation>
    </message>
    <message>
        <source>A part that was renamed and reshaped; &apos;suggested&apos; takes every suggestion</source>
        <translation>Una pieza renombrada y remodelada; &apos;suggested&apos; acepta todas las sugerencias</translation>
    </message>
    <message>
        <source>Bind a part&apos;s new motion to a dataref, from 0 to 1</source>
        <translation>Vincular el movimiento nuevo de una pieza a un dataref, de 0 a 1</translation>
    </message>
    <message>
        <source>Whether other new motion is muted, or loops on the simulator&apos;s clock</source>
        <translation>Si el resto del movimiento nuevo se silencia o se repite con el reloj del simulador</translation>
    </message>
    <message>
        <source>Keys before</source>
        <translation>Claves antes</translation>
    </message>
    <message>
        <source>Keys after</source>
        <translation>Claves después</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Movido</translation>
    </message>
    <message>
        <source>--camera takes the place of --view and --scale</source>
        <translation>--camera sustituye a --view y --scale</translation>
    </message>
    <message>
        <source>--sheet and --columns are for a PNG</source>
        <translation>--sheet y --columns son para un PNG</translation>
    </message>
    <message>
        <source>Draw a PNG, a numbered sequence, a grid of frames, or an animated GIF or WebP</source>
        <translation>Dibujar un PNG, una secuencia numerada, una cuadrícula de cuadros, o un GIF o WebP animado</translation>
    </message>
    <message>
        <source>The PNG, GIF or WebP to write; a run of &apos;#&apos; in a PNG&apos;s name makes a sequence</source>
        <translation>El PNG, GIF o WebP que se escribe; una serie de &apos;#&apos; en el nombre de un PNG crea una secuencia</translation>
    </message>
    <message>
        <source>Look through this camera of the file, as it moves</source>
        <translation>Mirar por esta cámara del archivo mientras se mueve</translation>
    </message>
    <message>
        <source>no file of this folder could be retargeted</source>
        <translation>no se pudo transferir ningún archivo de esta carpeta</translation>
    </message>
    <message>
        <source>Retargeting</source>
        <translation>Transferencia</translation>
    </message>
    <message>
        <source>Put the clips of a file, or of a folder, on another skeleton</source>
        <translation>Poner los clips de un archivo o una carpeta en otro esqueleto</translation>
    </message>
    <message>
        <source>The one clip to retarget; the default is all of them</source>
        <translation>El único clip que se transfiere; por defecto, todos</translation>
    </message>
    <message>
        <source>A bone map, to correct what Keyloom finds by itself</source>
        <translation>Un mapa de huesos, para corregir lo que Keyloom encuentra solo</translation>
    </message>
    <message>
        <source>Write the bone map that was used</source>
        <translation>Escribir el mapa de huesos usado</translation>
    </message>
    <message>
        <source>Copy the legs&apos; angles, and let the feet go where they take them</source>
        <translation>Copiar los ángulos de las piernas y dejar que los pies vayan adonde estas los lleven</translation>
    </message>
    <message>
        <source>The character that takes the clips</source>
        <translation>El personaje que recibe los clips</translation>
    </message>
    <message>
        <source>&apos;%1&apos; carries the skeleton, and is scaled by %2, %3, %4</source>
        <translation>&apos;%1&apos; lleva el esqueleto y está escalado por %2, %3, %4</translation>
    </message>
    <message>
        <source>Shared clips, root motion and whatever is attached to a bone come out at another size.</source>
        <translation>Los clips compartidos, el movimiento de raíz y lo que cuelga de un hueso salen con otro tamaño.</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; ends in its first pose, but &apos;%2&apos; has drifted %3</source>
        <translation>el clip &apos;%1&apos; acaba en su primera pose, pero &apos;%2&apos; se ha desviado %3</translation>
    </message>
    <message>
        <source>With root motion, the character creeps that far on every loop.</source>
        <translation>Con movimiento de raíz, el personaje se desliza esa distancia en cada bucle.</translation>
    </message>
    <message>
        <source>Remove the Drift</source>
        <translation>Quitar la deriva</translation>
    </message>
    <message>
        <source>bones rest otherwise than in the reference skeleton (%1 in all); &apos;%2&apos; is off by %3 degrees and %4</source>
        <translation>hay huesos que reposan distinto que en el esqueleto de referencia (%1 en total); &apos;%2&apos; difiere %3 grados y %4</translation>
    </message>
    <message>
        <source>A clip that is shared between different rest poses twists or stretches the body.</source>
        <translation>Un clip compartido entre poses de reposo distintas retuerce o estira el cuerpo.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; slides %2 along the floor, from frame %3 of &apos;%4&apos;</source>
        <translation>&apos;%1&apos; resbala %2 por el suelo, desde el cuadro %3 de &apos;%4&apos;</translation>
    </message>
    <message>
        <source>The character seems to skate.</source>
        <translation>El personaje parece patinar.</translation>
    </message>
    <message>
        <source>the skeleton is almost a humanoid, but lacks: %1</source>
        <translation>el esqueleto es casi un humanoide, pero le falta: %1</translation>
    </message>
    <message>
        <source>The engine can import it only as a generic rig.</source>
        <translation>El motor solo puede importarlo como rig genérico.</translation>
    </message>
    <message>
        <source>it would replace %1, which Keyloom did not write for it</source>
        <translation>reemplazaría %1, que Keyloom no escribió para ello</translation>
    </message>
    <message>
        <source>in the mended copy, %1</source>
        <translation>en la copia reparada, %1</translation>
    </message>
    <message>
        <source>no mended copy was written: %1</source>
        <translation>no se escribió ninguna copia reparada: %1</translation>
    </message>
    <message>
        <source>None of its problems were fixed.</source>
        <translation>No se corrigió ninguno de sus problemas.</translation>
    </message>
    <message>
        <source>%1, and %2 more of the kind</source>
        <translation>%1, y %2 más del mismo tipo</translation>
    </message>
    <message>
        <source>the script &apos;%1&apos; cannot be read: %2</source>
        <translation>no se puede leer el script &apos;%1&apos;: %2</translation>
    </message>
    <message>
        <source>vertices of &apos;%4&apos; have up to %1 weights, and the limit is %2 (%3 in all)</source>
        <translation>hay vértices de &apos;%4&apos; con hasta %1 pesos, y el límite es %2 (%3 en total)</translation>
    </message>
    <message>
        <source>The engine drops the weakest, so the skin bends otherwise than here.</source>
        <translation>El motor descarta los más débiles, así que la piel se dobla distinto que aquí.</translation>
    </message>
    <message>
        <source>Keep the Strongest Weights</source>
        <translation>Conservar los pesos más fuertes</translation>
    </message>
    <message>
        <source>a mesh of &apos;%3&apos; uses %1 bones, and the limit is %2</source>
        <translation>una malla de &apos;%3&apos; usa %1 huesos, y el límite es %2</translation>
    </message>
    <message>
        <source>a mesh of &apos;%3&apos; uses %1 bones, and the limit on mobile is %2</source>
        <translation>una malla de &apos;%3&apos; usa %1 huesos, y el límite en móviles es %2</translation>
    </message>
    <message>
        <source>The engine splits it, and draws each piece by itself.</source>
        <translation>El motor la divide y dibuja cada trozo por separado.</translation>
    </message>
    <message>
        <source>Move the Clip to Frame 0</source>
        <translation>Mover el clip al cuadro 0</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; runs at %2 fps</source>
        <translation>el clip &apos;%1&apos; va a %2 fps</translation>
    </message>
    <message>
        <source>The rules file asks for %1 fps.</source>
        <translation>El archivo de reglas pide %1 fps.</translation>
    </message>
    <message>
        <source>The engine samples it at %1 fps unless it is told otherwise, which loses quick motion.</source>
        <translation>El motor lo muestrea a %1 fps si no se le indica otra cosa, y se pierde el movimiento rápido.</translation>
    </message>
    <message>
        <source>The importer&apos;s sample rate is a whole number, so its samples may fall between these frames.</source>
        <translation>La frecuencia de muestreo del importador es entera, así que sus muestras pueden caer entre estos cuadros.</translation>
    </message>
    <message>
        <source>the name of clip &apos;%1&apos; does not fit the pattern</source>
        <translation>el nombre del clip &apos;%1&apos; no encaja en el patrón</translation>
    </message>
    <message>
        <source>The rules file sets this pattern.</source>
        <translation>El archivo de reglas fija este patrón.</translation>
    </message>
    <message>
        <source>more than one clip is named &apos;%1&apos;</source>
        <translation>hay más de un clip llamado &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the name of clip &apos;%1&apos; has one of the characters %2</source>
        <translation>el nombre del clip &apos;%1&apos; tiene alguno de los caracteres %2</translation>
    </message>
    <message>
        <source>Code finds a clip by its name, and will not find this one.</source>
        <translation>El código busca un clip por su nombre, y no encontrará este.</translation>
    </message>
    <message>
        <source>Rename the Clip</source>
        <translation>Renombrar el clip</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; loops, but its name does not start or end with &apos;loop&apos; or &apos;cycle&apos;</source>
        <translation>el clip &apos;%1&apos; es un bucle, pero su nombre no empieza ni acaba en &apos;loop&apos; o &apos;cycle&apos;</translation>
    </message>
    <message>
        <source>The engine imports it to play once.</source>
        <translation>El motor lo importa para reproducirlo una vez.</translation>
    </message>
    <message>
        <source>Keyloom cannot write this file&apos;s own format; name another with --to</source>
        <translation>Keyloom no puede escribir el formato de este archivo; indique otro con --to</translation>
    </message>
    <message>
        <source>its result would replace &apos;%1&apos;, which is another input or result</source>
        <translation>su resultado reemplazaría &apos;%1&apos;, que es otra entrada u otro resultado</translation>
    </message>
    <message>
        <source>the results would replace the files that they are made from; choose another folder</source>
        <translation>los resultados reemplazarían los archivos de los que salen; elija otra carpeta</translation>
    </message>
    <message>
        <source>the input is a folder, so the output must be one too</source>
        <translation>la entrada es una carpeta, así que la salida también debe serlo</translation>
    </message>
    <message>
        <source>this folder cannot be made</source>
        <translation>no se puede crear esta carpeta</translation>
    </message>
    <message>
        <source>It moved &apos;%1&apos; by up to %2, at frame %3 of &apos;%4&apos;.</source>
        <translation>Movió &apos;%1&apos; hasta %2, en el cuadro %3 de &apos;%4&apos;.</translation>
    </message>
    <message>
        <source>It moved &apos;%1&apos; by up to %2.</source>
        <translation>Movió &apos;%1&apos; hasta %2.</translation>
    </message>
    <message>
        <source>The script&apos;s checks were not made.</source>
        <translation>No se hicieron las comprobaciones del script.</translation>
    </message>
    <message>
        <source>no longer loops</source>
        <translation>ya no se repite</translation>
    </message>
    <message>
        <source>now loops every %1</source>
        <translation>ahora se repite cada %1</translation>
    </message>
    <message>
        <source>loops every %1, was %2</source>
        <translation>se repite cada %1, antes %2</translation>
    </message>
    <message>
        <source>no longer stops at %1</source>
        <translation>ya no se detiene en %1</translation>
    </message>
    <message>
        <source>now stops at %1</source>
        <translation>ahora se detiene en %1</translation>
    </message>
    <message>
        <source>now turns instead of sliding</source>
        <translation>ahora gira en vez de deslizarse</translation>
    </message>
    <message>
        <source>now slides instead of turning</source>
        <translation>ahora se desliza en vez de girar</translation>
    </message>
    <message>
        <source>turns about another axis</source>
        <translation>gira sobre otro eje</translation>
    </message>
    <message>
        <source>slides in another direction</source>
        <translation>se desliza en otra dirección</translation>
    </message>
    <message>
        <source>moves the other way</source>
        <translation>se mueve al revés</translation>
    </message>
    <message>
        <source>turns %1, was %2</source>
        <translation>gira %1, antes %2</translation>
    </message>
    <message>
        <source>slides %1, was %2</source>
        <translation>se desliza %1, antes %2</translation>
    </message>
    <message>
        <source>moves between %1 and %2, was %3 and %4</source>
        <translation>se mueve entre %1 y %2, antes %3 y %4</translation>
    </message>
    <message>
        <source>has moved %1 at %2, was %3</source>
        <translation>se ha movido %1 en %2, antes %3</translation>
    </message>
    <message>
        <source>two</source>
        <translation>dos</translation>
    </message>
    <message>
        <source>three</source>
        <translation>tres</translation>
    </message>
    <message>
        <source>four</source>
        <translation>cuatro</translation>
    </message>
    <message>
        <source>five</source>
        <translation>cinco</translation>
    </message>
    <message>
        <source>six</source>
        <translation>seis</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>siete</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>ocho</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>nueve</translation>
    </message>
    <message>
        <source>a key was dropped</source>
        <translation>se quitó una clave</translation>
    </message>
    <message>
        <source>a key was added</source>
        <translation>se añadió una clave</translation>
    </message>
    <message>
        <source>%1 keys were dropped</source>
        <translation>se quitaron %1 claves</translation>
    </message>
    <message>
        <source>%1 keys were added</source>
        <translation>se añadieron %1 claves</translation>
    </message>
    <message>
        <source>now moves with %1</source>
        <translation>ahora se mueve con %1</translation>
    </message>
    <message>
        <source>no longer moves with %1</source>
        <translation>ya no se mueve con %1</translation>
    </message>
    <message>
        <source>has its rotation split another way</source>
        <translation>tiene la rotación repartida de otro modo</translation>
    </message>
    <message>
        <source>on %1, %2; the motion is the same</source>
        <translation>en %1, %2; el movimiento es el mismo</translation>
    </message>
    <message>
        <source>keys were dropped or added</source>
        <translation>se quitaron o añadieron claves</translation>
    </message>
    <message>
        <source>each of %1 %2: %3</source>
        <translation>cada uno de %1 %2: %3</translation>
    </message>
    <message>
        <source>sits in another place</source>
        <translation>está en otro sitio</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Playhead</source>
        <translation>Cursor de tiempo</translation>
    </message>
    <message>
        <source>In full: %1</source>
        <translation>Completo: %1</translation>
    </message>
    <message>
        <source>Parts: %1</source>
        <translation>Piezas: %1</translation>
    </message>
    <message>
        <source>Save a report to see the other %1 differences</source>
        <translation>Guarde un informe para ver las otras %1 diferencias</translation>
    </message>
    <message>
        <source>the library has no &apos;%1&apos;</source>
        <translation>la biblioteca no tiene &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the library has &apos;%1&apos; already</source>
        <translation>la biblioteca ya tiene &apos;%1&apos;</translation>
    </message>
    <message>
        <source>a pose or a set needs a name and a node</source>
        <translation>una pose o un conjunto necesita un nombre y un nodo</translation>
    </message>
    <message>
        <source>there is nothing to pose</source>
        <translation>no hay nada que posar</translation>
    </message>
    <message>
        <source>Stored the pose of %1.</source>
        <translation>Se guardó la pose de %1.</translation>
    </message>
    <message>
        <source>nothing was applied, because this scene has no node named %1</source>
        <translation>no se aplicó nada, porque esta escena no tiene ningún nodo llamado %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has none of the selected nodes</source>
        <translation>&apos;%1&apos; no tiene ninguno de los nodos seleccionados</translation>
    </message>
    <message>
        <source>Applied all but %1, which this scene lacks.</source>
        <translation>Se aplicó todo salvo %1, que falta en esta escena.</translation>
    </message>
    <message>
        <source>Set</source>
        <comment>a selection set</comment>
        <translation>Conjunto</translation>
    </message>
    <message>
        <source>Selected all but %1, which this scene lacks.</source>
        <translation>Se seleccionó todo salvo %1, que falta en esta escena.</translation>
    </message>
    <message>
        <source>New poses: %1. New selection sets: %2.</source>
        <translation>Poses nuevas: %1. Conjuntos de selección nuevos: %2.</translation>
    </message>
    <message>
        <source>the library is empty</source>
        <translation>la biblioteca está vacía</translation>
    </message>
    <message>
        <source>the name of a pose library must end in %1</source>
        <translation>el nombre de una biblioteca de poses debe acabar en %1</translation>
    </message>
    <message>
        <source>Wrote the library to %1.</source>
        <translation>Se escribió la biblioteca en %1.</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Nombre nuevo</translation>
    </message>
    <message>
        <source>Replace one of the same name</source>
        <translation>Reemplazar el del mismo nombre</translation>
    </message>
    <message>
        <source>Selected nodes only</source>
        <translation>Solo los nodos seleccionados</translation>
    </message>
    <message>
        <source>Store Pose</source>
        <translation>Guardar pose</translation>
    </message>
    <message>
        <source>Puts the pose on show into the library.</source>
        <translation>Pone la pose mostrada en la biblioteca.</translation>
    </message>
    <message>
        <source>Thumbnail&apos;s yaw</source>
        <translation>Guiñada de la miniatura</translation>
    </message>
    <message>
        <source>Thumbnail&apos;s pitch</source>
        <translation>Cabeceo de la miniatura</translation>
    </message>
    <message>
        <source>Apply Pose</source>
        <translation>Aplicar pose</translation>
    </message>
    <message>
        <source>Poses the nodes at the playhead as a pose of the library does.</source>
        <translation>Posa los nodos en el cursor de tiempo como una pose de la biblioteca.</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Reflejada</translation>
    </message>
    <message>
        <source>Rename Pose</source>
        <translation>Renombrar pose</translation>
    </message>
    <message>
        <source>Renames a pose of the library.</source>
        <translation>Renombra una pose de la biblioteca.</translation>
    </message>
    <message>
        <source>Delete Pose</source>
        <translation>Eliminar pose</translation>
    </message>
    <message>
        <source>Deletes a pose from the library.</source>
        <translation>Elimina una pose de la biblioteca.</translation>
    </message>
    <message>
        <source>Store Selection Set</source>
        <translation>Guardar conjunto de selección</translation>
    </message>
    <message>
        <source>Keeps the selected nodes under a name.</source>
        <translation>Guarda los nodos seleccionados con un nombre.</translation>
    </message>
    <message>
        <source>Select Set</source>
        <translation>Seleccionar conjunto</translation>
    </message>
    <message>
        <source>Selects the nodes of a selection set.</source>
        <translation>Selecciona los nodos de un conjunto de selección.</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>Añadir a la selección</translation>
    </message>
    <message>
        <source>Rename Selection Set</source>
        <translation>Renombrar conjunto de selección</translation>
    </message>
    <message>
        <source>Renames a selection set.</source>
        <translation>Renombra un conjunto de selección.</translation>
    </message>
    <message>
        <source>Delete Selection Set</source>
        <translation>Eliminar conjunto de selección</translation>
    </message>
    <message>
        <source>Deletes a selection set, and none of its nodes.</source>
        <translation>Elimina un conjunto de selección, y ninguno de sus nodos.</translation>
    </message>
    <message>
        <source>Import Pose Library</source>
        <translation>Importar biblioteca de poses</translation>
    </message>
    <message>
        <source>Adds the poses and selection sets of a file.</source>
        <translation>Añade las poses y los conjuntos de selección de un archivo.</translation>
    </message>
    <message>
        <source>Export Pose Library</source>
        <translation>Exportar biblioteca de poses</translation>
    </message>
    <message>
        <source>Writes all poses and selection sets to a file.</source>
        <translation>Escribe todas las poses y los conjuntos de selección en un archivo.</translation>
    </message>
    <message>
        <source>a node of a pose needs a name, a form, and numbers for its location, rotation and scale</source>
        <translation>un nodo de una pose necesita un nombre, una forma y números para su posición, rotación y escala</translation>
    </message>
    <message>
        <source>this is not a Keyloom pose library</source>
        <translation>esto no es una biblioteca de poses de Keyloom</translation>
    </message>
    <message>
        <source>this pose library is from a later Keyloom; update Keyloom</source>
        <translation>esta biblioteca de poses es de un Keyloom posterior; actualice Keyloom</translation>
    </message>
    <message>
        <source>Move Path Key</source>
        <translation>Mover clave de la trayectoria</translation>
    </message>
    <message>
        <source>Moves a node&apos;s motion path at one time, by keying its location or by turning its limb.</source>
        <translation>Mueve la trayectoria de un nodo en un instante, con una clave de posición o girando su extremidad.</translation>
    </message>
    <message>
        <source>What the path traces, in the node&apos;s own space.</source>
        <translation>Lo que traza la trayectoria, en el espacio propio del nodo.</translation>
    </message>
    <message>
        <source>nothing has a key both before and after the playhead</source>
        <translation>nada tiene una clave antes y otra después del cursor de tiempo</translation>
    </message>
    <message>
        <source>no selected node has a key both before and after the playhead</source>
        <translation>ningún nodo seleccionado tiene una clave antes y otra después del cursor de tiempo</translation>
    </message>
    <message>
        <source>T&amp;ween</source>
        <translation>Inter&amp;medio</translation>
    </message>
    <message>
        <source>Keys a breakdown between the pose before the playhead (0) and the pose after it (100). It can overshoot both.</source>
        <translation>Pone una clave intermedia entre la pose anterior al cursor de tiempo (0) y la posterior (100). Puede rebasar ambas.</translation>
    </message>
    <message>
        <source>P&amp;ush Pose</source>
        <translation>E&amp;xagerar pose</translation>
    </message>
    <message>
        <source>Exaggerates the pose at the playhead, away from the even in-between of its neighbours.</source>
        <translation>Exagera la pose del cursor de tiempo, alejándola del intermedio uniforme de sus vecinas.</translation>
    </message>
    <message>
        <source>Rela&amp;x Pose</source>
        <translation>Rela&amp;jar pose</translation>
    </message>
    <message>
        <source>Tones down the pose at the playhead, towards the even in-between of its neighbours.</source>
        <translation>Suaviza la pose del cursor de tiempo, acercándola al intermedio uniforme de sus vecinas.</translation>
    </message>
    <message>
        <source>Frame %1 repeats the first, so it now closes the loop and is not played.</source>
        <translation>El cuadro %1 repite el primero, así que ahora cierra el bucle y no se reproduce.</translation>
    </message>
    <message>
        <source>&amp;Parent Constraint</source>
        <translation>Restricción de &amp;padre</translation>
    </message>
    <message>
        <source>P&amp;oint Constraint</source>
        <translation>Restricción de p&amp;unto</translation>
    </message>
    <message>
        <source>O&amp;rient Constraint</source>
        <translation>Restricción de &amp;orientación</translation>
    </message>
    <message>
        <source>&amp;Aim Constraint</source>
        <translation>Restricción de m&amp;ira</translation>
    </message>
    <message>
        <source>Keep the offset</source>
        <translation>Conservar el desplazamiento</translation>
    </message>
    <message>
        <source>&apos;%1&apos; now follows %2. The inspector has its influence and offset.</source>
        <translation>&apos;%1&apos; sigue ahora a %2. El inspector tiene su influencia y su desplazamiento.</translation>
    </message>
    <message>
        <source>Pole</source>
        <translation>Polo</translation>
    </message>
    <message>
        <source>Aim axis</source>
        <translation>Eje de mira</translation>
    </message>
    <message>
        <source>Keep upright</source>
        <translation>Mantener erguido</translation>
    </message>
    <message>
        <source>Soft reach</source>
        <translation>Alcance suave</translation>
    </message>
    <message>
        <source>The end turns with the goal</source>
        <translation>El extremo gira con la meta</translation>
    </message>
    <message>
        <source>select the targets, and then with Shift the node that is to follow them</source>
        <translation>seleccione los objetivos y luego, con Mayús, el nodo que debe seguirlos</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>nothing that is selected has a constraint</source>
        <translation>nada de lo seleccionado tiene una restricción</translation>
    </message>
    <message>
        <source>Baked into keys in every clip, within %1 of the live rig.</source>
        <translation>Horneado en claves en todos los clips, a menos de %1 del rig activo.</translation>
    </message>
    <message>
        <source>From here on, &apos;%1&apos; stays in the world.</source>
        <translation>Desde aquí, &apos;%1&apos; se queda en el mundo.</translation>
    </message>
    <message>
        <source>From here on, &apos;%2&apos; carries &apos;%1&apos;.</source>
        <translation>Desde aquí, &apos;%2&apos; lleva a &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>no switch of parent jumps here</source>
        <translation>aquí no salta ningún cambio de padre</translation>
    </message>
    <message>
        <source>Mended a jump of %1.</source>
        <translation>Se reparó un salto de %1.</translation>
    </message>
    <message>
        <source>Add Constraint</source>
        <translation>Añadir restricción</translation>
    </message>
    <message>
        <source>Makes the active node follow the other selected ones, from where it is now.</source>
        <translation>Hace que el nodo activo siga a los demás seleccionados, desde donde está ahora.</translation>
    </message>
    <message>
        <source>Change Constraint</source>
        <translation>Cambiar restricción</translation>
    </message>
    <message>
        <source>Add Targets</source>
        <translation>Añadir objetivos</translation>
    </message>
    <message>
        <source>Gives a constraint the other selected nodes as targets, with no weight yet.</source>
        <translation>Da a una restricción los demás nodos seleccionados como objetivos, aún sin peso.</translation>
    </message>
    <message>
        <source>Remove Target</source>
        <translation>Quitar objetivo</translation>
    </message>
    <message>
        <source>Takes a target, and the keys of its weight, from a constraint.</source>
        <translation>Quita de una restricción un objetivo y las claves de su peso.</translation>
    </message>
    <message>
        <source>Set Offset</source>
        <translation>Fijar desplazamiento</translation>
    </message>
    <message>
        <source>Clears a constraint&apos;s offset, or takes the one that leaves its node where it would be without it.</source>
        <translation>Borra el desplazamiento de una restricción, o toma el que deja su nodo donde estaría sin ella.</translation>
    </message>
    <message>
        <source>&amp;Switch Parent Here</source>
        <translation>Cam&amp;biar de padre aquí</translation>
    </message>
    <message>
        <source>From the playhead on, the other selected node carries the active one, with no jump. With no other, the world does.</source>
        <translation>Desde el cursor de tiempo, el otro nodo seleccionado lleva al activo, sin salto. Si no hay otro, lo lleva el mundo.</translation>
    </message>
    <message>
        <source>&amp;Mend Switches</source>
        <translation>&amp;Reparar cambios</translation>
    </message>
    <message>
        <source>Takes out the jumps that edits have left at the selected nodes&apos; switches of parent.</source>
        <translation>Quita los saltos que las ediciones dejaron en los cambios de padre de los nodos seleccionados.</translation>
    </message>
    <message>
        <source>&amp;Bake Constraints</source>
        <translation>&amp;Hornear restricciones</translation>
    </message>
    <message>
        <source>Replaces the selected nodes&apos; constraints and IK by keys, in every clip.</source>
        <translation>Sustituye las restricciones y la IK de los nodos seleccionados por claves, en todos los clips.</translation>
    </message>
    <message>
        <source>Remo&amp;ve Constraints</source>
        <translation>&amp;Quitar restricciones</translation>
    </message>
    <message>
        <source>Removes the selected nodes&apos; constraints and IK, and the motion that they gave.</source>
        <translation>Quita las restricciones y la IK de los nodos seleccionados, y el movimiento que daban.</translation>
    </message>
    <message>
        <source>Constraint</source>
        <translation>Restricción</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Restricciones</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>a constraint can have at most %1 targets</source>
        <translation>una restricción puede tener %1 objetivos como máximo</translation>
    </message>
    <message>
        <source>%1 is locked or muted; change that in the channel list</source>
        <translation>%1 está bloqueado o silenciado; cámbielo en la lista de canales</translation>
    </message>
    <message>
        <source>&apos;%1&apos; follows &apos;%2&apos; here. Pose that instead, or lower the influence in the inspector.</source>
        <translation>&apos;%1&apos; sigue aquí a &apos;%2&apos;. Pose ese en su lugar, o baje la influencia en el inspector.</translation>
    </message>
    <message>
        <source>The motion is unchanged.</source>
        <translation>El movimiento no ha cambiado.</translation>
    </message>
    <message>
        <source>The motion changed by at most %1.</source>
        <translation>El movimiento cambió %1 como máximo.</translation>
    </message>
    <message>
        <source>select a limb that has IK, or its control</source>
        <translation>seleccione una extremidad con IK, o su controlador</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>This node is the last bone</source>
        <translation>Este nodo es el último hueso</translation>
    </message>
    <message>
        <source>Add a pole</source>
        <translation>Añadir un polo</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no tail to reach with; select a goal first, and then this with Shift</source>
        <translation>&apos;%1&apos; no tiene punta con la que alcanzar; seleccione primero una meta y luego este con Mayús</translation>
    </message>
    <message>
        <source>&apos;%1&apos; now reaches for &apos;%2&apos;.</source>
        <translation>&apos;%1&apos; intenta ahora alcanzar &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>no humanoid was found, for want of: %1. Use Add IK on each hand and foot</source>
        <translation>no se encontró un humanoide, por falta de: %1. Use Añadir IK en cada mano y pie</translation>
    </message>
    <message>
        <source>each of these limbs has IK already, or does not hang together as one chain</source>
        <translation>cada una de estas extremidades ya tiene IK, o no forma una sola cadena</translation>
    </message>
    <message>
        <source>Added controls for %1.</source>
        <translation>Se añadieron controladores para %1.</translation>
    </message>
    <message>
        <source>The controls now carry this clip.</source>
        <translation>Los controladores llevan ahora este clip.</translation>
    </message>
    <message>
        <source>From here on, the controls move the limb.</source>
        <translation>Desde aquí, los controladores mueven la extremidad.</translation>
    </message>
    <message>
        <source>From here on, the limb&apos;s own keys move it.</source>
        <translation>Desde aquí, la extremidad se mueve con sus propias claves.</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Fundido</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>no lowest angle may lie above its highest</source>
        <translation>ningún ángulo mínimo puede superar a su máximo</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no bone of an IK chain</source>
        <translation>&apos;%1&apos; no es un hueso de una cadena IK</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anillo</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Rombo</translation>
    </message>
    <message>
        <source>Add &amp;Humanoid Controls</source>
        <translation>Añadir controladores de &amp;humanoide</translation>
    </message>
    <message>
        <source>Gives a humanoid&apos;s hands and feet IK controls, which take over the clip&apos;s motion without changing it.</source>
        <translation>Da a las manos y los pies de un humanoide controladores IK, que asumen el movimiento del clip sin cambiarlo.</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Manos</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Pies</translation>
    </message>
    <message>
        <source>&amp;Add IK</source>
        <translation>&amp;Añadir IK</translation>
    </message>
    <message>
        <source>Makes the bones above the active node reach for a new control, or for the other selected node.</source>
        <translation>Hace que los huesos sobre el nodo activo alcancen un controlador nuevo, o el otro nodo seleccionado.</translation>
    </message>
    <message>
        <source>Joint &amp;Limits</source>
        <translation>&amp;Límites de articulación</translation>
    </message>
    <message>
        <source>How far IK may turn the active bone from rest, about its own X, Y and Z. Equal angles lock an axis.</source>
        <translation>Cuánto puede girar la IK el hueso activo desde el reposo, sobre sus propios X, Y y Z. Ángulos iguales bloquean un eje.</translation>
    </message>
    <message>
        <source>Control &amp;Shape</source>
        <translation>F&amp;orma del controlador</translation>
    </message>
    <message>
        <source>Draws the selected nodes as controls. Exports leave out a control that carries nothing.</source>
        <translation>Dibuja los nodos seleccionados como controladores. Las exportaciones omiten el que no lleva nada.</translation>
    </message>
    <message>
        <source>Switch to &amp;IK Here</source>
        <translation>Cambiar a &amp;IK aquí</translation>
    </message>
    <message>
        <source>Puts the controls where the limb is, and keys the blend to IK, with no jump.</source>
        <translation>Pone los controladores donde está la extremidad, y una clave de mezcla a IK, sin salto.</translation>
    </message>
    <message>
        <source>Switch to &amp;FK Here</source>
        <translation>Cambiar a &amp;FK aquí</translation>
    </message>
    <message>
        <source>Keys the bones as IK has them, and the blend to FK, with no jump.</source>
        <translation>Pone claves a los huesos como los tiene la IK, y a la mezcla a FK, sin salto.</translation>
    </message>
    <message>
        <source>&amp;Move Motion to Controls</source>
        <translation>Pasar el &amp;movimiento a los controladores</translation>
    </message>
    <message>
        <source>Keys the controls of the selected limbs, or of all, to follow this clip, and turns their IK on.</source>
        <translation>Pone claves a los controladores de las extremidades seleccionadas, o de todas, para seguir este clip, y activa su IK.</translation>
    </message>
    <message>
        <source>&amp;Pin Limb</source>
        <translation>Fi&amp;jar extremidad</translation>
    </message>
    <message>
        <source>Holds the active limb&apos;s goal still over a range: in the world, or on the other selected node.</source>
        <translation>Mantiene quieta la meta de la extremidad activa en un intervalo: en el mundo, o sobre el otro nodo seleccionado.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has too few nodes above it for a chain of %2</source>
        <translation>&apos;%1&apos; tiene muy pocos nodos encima para una cadena de %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has IK already</source>
        <translation>&apos;%1&apos; ya tiene IK</translation>
    </message>
    <message>
        <source>the chain above &apos;%1&apos; has no length</source>
        <translation>la cadena sobre &apos;%1&apos; no tiene longitud</translation>
    </message>
    <message>
        <source>the IK of &apos;%1&apos; has no goal</source>
        <translation>la IK de &apos;%1&apos; no tiene meta</translation>
    </message>
    <message>
        <source>give &apos;%1&apos; a rotation in Euler angles first</source>
        <translation>dé primero a &apos;%1&apos; una rotación en ángulos de Euler</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds still, and the limb reaches throughout.</source>
        <translation>&apos;%1&apos; se queda quieto, y la extremidad llega en todo momento.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is pinned, but the limb falls short at %2: by up to %3, at %4.</source>
        <translation>&apos;%1&apos; está fijado, pero la extremidad no llega en %2: hasta %3, en %4.</translation>
    </message>
    <message>
        <source>The layer &apos;%1&apos; is locked, so nothing was keyed.</source>
        <translation>La capa &apos;%1&apos; está bloqueada, así que no se puso ninguna clave.</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>choose a layer above the base in the Layers panel</source>
        <translation>elija una capa sobre la base en el panel Capas</translation>
    </message>
    <message>
        <source>the layer &apos;%1&apos; is locked</source>
        <translation>la capa &apos;%1&apos; está bloqueada</translation>
    </message>
    <message>
        <source>Keys now go on the layer &apos;%1&apos;.</source>
        <translation>Las claves van ahora a la capa &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>a layer needs a name that no other of its clip has</source>
        <translation>una capa necesita un nombre que no tenga otra de su clip</translation>
    </message>
    <message>
        <source>select the nodes to key, within the layer&apos;s mask</source>
        <translation>seleccione los nodos que llevarán clave, dentro de la máscara de la capa</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>Añadir capa</translation>
    </message>
    <message>
        <source>Adds an empty layer on top of the clip, and makes it the active one.</source>
        <translation>Añade una capa vacía encima del clip, y la hace activa.</translation>
    </message>
    <message>
        <source>Add an &amp;Additive Layer</source>
        <translation>Añadir una capa &amp;aditiva</translation>
    </message>
    <message>
        <source>Add an &amp;Override Layer</source>
        <translation>Añadir una capa de sustituci&amp;ón</translation>
    </message>
    <message>
        <source>Select Layer</source>
        <translation>Seleccionar capa</translation>
    </message>
    <message>
        <source>Chooses the layer that keys go on; with none, the base.</source>
        <translation>Elige la capa a la que van las claves; sin ninguna, la base.</translation>
    </message>
    <message>
        <source>Change Layer</source>
        <translation>Cambiar capa</translation>
    </message>
    <message>
        <source>Renames, mutes, solos or locks a layer, or sets how it blends.</source>
        <translation>Renombra, silencia, aísla o bloquea una capa, o fija cómo se mezcla.</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Aislada</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueada</translation>
    </message>
    <message>
        <source>Set Layer Weight</source>
        <translation>Fijar el peso de la capa</translation>
    </message>
    <message>
        <source>Sets a layer&apos;s weight at the playhead, or keys it.</source>
        <translation>Fija el peso de una capa en el cursor de tiempo, o le pone una clave.</translation>
    </message>
    <message>
        <source>&amp;Zero Key</source>
        <translation>Clave &amp;cero</translation>
    </message>
    <message>
        <source>Keys the selection so that the layer changes nothing at the playhead.</source>
        <translation>Pone claves a la selección para que la capa no cambie nada en el cursor de tiempo.</translation>
    </message>
    <message>
        <source>Move Layer &amp;Up</source>
        <translation>Sub&amp;ir capa</translation>
    </message>
    <message>
        <source>Move Layer &amp;Down</source>
        <translation>&amp;Bajar capa</translation>
    </message>
    <message>
        <source>Move Layer</source>
        <translation>Mover capa</translation>
    </message>
    <message>
        <source>Moves a layer one place in the stack.</source>
        <translation>Mueve una capa un puesto en la pila.</translation>
    </message>
    <message>
        <source>D&amp;elete Layer</source>
        <translation>&amp;Eliminar capa</translation>
    </message>
    <message>
        <source>Deletes a layer with its curves.</source>
        <translation>Elimina una capa con sus curvas.</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Máscara</translation>
    </message>
    <message>
        <source>The Selection and All &amp;Below It</source>
        <translation>La selección y todo lo de de&amp;bajo</translation>
    </message>
    <message>
        <source>&amp;Only the Selection</source>
        <translation>S&amp;olo la selección</translation>
    </message>
    <message>
        <source>&amp;Add the Selection</source>
        <translation>&amp;Añadir la selección</translation>
    </message>
    <message>
        <source>&amp;Remove the Selection</source>
        <translation>&amp;Quitar la selección</translation>
    </message>
    <message>
        <source>&amp;No Mask</source>
        <translation>Si&amp;n máscara</translation>
    </message>
    <message>
        <source>Mask Layer</source>
        <translation>Enmascarar capa</translation>
    </message>
    <message>
        <source>Sets which nodes a layer moves. Its other curves stay, and do not play.</source>
        <translation>Fija qué nodos mueve una capa. Sus demás curvas se quedan y no se reproducen.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Combinar</translation>
    </message>
    <message>
        <source>This layer into the one below</source>
        <translation>Esta capa con la de abajo</translation>
    </message>
    <message>
        <source>All layers into the base</source>
        <translation>Todas las capas con la base</translation>
    </message>
    <message>
        <source>this clip has no layers</source>
        <translation>este clip no tiene capas</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Respecto a</translation>
    </message>
    <message>
        <source>Its first frame</source>
        <translation>Su primer cuadro</translation>
    </message>
    <message>
        <source>Its frame given below</source>
        <translation>Su cuadro indicado abajo</translation>
    </message>
    <message>
        <source>The pose on show</source>
        <translation>La pose mostrada</translation>
    </message>
    <message>
        <source>The rest pose</source>
        <translation>La pose de reposo</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Cuadro</translation>
    </message>
    <message>
        <source>A layer on the active clip</source>
        <translation>Una capa del clip activo</translation>
    </message>
    <message>
        <source>A new clip</source>
        <translation>Un clip nuevo</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Repeat it</source>
        <translation>Repetirlo</translation>
    </message>
    <message>
        <source>%1 additive</source>
        <translation>%1 aditivo</translation>
    </message>
    <message>
        <source>&amp;Merge Layers</source>
        <translation>Co&amp;mbinar capas</translation>
    </message>
    <message>
        <source>Makes layers one, with few keys, and measures how far anything moved.</source>
        <translation>Une capas en una, con pocas claves, y mide cuánto se movió todo.</translation>
    </message>
    <message>
        <source>Make a &amp;Clip Additive</source>
        <translation>Hacer aditivo un cli&amp;p</translation>
    </message>
    <message>
        <source>Puts how a clip differs from a pose on an additive layer, of the active clip or of a new one.</source>
        <translation>Pone la diferencia entre un clip y una pose en una capa aditiva, del clip activo o de uno nuevo.</translation>
    </message>
    <message>
        <source>Strip</source>
        <translation>Tira</translation>
    </message>
    <message>
        <source>Crossfade</source>
        <translation>Fundido</translation>
    </message>
    <message>
        <source>the active clip is no sequence; add a strip to start one</source>
        <translation>el clip activo no es una secuencia; añada una tira para empezar una</translation>
    </message>
    <message>
        <source>a clip of this sequence is gone</source>
        <translation>falta un clip de esta secuencia</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Secuencia</translation>
    </message>
    <message>
        <source>Continues</source>
        <translation>Continúa</translation>
    </message>
    <message>
        <source>From its own place</source>
        <translation>Desde su propio lugar</translation>
    </message>
    <message>
        <source>From the last position</source>
        <translation>Desde la última posición</translation>
    </message>
    <message>
        <source>From the last position and heading</source>
        <translation>Desde la última posición y rumbo</translation>
    </message>
    <message>
        <source>Move the later strips along</source>
        <translation>Mover también las tiras siguientes</translation>
    </message>
    <message>
        <source>choose a strip that follows another</source>
        <translation>elija una tira que siga a otra</translation>
    </message>
    <message>
        <source>May cut</source>
        <translation>Puede cortar</translation>
    </message>
    <message>
        <source>The selected nodes are the feet</source>
        <translation>Los nodos seleccionados son los pies</translation>
    </message>
    <message>
        <source>&amp;Add Strip</source>
        <translation>&amp;Añadir tira</translation>
    </message>
    <message>
        <source>Adds a clip to the end of the active sequence, or starts a new sequence with it.</source>
        <translation>Añade un clip al final de la secuencia activa, o empieza con él una nueva.</translation>
    </message>
    <message>
        <source>Change Strip</source>
        <translation>Cambiar tira</translation>
    </message>
    <message>
        <source>Sets a strip&apos;s start, crossfade, trim, speed or repeats.</source>
        <translation>Fija el inicio, el fundido, el recorte, la velocidad o las repeticiones de una tira.</translation>
    </message>
    <message>
        <source>&amp;Match Feet</source>
        <translation>&amp;Casar los pies</translation>
    </message>
    <message>
        <source>Finds the overlap with the strip before at which the feet agree best. That strip may end sooner for it.</source>
        <translation>Busca el solape con la tira anterior en el que los pies coinciden mejor. Esa tira puede acabar antes.</translation>
    </message>
    <message>
        <source>&amp;Remove Strip</source>
        <translation>&amp;Quitar tira</translation>
    </message>
    <message>
        <source>Takes a strip out of the sequence, and closes the gap.</source>
        <translation>Saca una tira de la secuencia y cierra el hueco.</translation>
    </message>
    <message>
        <source>&amp;Bake Sequence</source>
        <translation>&amp;Hornear secuencia</translation>
    </message>
    <message>
        <source>Keeps a sequence&apos;s motion as curves that can be edited, and drops its strips.</source>
        <translation>Conserva el movimiento de una secuencia como curvas editables, y descarta sus tiras.</translation>
    </message>
    <message>
        <source>select the hand or foot of a limb that is bent</source>
        <translation>seleccione la mano o el pie de una extremidad doblada</translation>
    </message>
    <message>
        <source>&amp;Flip the Limb&apos;s Bend</source>
        <translation>Invertir la &amp;flexión de la extremidad</translation>
    </message>
    <message>
        <source>Puts the elbow or knee above the selected hand or foot on the other side.</source>
        <translation>Pasa al otro lado el codo o la rodilla sobre la mano o el pie seleccionados.</translation>
    </message>
    <message>
        <source>The layer &apos;%1&apos; is muted, or another is solo, so nothing was keyed.</source>
        <translation>La capa &apos;%1&apos; está silenciada, o hay otra aislada, así que no se puso ninguna clave.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is outside the mask of the layer &apos;%2&apos;, so it was not keyed.</source>
        <translation>&apos;%1&apos; está fuera de la máscara de la capa &apos;%2&apos;, así que no recibió clave.</translation>
    </message>
    <message>
        <source>The layer &apos;%1&apos; has no weight here, so nothing was keyed.</source>
        <translation>La capa &apos;%1&apos; no tiene peso aquí, así que no se puso ninguna clave.</translation>
    </message>
    <message>
        <source>%1 was not keyed: a layer above overrides it, its scale is 0, or at this weight it would have to turn by more than 180°.</source>
        <translation>%1 no recibió clave: una capa superior lo sustituye, su escala es 0, o con este peso tendría que girar más de 180°.</translation>
    </message>
    <message>
        <source>Looks at</source>
        <translation>Mira a</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>a camera must look at a point away from itself, and not along its own up direction</source>
        <translation>una cámara debe mirar a un punto apartado de ella, y no en su propia dirección vertical</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no size here, so it cannot be steered</source>
        <translation>&apos;%1&apos; no tiene tamaño aquí, así que no se puede dirigir</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no camera</source>
        <translation>&apos;%1&apos; no tiene cámara</translation>
    </message>
    <message>
        <source>the far limit must lie beyond the near one, or be 0 for none</source>
        <translation>el límite lejano debe estar más allá del cercano, o ser 0 para no tenerlo</translation>
    </message>
    <message>
        <source>Add Ca&amp;mera</source>
        <translation>Añadir cá&amp;mara</translation>
    </message>
    <message>
        <source>Adds a camera that sees what the viewport does.</source>
        <translation>Añade una cámara que ve lo mismo que la vista.</translation>
    </message>
    <message>
        <source>Ca&amp;mera</source>
        <translation>Cá&amp;mara</translation>
    </message>
    <message>
        <source>Steer Camera</source>
        <translation>Dirigir cámara</translation>
    </message>
    <message>
        <source>Puts a camera at a place, looking at a point, at the playhead.</source>
        <translation>Pone una cámara en un lugar, mirando a un punto, en el cursor de tiempo.</translation>
    </message>
    <message>
        <source>Change Camera</source>
        <translation>Cambiar cámara</translation>
    </message>
    <message>
        <source>Sets a camera&apos;s lens, frame or limits, and can key its lens.</source>
        <translation>Fija el objetivo, el encuadre o los límites de una cámara, y puede poner una clave a su objetivo.</translation>
    </message>
    <message>
        <source>Starts on frame</source>
        <translation>Empieza en el cuadro</translation>
    </message>
    <message>
        <source>this clip has no sound</source>
        <translation>este clip no tiene sonido</translation>
    </message>
    <message>
        <source>Set Sound</source>
        <translation>Poner sonido</translation>
    </message>
    <message>
        <source>Gives the clip a sound file to play with it.</source>
        <translation>Da al clip un archivo de sonido que suena con él.</translation>
    </message>
    <message>
        <source>&amp;Move Sound</source>
        <translation>&amp;Mover sonido</translation>
    </message>
    <message>
        <source>Sets the frame on which the clip&apos;s sound starts.</source>
        <translation>Fija el cuadro en que empieza el sonido del clip.</translation>
    </message>
    <message>
        <source>&amp;Remove Sound</source>
        <translation>&amp;Quitar sonido</translation>
    </message>
    <message>
        <source>Takes the sound from the clip. Its file stays.</source>
        <translation>Quita el sonido del clip. Su archivo se queda.</translation>
    </message>
    <message>
        <source>this clip has no quaternion curves</source>
        <translation>este clip no tiene curvas de cuaternión</translation>
    </message>
    <message>
        <source>Left as quaternions: %1.</source>
        <translation>Se quedan como cuaterniones: %1.</translation>
    </message>
    <message>
        <source>Make Euler Curves</source>
        <translation>Crear curvas de Euler</translation>
    </message>
    <message>
        <source>Turns the clip&apos;s quaternion rotations into three curves in degrees. The motion stays.</source>
        <translation>Convierte las rotaciones en cuaternión del clip en tres curvas en grados. El movimiento se conserva.</translation>
    </message>
    <message>
        <source>Take out turning too</source>
        <translation>Quitar también el giro</translation>
    </message>
    <message>
        <source>Start at the origin</source>
        <translation>Empezar en el origen</translation>
    </message>
    <message>
        <source>Reduce All Clips</source>
        <translation>Reducir todos los clips</translation>
    </message>
    <message>
        <source>Fits fewer Bezier keys to every clip. No joint or vertex moves further than the tolerance.</source>
        <translation>Ajusta menos claves Bézier a cada clip. Ninguna articulación ni vértice se mueve más que la tolerancia.</translation>
    </message>
    <message>
        <source>Bone map</source>
        <translation>Mapa de huesos</translation>
    </message>
    <message>
        <source>The JSON of a map file. By default, the map that this scene keeps for the source&apos;s skeleton.</source>
        <translation>El JSON de un archivo de mapa. Por defecto, el mapa que esta escena guarda para el esqueleto de la fuente.</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Their names in the source. By default, all of them.</source>
        <translation>Sus nombres en la fuente. Por defecto, todos.</translation>
    </message>
    <message>
        <source>Lock the feet</source>
        <translation>Fijar los pies</translation>
    </message>
    <message>
        <source>the source has no clip named &apos;%1&apos;</source>
        <translation>la fuente no tiene ningún clip llamado &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Retarget</source>
        <translation>Transferir</translation>
    </message>
    <message>
        <source>Puts the clips of another file on this skeleton, and holds its feet on the floor.</source>
        <translation>Pone los clips de otro archivo en este esqueleto, y mantiene sus pies en el suelo.</translation>
    </message>
    <message>
        <source>Largest error: %1 of 255, with every frame drawn back from the files.</source>
        <translation>Error máximo: %1 de 255, con cada cuadro redibujado desde los archivos.</translation>
    </message>
    <message>
        <source>the strips of %1 were baked into curves</source>
        <translation>las tiras de %1 se hornearon en curvas</translation>
    </message>
    <message>
        <source>the sound of %1 was left out</source>
        <translation>se omitió el sonido de %1</translation>
    </message>
    <message>
        <source>the rig controls %1 stay in the project</source>
        <translation>los controladores del rig %1 se quedan en el proyecto</translation>
    </message>
    <message>
        <source>the constraints and IK of %1 were baked into keys, within %2 of the live rig</source>
        <translation>las restricciones y la IK de %1 se hornearon en claves, a menos de %2 del rig activo</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is up to %2 off the live rig, since a constraint follows several inputs at once, and keys follow only one</source>
        <translation>&apos;%1&apos; se aparta hasta %2 del rig activo, pues una restricción sigue varias entradas a la vez, y las claves solo una</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is up to %2 off the live rig: keys cannot follow a constraint there, as at a flip or under an uneven scale</source>
        <translation>&apos;%1&apos; se aparta hasta %2 del rig activo: las claves no pueden seguir ahí una restricción, como en un volteo o bajo una escala desigual</translation>
    </message>
    <message>
        <source>the plugin for &apos;%1&apos; did not check its pictures</source>
        <translation>el complemento de &apos;%1&apos; no comprobó sus imágenes</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is attached twice in one place, and is shown once</source>
        <translation>&apos;%1&apos; está acoplado dos veces en un mismo lugar, y se muestra una</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is attached in several places; only the edits to the first are exported</source>
        <translation>&apos;%1&apos; está acoplado en varios lugares; solo se exportan los cambios del primero</translation>
    </message>
    <message>
        <source>the path to &apos;%1&apos; is absolute</source>
        <translation>la ruta a &apos;%1&apos; es absoluta</translation>
    </message>
    <message>
        <source>X-Plane looks from the object&apos;s folder, and other computers have no such place.</source>
        <translation>X-Plane busca desde la carpeta del objeto, y otros equipos no tienen ese lugar.</translation>
    </message>
    <message>
        <source>the texture &apos;%1&apos; is a JPEG</source>
        <translation>la textura &apos;%1&apos; es un JPEG</translation>
    </message>
    <message>
        <source>X-Plane loads only PNG and DDS textures.</source>
        <translation>X-Plane solo carga texturas PNG y DDS.</translation>
    </message>
    <message>
        <source>the dataref &apos;%1&apos; has a space in it</source>
        <translation>el dataref &apos;%1&apos; contiene un espacio</translation>
    </message>
    <message>
        <source>X-Plane ends the name at the space, and so follows another dataref or none.</source>
        <translation>X-Plane corta el nombre en el espacio, y sigue otro dataref o ninguno.</translation>
    </message>
    <message>
        <source>X-Plane reads it as 0.</source>
        <translation>X-Plane lo lee como 0.</translation>
    </message>
    <message>
        <source>%1 needs a %2 that the object&apos;s header lacks</source>
        <translation>%1 necesita un %2 que falta en la cabecera del objeto</translation>
    </message>
    <message>
        <source>X-Plane shows nothing for it, or refuses the object.</source>
        <translation>X-Plane no muestra nada, o rechaza el objeto.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not follow a manipulator, and so does nothing</source>
        <translation>&apos;%1&apos; no sigue a un manipulador, así que no hace nada</translation>
    </message>
    <message>
        <source>A wheel or a detent belongs after its manipulator, and before the draw.</source>
        <translation>Una rueda o un retén va después de su manipulador y antes del dibujo.</translation>
    </message>
    <message>
        <source>it drags through %1°, and the part turns %2°</source>
        <translation>arrastra %1°, y la pieza gira %2°</translation>
    </message>
    <message>
        <source>it drags about another axis than the part turns about, or the other way</source>
        <translation>arrastra sobre otro eje que el de giro de la pieza, o al revés</translation>
    </message>
    <message>
        <source>its pivot is not on the part&apos;s hinge</source>
        <translation>su pivote no está en la bisagra de la pieza</translation>
    </message>
    <message>
        <source>it drags in another direction than the part slides in</source>
        <translation>arrastra en otra dirección que la del deslizamiento de la pieza</translation>
    </message>
    <message>
        <source>it drags %1, and the part slides %2</source>
        <translation>arrastra %1, y la pieza se desliza %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a raised detent, but cannot be lifted</source>
        <translation>&apos;%1&apos; tiene un retén elevado, pero no se puede levantar</translation>
    </message>
    <message>
        <source>The lever cannot be dragged into that detent.</source>
        <translation>La palanca no se puede arrastrar a ese retén.</translation>
    </message>
    <message>
        <source>the drag of &apos;%1&apos; disagrees with its motion: %2</source>
        <translation>el arrastre de &apos;%1&apos; no concuerda con su movimiento: %2</translation>
    </message>
    <message>
        <source>The part slips from under the mouse, or moves against it.</source>
        <translation>La pieza se escapa del ratón, o se mueve en su contra.</translation>
    </message>
    <message>
        <source>Follow the Motion</source>
        <translation>Seguir el movimiento</translation>
    </message>
    <message>
        <source>%1 differ only in case</source>
        <translation>%1 solo difieren en mayúsculas</translation>
    </message>
    <message>
        <source>X-Plane takes them for different names, so one probably does nothing.</source>
        <translation>X-Plane los toma por nombres distintos, así que uno probablemente no hace nada.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not in your %2</source>
        <translation>&apos;%1&apos; no está en su %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not in your %2, but &apos;%3&apos; is</source>
        <translation>&apos;%1&apos; no está en su %2, pero &apos;%3&apos; sí</translation>
    </message>
    <message>
        <source>A dataref that X-Plane does not know reads 0, and such a command does nothing.</source>
        <translation>Un dataref que X-Plane no conoce vale 0, y un comando así no hace nada.</translation>
    </message>
    <message>
        <source>X-Plane leaves the light out.</source>
        <translation>X-Plane omite la luz.</translation>
    </message>
    <message>
        <source>the animation between IF and ENDIF now always applies; the draws keep their conditions</source>
        <translation>la animación entre IF y ENDIF se aplica ahora siempre; los dibujos conservan sus condiciones</translation>
    </message>
    <message>
        <source>&apos;%1&apos; on line %2 was dropped, since it reaches no draw</source>
        <translation>se descartó &apos;%1&apos; en la línea %2, pues no llega a ningún dibujo</translation>
    </message>
    <message>
        <source>%1 further commands and attributes were baked in, or dropped for having no effect</source>
        <translation>otros %1 comandos y atributos se hornearon, o se descartaron por no tener efecto</translation>
    </message>
    <message>
        <source>each material has an object of its own, since the header&apos;s maps need the UVs as they are</source>
        <translation>cada material tiene su propio objeto, pues los mapas de la cabecera necesitan las UV tal como están</translation>
    </message>
    <message>
        <source>with clip &apos;%1&apos; the sheet has more than the limit of %2 frames</source>
        <translation>con el clip &apos;%1&apos; la hoja supera el límite de %2 cuadros</translation>
    </message>
    <message>
        <source>nothing shows in these frames, so there is no sheet to make</source>
        <translation>en estos cuadros no se ve nada, así que no hay hoja que hacer</translation>
    </message>
    <message>
        <source>frame &apos;%1&apos; lies too far from the origin</source>
        <translation>el cuadro &apos;%1&apos; está demasiado lejos del origen</translation>
    </message>
    <message>
        <source>frame &apos;%1&apos; needs %2 by %3 pixels, and a page has %4; raise the page size or draw it smaller</source>
        <translation>el cuadro &apos;%1&apos; necesita %2 por %3 píxeles, y una página tiene %4; aumente el tamaño de página o dibújelo más pequeño</translation>
    </message>
    <message>
        <source>the sheet would have more than %1 million pixels; choose fewer clips or a smaller size</source>
        <translation>la hoja tendría más de %1 millones de píxeles; elija menos clips o un tamaño menor</translation>
    </message>
    <message>
        <source>there is no clip &apos;%1&apos; to draw; the clips are %2</source>
        <translation>no hay ningún clip &apos;%1&apos; que dibujar; los clips son %2</translation>
    </message>
    <message>
        <source>the elevation must be from -90 to 90 degrees</source>
        <translation>la elevación debe estar entre -90 y 90 grados</translation>
    </message>
    <message>
        <source>the view is &apos;%1&apos;; it must be %2, eight, or an angle in degrees</source>
        <translation>la vista es &apos;%1&apos;; debe ser %2, eight o un ángulo en grados</translation>
    </message>
    <message>
        <source>--%1 is &apos;%2&apos;; it must be a whole number from %3 to %4</source>
        <translation>--%1 es &apos;%2&apos;; debe ser un entero de %3 a %4</translation>
    </message>
    <message>
        <source>--scale is for 2D scenes, and --view and --elevation are for 3D ones</source>
        <translation>--scale es para escenas 2D, y --view y --elevation para las 3D</translation>
    </message>
    <message>
        <source>give a scale or a frame size, not both</source>
        <translation>indique una escala o un tamaño de cuadro, no ambos</translation>
    </message>
    <message>
        <source>frame &apos;%1&apos; does not come back as it was drawn</source>
        <translation>el cuadro &apos;%1&apos; no vuelve como se dibujó</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Cuadros</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>Guardados</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Percent filled</source>
        <translation>Porcentaje ocupado</translation>
    </message>
    <message>
        <source>untrimmed, each frame is %1 by %2 pixels, with the origin at %3, %4</source>
        <translation>sin recortar, cada cuadro mide %1 por %2 píxeles, con el origen en %3, %4</translation>
    </message>
    <message>
        <source>the frames lie on several pages, so a game must look them up by name</source>
        <translation>los cuadros están en varias páginas, así que un juego debe buscarlos por nombre</translation>
    </message>
    <message>
        <source>the markers %1 lie outside their clips, and were left out</source>
        <translation>los marcadores %1 están fuera de sus clips, y se omitieron</translation>
    </message>
    <message>
        <source>Play Sort Keys</source>
        <translation>Reproducir claves de orden</translation>
    </message>
    <message>
        <source>as in Studio, its sort keys do not change the drawing order; to turn them on, choose Play Sort Keys in the Draw Order panel, or give --sort-keys</source>
        <translation>como en Studio, sus claves de orden no cambian el orden de dibujo; para activarlas, elija Reproducir claves de orden en el panel Orden de dibujo, o indique --sort-keys</translation>
    </message>
    <message>
        <source>root bone</source>
        <translation>hueso raíz</translation>
    </message>
    <message>
        <source>hips</source>
        <translation>cadera</translation>
    </message>
    <message>
        <source>chest</source>
        <translation>pecho</translation>
    </message>
    <message>
        <source>head</source>
        <translation>cabeza</translation>
    </message>
    <message>
        <source>clavicle</source>
        <translation>clavícula</translation>
    </message>
    <message>
        <source>upper arm</source>
        <translation>brazo</translation>
    </message>
    <message>
        <source>forearm</source>
        <translation>antebrazo</translation>
    </message>
    <message>
        <source>hand</source>
        <translation>mano</translation>
    </message>
    <message>
        <source>thigh</source>
        <translation>muslo</translation>
    </message>
    <message>
        <source>shin</source>
        <translation>espinilla</translation>
    </message>
    <message>
        <source>foot</source>
        <translation>pie</translation>
    </message>
    <message>
        <source>toe</source>
        <translation>dedo del pie</translation>
    </message>
    <message>
        <source>thumb %1</source>
        <translation>pulgar %1</translation>
    </message>
    <message>
        <source>index finger %1</source>
        <translation>índice %1</translation>
    </message>
    <message>
        <source>middle finger %1</source>
        <translation>dedo medio %1</translation>
    </message>
    <message>
        <source>ring finger %1</source>
        <translation>anular %1</translation>
    </message>
    <message>
        <source>little finger %1</source>
        <translation>meñique %1</translation>
    </message>
    <message>
        <source>left %1</source>
        <translation>%1 (izq.)</translation>
    </message>
    <message>
        <source>right %1</source>
        <translation>%1 (der.)</translation>
    </message>
    <message>
        <source>a %1 holds at most %2 pixels each way</source>
        <translation>un %1 admite como máximo %2 píxeles por lado</translation>
    </message>
    <message>
        <source>the frames are too far apart for a %1</source>
        <translation>los cuadros están demasiado separados para un %1</translation>
    </message>
    <message>
        <source>the %1 could not be made; try a smaller size or fewer frames</source>
        <translation>no se pudo crear el %1; pruebe un tamaño menor o menos cuadros</translation>
    </message>
    <message>
        <source>picture %1 does not come back as it was drawn</source>
        <translation>la imagen %1 no vuelve como se dibujó</translation>
    </message>
    <message>
        <source>Drawn back, every frame has the colours of the render.</source>
        <translation>Al redibujarlo, cada cuadro tiene los colores del render.</translation>
    </message>
    <message>
        <source>Drawn back, colours are off by %1 of 255 on average, and by %2 at most.</source>
        <translation>Al redibujarlo, los colores difieren %1 de 255 en promedio, y %2 como máximo.</translation>
    </message>
    <message>
        <source>Partly clear pixels became clear or opaque; a WebP keeps them.</source>
        <translation>Los píxeles semitransparentes pasaron a transparentes u opacos; un WebP los conserva.</translation>
    </message>
    <message>
        <source>Only %1 of %2 frames were kept, since browsers show no more in that time.</source>
        <translation>Solo se conservaron %1 de %2 cuadros, pues los navegadores no muestran más en ese tiempo.</translation>
    </message>
    <message>
        <source>the name must end in .png; or in .gif or .webp, for an animated picture</source>
        <translation>el nombre debe acabar en .png; o en .gif o .webp, para una imagen animada</translation>
    </message>
    <message>
        <source>the name must end in .mp4, .mov, .webm, .gif or .webp; or in .png, with #### where the number goes</source>
        <translation>el nombre debe acabar en .mp4, .mov, .webm, .gif o .webp; o en .png, con #### donde va el número</translation>
    </message>
    <message>
        <source>Nodes in its mask</source>
        <translation>Nodos en su máscara</translation>
    </message>
    <message>
        <source>this Keyloom was built without its Python module</source>
        <translation>este Keyloom se compiló sin su módulo de Python</translation>
    </message>
    <message>
        <source>Python was not found at %1; install python3 and python3-numpy, or set KEYLOOM_PYTHON</source>
        <translation>no se encontró Python en %1; instale python3 y python3-numpy, o defina KEYLOOM_PYTHON</translation>
    </message>
    <message>
        <source>Python ended without an answer. %1</source>
        <translation>Python terminó sin responder. %1</translation>
    </message>
    <message>
        <source>a muted layer cannot be merged; unmute it first</source>
        <translation>una capa silenciada no se puede combinar; reactívela primero</translation>
    </message>
    <message>
        <source>turn solo off before you merge layers</source>
        <translation>desactive el aislamiento antes de combinar capas</translation>
    </message>
    <message>
        <source>%1 keys became %2. Nothing is further than %3 from where it was.</source>
        <translation>%1 claves pasaron a ser %2. Nada está a más de %3 de donde estaba.</translation>
    </message>
    <message>
        <source>Muted or masked curves that were dropped: %1.</source>
        <translation>Curvas silenciadas o enmascaradas que se descartaron: %1.</translation>
    </message>
    <message>
        <source>Cycles were baked over the clip, and stop beyond it.</source>
        <translation>Los ciclos se hornearon a lo largo del clip, y se detienen fuera de él.</translation>
    </message>
    <message>
        <source>the merged motion of &apos;%1&apos; would be %2 off; raise the tolerance</source>
        <translation>el movimiento combinado de &apos;%1&apos; se desviaría %2; aumente la tolerancia</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no curves that can be added</source>
        <translation>&apos;%1&apos; no tiene curvas que se puedan sumar</translation>
    </message>
    <message>
        <source>The layer &apos;%1&apos; holds the differences, on %2 curves.</source>
        <translation>La capa &apos;%1&apos; contiene las diferencias, en %2 curvas.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has IK; use Pin Limb in the Rig menu</source>
        <translation>&apos;%1&apos; tiene IK; use Fijar extremidad en el menú Rig</translation>
    </message>
    <message>
        <source>It turned by %1°.</source>
        <translation>Giraba %1°.</translation>
    </message>
    <message>
        <source>It was moved %1 to the origin.</source>
        <translation>Se movió %1 hasta el origen.</translation>
    </message>
    <message>
        <source>no feet were found; select them</source>
        <translation>no se encontraron pies; selecciónelos</translation>
    </message>
    <message>
        <source>The crossfade now runs from frame %1 to %2, with the feet %3 apart instead of %4.</source>
        <translation>El fundido va ahora del cuadro %1 al %2, con los pies a %3 en vez de %4.</translation>
    </message>
    <message>
        <source>no crossfade of these lengths fits the two strips</source>
        <translation>ningún fundido de estas longitudes cabe en las dos tiras</translation>
    </message>
    <message>
        <source>The feet are %1.</source>
        <translation>Los pies son %1.</translation>
    </message>
    <message>
        <source>the strips of &apos;%1&apos; move &apos;%2&apos;, so its base takes no edits; add a layer, or bake the sequence</source>
        <translation>las tiras de &apos;%1&apos; mueven &apos;%2&apos;, así que su base no admite cambios; añada una capa u hornee la secuencia</translation>
    </message>
    <message>
        <source>A clip that %1 played is gone. The motion stays, as plain curves with no strips.</source>
        <translation>Falta un clip que %1 reproducía. El movimiento se queda, como curvas simples sin tiras.</translation>
    </message>
    <message>
        <source>nothing was mirrored, because neither names nor the rest pose show the opposite of &apos;%1&apos;; end the names of the two sides in .L and .R</source>
        <translation>no se reflejó nada, porque ni los nombres ni la pose de reposo indican el opuesto de &apos;%1&apos;; termine los nombres de los dos lados en .L y .R</translation>
    </message>
    <message>
        <source>%1; it may now be &apos;%2&apos;</source>
        <translation>%1; puede que ahora sea &apos;%2&apos;</translation>
    </message>
    <message>
        <source>a constraint</source>
        <translation>una restricción</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no new part of the source, or is paired already</source>
        <translation>&apos;%1&apos; no es una pieza nueva de la fuente, o ya está emparejada</translation>
    </message>
    <message>
        <source>it is now &apos;%1&apos;</source>
        <translation>ahora es &apos;%1&apos;</translation>
    </message>
    <message>
        <source>it moves in &apos;%1&apos;, and no dataref drives that</source>
        <translation>se mueve en &apos;%1&apos;, y ningún dataref lo gobierna</translation>
    </message>
    <message>
        <source>this scene has no camera</source>
        <translation>esta escena no tiene cámara</translation>
    </message>
    <message>
        <source>no camera is named &apos;%1&apos;; the scene has %2</source>
        <translation>ninguna cámara se llama &apos;%1&apos;; la escena tiene %2</translation>
    </message>
    <message>
        <source>Of %1 moving nodes, %2 are left out.</source>
        <translation>De %1 nodos móviles, se omiten %2.</translation>
    </message>
    <message>
        <source>the clip &apos;%1&apos; shrinks a limb to nothing, or moves it out of all range</source>
        <translation>el clip &apos;%1&apos; reduce una extremidad a nada, o la saca de todo alcance</translation>
    </message>
    <message>
        <source>a map has no &apos;%1&apos;, or not of this type</source>
        <translation>un mapa no tiene &apos;%1&apos;, o no de este tipo</translation>
    </message>
    <message>
        <source>this link names no target</source>
        <translation>este enlace no nombra ningún destino</translation>
    </message>
    <message>
        <source>a map must be a JSON object</source>
        <translation>un mapa debe ser un objeto JSON</translation>
    </message>
    <message>
        <source>the map names the bone &apos;%1&apos;, which the source does not have</source>
        <translation>el mapa nombra el hueso &apos;%1&apos;, que la fuente no tiene</translation>
    </message>
    <message>
        <source>the map names the bone &apos;%1&apos;, which the target does not have</source>
        <translation>el mapa nombra el hueso &apos;%1&apos;, que el destino no tiene</translation>
    </message>
    <message>
        <source>the map names the joint &apos;%1&apos;, which no humanoid has</source>
        <translation>el mapa nombra la articulación &apos;%1&apos;, que ningún humanoide tiene</translation>
    </message>
    <message>
        <source>the map gives the bone &apos;%1&apos; to two joints: %2 and %3</source>
        <translation>el mapa da el hueso &apos;%1&apos; a dos articulaciones: %2 y %3</translation>
    </message>
    <message>
        <source>the map has a chain from &apos;%1&apos; to &apos;%2&apos;, which does not lie below it</source>
        <translation>el mapa tiene una cadena de &apos;%1&apos; a &apos;%2&apos;, que no está debajo</translation>
    </message>
    <message>
        <source>the map&apos;s arm spread, stance or hip height is out of range</source>
        <translation>la apertura de brazos, la separación de pies o la altura de cadera del mapa está fuera de rango</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be the %2: it does not lie beyond &apos;%3&apos;</source>
        <translation>&apos;%1&apos; no puede ser %2: no está más allá de &apos;%3&apos;</translation>
    </message>
    <message>
        <source>Limbs point as the source&apos;s do.</source>
        <translation>Las extremidades apuntan como las de la fuente.</translation>
    </message>
    <message>
        <source>Limb directions differ by up to %1°: &apos;%2&apos;, on frame %3.</source>
        <translation>Las direcciones de las extremidades difieren hasta %1°: &apos;%2&apos;, en el cuadro %3.</translation>
    </message>
    <message>
        <source>A planted foot slides by %1.</source>
        <translation>Un pie apoyado resbala %1.</translation>
    </message>
    <message>
        <source>A foot sinks by %1.</source>
        <translation>Un pie se hunde %1.</translation>
    </message>
    <message>
        <source>A planted foot floats by %1.</source>
        <translation>Un pie apoyado flota %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; points %2° away from the source&apos;s.</source>
        <translation>&apos;%1&apos; apunta a %2° de la fuente.</translation>
    </message>
    <message>
        <source>The rig is the same, and takes the keys unchanged.</source>
        <translation>El rig es el mismo, y toma las claves sin cambios.</translation>
    </message>
    <message>
        <source>Matched as humanoids.</source>
        <translation>Emparejados como humanoides.</translation>
    </message>
    <message>
        <source>Matched by names and links.</source>
        <translation>Emparejados por nombres y enlaces.</translation>
    </message>
    <message>
        <source>It walks on the spot, so its feet are not pinned.</source>
        <translation>Camina en el sitio, así que sus pies no se fijan.</translation>
    </message>
    <message>
        <source>Foot contacts: %1.</source>
        <translation>Contactos de los pies: %1.</translation>
    </message>
    <message>
        <source>The result is good.</source>
        <translation>El resultado es bueno.</translation>
    </message>
    <message>
        <source>The result is poor. %1</source>
        <translation>El resultado es malo. %1</translation>
    </message>
    <message>
        <source>Foot slide: %1; in the source %2.</source>
        <translation>Resbalón de los pies: %1; en la fuente, %2.</translation>
    </message>
    <message>
        <source>Sinking: %1; in the source %2.</source>
        <translation>Hundimiento: %1; en la fuente, %2.</translation>
    </message>
    <message>
        <source>Floating: %1; in the source %2.</source>
        <translation>Flotación: %1; en la fuente, %2.</translation>
    </message>
    <message>
        <source>Slide, mm (source)</source>
        <translation>Resbalón, mm (fuente)</translation>
    </message>
    <message>
        <source>Sinking</source>
        <translation>Hundimiento</translation>
    </message>
    <message>
        <source>Floating</source>
        <translation>Flotación</translation>
    </message>
    <message>
        <source>Limbs</source>
        <translation>Extremidades</translation>
    </message>
    <message>
        <source>Unmapped</source>
        <translation>Sin asignar</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Calidad</translation>
    </message>
    <message>
        <source>poor</source>
        <translation>mala</translation>
    </message>
    <message>
        <source>good</source>
        <translation>buena</translation>
    </message>
    <message>
        <source>the source is no humanoid: it lacks %1</source>
        <translation>la fuente no es un humanoide: le falta %1</translation>
    </message>
    <message>
        <source>the target is no humanoid: it lacks %1</source>
        <translation>el destino no es un humanoide: le falta %1</translation>
    </message>
    <message>
        <source>%1; a map can name these joints, or pair other bones</source>
        <translation>%1; un mapa puede nombrar estas articulaciones, o emparejar otros huesos</translation>
    </message>
    <message>
        <source>the clip &apos;%1&apos; moves nothing</source>
        <translation>el clip &apos;%1&apos; no mueve nada</translation>
    </message>
    <message>
        <source>constraints follow one another more than %1 deep</source>
        <translation>las restricciones se siguen unas a otras en más de %1 niveles</translation>
    </message>
    <message>
        <source>constraints must not form a cycle, in which each node follows the next: %1</source>
        <translation>las restricciones no deben formar un ciclo, en el que cada nodo sigue al siguiente: %1</translation>
    </message>
    <message>
        <source>constraint &apos;%1&apos; is damaged</source>
        <translation>la restricción &apos;%1&apos; está dañada</translation>
    </message>
    <message>
        <source>the control shape of &apos;%1&apos; is damaged</source>
        <translation>la forma de controlador de &apos;%1&apos; está dañada</translation>
    </message>
    <message>
        <source>Parent constraint</source>
        <translation>Restricción de padre</translation>
    </message>
    <message>
        <source>Point constraint</source>
        <translation>Restricción de punto</translation>
    </message>
    <message>
        <source>Orient constraint</source>
        <translation>Restricción de orientación</translation>
    </message>
    <message>
        <source>Aim constraint</source>
        <translation>Restricción de mira</translation>
    </message>
    <message>
        <source>IK</source>
        <translation>IK</translation>
    </message>
    <message>
        <source>Weight of %1</source>
        <translation>Peso de %1</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Influence</source>
        <translation>Influencia</translation>
    </message>
    <message>
        <source>Offset Location</source>
        <translation>Desplazamiento de posición</translation>
    </message>
    <message>
        <source>Offset Rotation</source>
        <translation>Desplazamiento de rotación</translation>
    </message>
    <message>
        <source>clip &apos;%1&apos; has a damaged strip or sound</source>
        <translation>el clip &apos;%1&apos; tiene una tira o un sonido dañados</translation>
    </message>
    <message>
        <source>the pose &apos;%1&apos; has values that are not valid</source>
        <translation>la pose &apos;%1&apos; tiene valores no válidos</translation>
    </message>
    <message>
        <source>%1 has no key %2</source>
        <translation>%1 no tiene la clave %2</translation>
    </message>
    <message>
        <source>this is not a folder</source>
        <translation>esto no es una carpeta</translation>
    </message>
    <message>
        <source>the tolerance must be at least a micrometre</source>
        <translation>la tolerancia debe ser de al menos un micrómetro</translation>
    </message>
    <message>
        <source>nothing was written, because motion would change: %1</source>
        <translation>no se escribió nada, porque el movimiento cambiaría: %1</translation>
    </message>
    <message>
        <source>nothing was written: the export would replace this file, which Keyloom did not write for it, or which was changed since; choose another output name, or give force=True</source>
        <translation>no se escribió nada: la exportación reemplazaría este archivo, que Keyloom no escribió para ella o que cambió después; elija otro nombre de salida, o indique force=True</translation>
    </message>
    <message>
        <source>a picture needs a width and a height above 0</source>
        <translation>una imagen necesita un ancho y un alto mayores que 0</translation>
    </message>
    <message>
        <source>there is no mesh %1</source>
        <translation>no existe la malla %1</translation>
    </message>
    <message>
        <source>a sprite&apos;s mesh is made from its picture, and cannot be changed</source>
        <translation>la malla de un sprite sale de su imagen, y no se puede cambiar</translation>
    </message>
    <message>
        <source>weights need a row for each vertex, and a column for each joint</source>
        <translation>los pesos necesitan una fila por vértice y una columna por articulación</translation>
    </message>
    <message>
        <source>the scene has no problem of that id and message</source>
        <translation>la escena no tiene ningún problema con ese id y ese mensaje</translation>
    </message>
    <message>
        <source>there is no command &apos;%1&apos;; keyloom.commands() lists them</source>
        <translation>no existe el comando &apos;%1&apos;; keyloom.commands() los enumera</translation>
    </message>
    <message>
        <source>there is no command &apos;%1&apos;; there are %2</source>
        <translation>no existe el comando &apos;%1&apos;; existen %2</translation>
    </message>
    <message>
        <source>a list of %1</source>
        <translation>una lista de %1</translation>
    </message>
    <message>
        <source>this value</source>
        <translation>este valor</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 no es %2</translation>
    </message>
    <message>
        <source>True or False</source>
        <translation>True o False</translation>
    </message>
    <message>
        <source>a finite number</source>
        <translation>un número finito</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un número entero</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>una lista</translation>
    </message>
    <message>
        <source>there is no node &apos;%1&apos;</source>
        <translation>no existe el nodo &apos;%1&apos;</translation>
    </message>
    <message>
        <source>%2 nodes are named &apos;%1&apos;; give the node itself, or its index</source>
        <translation>hay %2 nodos llamados &apos;%1&apos;; indique el propio nodo, o su índice</translation>
    </message>
    <message>
        <source>a node of this scene</source>
        <translation>un nodo de esta escena</translation>
    </message>
    <message>
        <source>a layer of this clip</source>
        <translation>una capa de este clip</translation>
    </message>
    <message>
        <source>a channel of this scene</source>
        <translation>un canal de esta escena</translation>
    </message>
    <message>
        <source>an object of this scene</source>
        <translation>un objeto de esta escena</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no channel &apos;%2&apos;; it has %3</source>
        <translation>&apos;%1&apos; no tiene el canal &apos;%2&apos;; tiene %3</translation>
    </message>
    <message>
        <source>a curve needs frames in rising order, finite numbers, and known kinds of interpolation</source>
        <translation>una curva necesita cuadros en orden creciente, números finitos y tipos de interpolación conocidos</translation>
    </message>
    <message>
        <source>the curve %1 of &apos;%2&apos; is locked</source>
        <translation>la curva %1 de &apos;%2&apos; está bloqueada</translation>
    </message>
    <message>
        <source>the clip is too long to sample whole; give the frames</source>
        <translation>el clip es demasiado largo para muestrearlo entero; indique los cuadros</translation>
    </message>
    <message>
        <source>Run Script</source>
        <translation>Ejecutar script</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Script</translation>
    </message>
    <message>
        <source>the sound file is missing</source>
        <translation>falta el archivo de sonido</translation>
    </message>
    <message>
        <source>the sound cannot be read: %1</source>
        <translation>no se puede leer el sonido: %1</translation>
    </message>
    <message>
        <source>this is no sound that Keyloom can read; use WAV, AIFF, FLAC, Ogg or MP3</source>
        <translation>Keyloom no puede leer este sonido; use WAV, AIFF, FLAC, Ogg o MP3</translation>
    </message>
    <message>
        <source>the sound is longer than %1 minutes at 48 kHz</source>
        <translation>el sonido dura más de %1 minutos a 48 kHz</translation>
    </message>
    <message>
        <source>the sound is empty</source>
        <translation>el sonido está vacío</translation>
    </message>
    <message>
        <source>Change Draw Order</source>
        <translation>Cambiar el orden de dibujo</translation>
    </message>
    <message>
        <source>Draws the sprites in this order, from the back.</source>
        <translation>Dibuja los sprites en este orden, desde el fondo.</translation>
    </message>
    <message>
        <source>Let sort keys change the drawing order, which they do not in Studio.</source>
        <translation>Dejar que las claves de orden cambien el orden de dibujo, cosa que en Studio no hacen.</translation>
    </message>
    <message>
        <source>the order must name each sprite once</source>
        <translation>el orden debe nombrar cada sprite una vez</translation>
    </message>
    <message>
        <source>the sort keys of &apos;%1&apos; do not play; choose Play Sort Keys in the Draw Order panel first</source>
        <translation>las claves de orden de &apos;%1&apos; no se reproducen; elija antes Reproducir claves de orden en el panel Orden de dibujo</translation>
    </message>
    <message>
        <source>the sort of &apos;%1&apos; is locked</source>
        <translation>el orden de &apos;%1&apos; está bloqueado</translation>
    </message>
    <message>
        <source>Copied %1, with all below, its art and its keys.</source>
        <translation>Se copió %1, con todo lo de debajo, su arte y sus claves.</translation>
    </message>
    <message>
        <source>there is no limb on the clipboard</source>
        <translation>no hay ninguna extremidad en el portapapeles</translation>
    </message>
    <message>
        <source>The limb&apos;s keys are on the same frames, but %1 has another rate or length here.</source>
        <translation>Las claves de la extremidad están en los mismos cuadros, pero %1 tiene aquí otra frecuencia o duración.</translation>
    </message>
    <message>
        <source>Copy Limb</source>
        <translation>Copiar extremidad</translation>
    </message>
    <message>
        <source>Copies the selected nodes and all below them, with their art and keys.</source>
        <translation>Copia los nodos seleccionados y todo lo de debajo, con su arte y sus claves.</translation>
    </message>
    <message>
        <source>Paste Limb</source>
        <translation>Pegar extremidad</translation>
    </message>
    <message>
        <source>Hangs the copied limb on the selected joint. Its keys join the clips of the same names.</source>
        <translation>Cuelga la extremidad copiada de la articulación seleccionada. Sus claves se unen a los clips del mismo nombre.</translation>
    </message>
    <message>
        <source>the swaps and sort keys of %1 became twin sprites that take turns</source>
        <translation>las sustituciones y claves de orden de %1 pasaron a ser sprites gemelos que se turnan</translation>
    </message>
    <message>
        <source>%1 got the tint and visibility from above as their own</source>
        <translation>%1 recibieron como propios el tinte y la visibilidad de arriba</translation>
    </message>
    <message>
        <source>the swaps and sort keys that controls drive on %1 were left out</source>
        <translation>se omitieron las sustituciones y claves de orden de %1 que gobiernan controles</translation>
    </message>
    <message>
        <source>the pixel-art setting was left out, so the pictures may be drawn blurred</source>
        <translation>se omitió el ajuste de pixel art, así que las imágenes pueden verse borrosas</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has tint or visibility keys; delete them first</source>
        <translation>&apos;%1&apos; tiene claves de tinte o visibilidad; elimínelas primero</translation>
    </message>
    <message>
        <source>Set Default Picture</source>
        <translation>Fijar la imagen por defecto</translation>
    </message>
    <message>
        <source>Shows this picture wherever no key chooses another.</source>
        <translation>Muestra esta imagen donde ninguna clave elija otra.</translation>
    </message>
    <message>
        <source>Show by &amp;Default</source>
        <translation>Mostrar por &amp;defecto</translation>
    </message>
    <message>
        <source>Pass to Children</source>
        <translation>Pasar a los hijos</translation>
    </message>
    <message>
        <source>Lets a node&apos;s tint and visibility apply to all below it.</source>
        <translation>Hace que el tinte y la visibilidad de un nodo valgan para todo lo de debajo.</translation>
    </message>
    <message>
        <source>Pixel Art</source>
        <translation>Pixel art</translation>
    </message>
    <message>
        <source>Draws and exports the scene with hard pixels, and no blur.</source>
        <translation>Dibuja y exporta la escena con píxeles nítidos, sin desenfoque.</translation>
    </message>
    <message>
        <source>the picture of &apos;%1&apos; is locked</source>
        <translation>la imagen de &apos;%1&apos; está bloqueada</translation>
    </message>
    <message>
        <source>in detent %1, %2</source>
        <translation>en el retén %1, %2</translation>
    </message>
    <message>
        <source>detent %1 must start at %2, where the one before it ends</source>
        <translation>el retén %1 debe empezar en %2, donde acaba el anterior</translation>
    </message>
    <message>
        <source>%1 is %2, was %3</source>
        <translation>%1 es %2, antes %3</translation>
    </message>
    <message>
        <source>detents were added</source>
        <translation>se añadieron retenes</translation>
    </message>
    <message>
        <source>its detents were removed</source>
        <translation>se quitaron sus retenes</translation>
    </message>
    <message>
        <source>the number of detents is %1, was %2</source>
        <translation>el número de retenes es %1, antes %2</translation>
    </message>
    <message>
        <source>detent %1 starts at %2, was %3</source>
        <translation>el retén %1 empieza en %2, antes %3</translation>
    </message>
    <message>
        <source>detent %1 ends at %2, was %3</source>
        <translation>el retén %1 acaba en %2, antes %3</translation>
    </message>
    <message>
        <source>detent %1 is %2 high, was %3</source>
        <translation>el retén %1 tiene una altura de %2, antes %3</translation>
    </message>
    <message>
        <source>a mouse wheel was added</source>
        <translation>se añadió una rueda de ratón</translation>
    </message>
    <message>
        <source>the mouse wheel was removed</source>
        <translation>se quitó la rueda de ratón</translation>
    </message>
    <message>
        <source>%1 was added</source>
        <translation>se añadió %1</translation>
    </message>
    <message>
        <source>%1 was removed</source>
        <translation>se quitó %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; of %2</source>
        <translation>&apos;%1&apos; de %2</translation>
    </message>
    <message>
        <source>%1 became %2</source>
        <translation>%1 pasó a ser %2</translation>
    </message>
    <message>
        <source>a manipulator was added (%1)</source>
        <translation>se añadió un manipulador (%1)</translation>
    </message>
    <message>
        <source>it can no longer be clicked (was %1)</source>
        <translation>ya no se puede pulsar (antes %1)</translation>
    </message>
    <message>
        <source>the manipulator works the other way</source>
        <translation>el manipulador funciona al revés</translation>
    </message>
    <message>
        <source>Luminance, nits</source>
        <translation>Luminancia, nits</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Borde izquierdo</translation>
    </message>
    <message>
        <source>Bottom edge</source>
        <translation>Borde inferior</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Borde derecho</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>Borde superior</translation>
    </message>
    <message>
        <source>Metal in the normal map</source>
        <translation>Metal en el mapa de normales</translation>
    </message>
    <message>
        <source>Normal map, two channels</source>
        <translation>Mapa de normales, dos canales</translation>
    </message>
    <message>
        <source>Metal and gloss map</source>
        <translation>Mapa de metal y brillo</translation>
    </message>
    <message>
        <source>Gloss map</source>
        <translation>Mapa de brillo</translation>
    </message>
    <message>
        <source>Blend as glass</source>
        <translation>Mezclar como vidrio</translation>
    </message>
    <message>
        <source>Luminance of the lit texture</source>
        <translation>Luminancia de la textura iluminada</translation>
    </message>
    <message>
        <source>Gloss of all parts</source>
        <translation>Brillo de todas las piezas</translation>
    </message>
    <message>
        <source>Panel lit in 3D</source>
        <translation>Panel iluminado en 3D</translation>
    </message>
    <message>
        <source>Panel region</source>
        <translation>Región del panel</translation>
    </message>
    <message>
        <source>Rain scale</source>
        <translation>Escala de la lluvia</translation>
    </message>
    <message>
        <source>Thermal texture</source>
        <translation>Textura térmica</translation>
    </message>
    <message>
        <source>Thermal source</source>
        <translation>Fuente térmica</translation>
    </message>
    <message>
        <source>Seconds to defrost</source>
        <translation>Segundos para descongelar</translation>
    </message>
    <message>
        <source>Wiper texture</source>
        <translation>Textura del limpiaparabrisas</translation>
    </message>
    <message>
        <source>Wiper</source>
        <translation>Limpiaparabrisas</translation>
    </message>
    <message>
        <source>Blade&apos;s width</source>
        <translation>Ancho de la escobilla</translation>
    </message>
    <message>
        <source>Particle system</source>
        <translation>Sistema de partículas</translation>
    </message>
    <message>
        <source>Whole panel</source>
        <translation>Panel entero</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Región</translation>
    </message>
    <message>
        <source>Panel, lit only</source>
        <translation>Panel, solo iluminado</translation>
    </message>
    <message>
        <source>Buses, as bits</source>
        <translation>Buses, como bits</translation>
    </message>
    <message>
        <source>Lighting channel</source>
        <translation>Canal de iluminación</translation>
    </message>
    <message>
        <source>Follows daylight</source>
        <translation>Sigue la luz del día</translation>
    </message>
    <message>
        <source>HUD picture</source>
        <translation>Imagen del HUD</translation>
    </message>
    <message>
        <source>HUD glass</source>
        <translation>Vidrio del HUD</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Superficie</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Dura</translation>
    </message>
    <message>
        <source>Deck, open below</source>
        <translation>Cubierta, abierta por debajo</translation>
    </message>
    <message>
        <source>Draped on the ground</source>
        <translation>Adaptada al suelo</translation>
    </message>
    <message>
        <source>Old diffuse colour</source>
        <translation>Color difuso antiguo</translation>
    </message>
    <message>
        <source>Old emissive colour</source>
        <translation>Color emisivo antiguo</translation>
    </message>
    <message>
        <source>Mouse wheel step</source>
        <translation>Paso de la rueda del ratón</translation>
    </message>
    <message>
        <source>Key of the drag</source>
        <translation>Clave del arrastre</translation>
    </message>
    <message>
        <source>Detent</source>
        <translation>Retén</translation>
    </message>
    <message>
        <source>Cosine of the cone</source>
        <translation>Coseno del cono</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Rumbo</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Cabeceo</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Alabeo</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Contiene</translation>
    </message>
    <message>
        <source>Named light</source>
        <translation>Luz con nombre</translation>
    </message>
    <message>
        <source>Parameter light</source>
        <translation>Luz con parámetros</translation>
    </message>
    <message>
        <source>Spill light</source>
        <translation>Luz proyectada</translation>
    </message>
    <message>
        <source>Custom light</source>
        <translation>Luz personalizada</translation>
    </message>
    <message>
        <source>Old-style light</source>
        <translation>Luz de tipo antiguo</translation>
    </message>
    <message>
        <source>Particle emitter</source>
        <translation>Emisor de partículas</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Imán</translation>
    </message>
    <message>
        <source>Wheel of the gear</source>
        <translation>Rueda del tren</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Tren</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>Panel texture</source>
        <translation>Textura del panel</translation>
    </message>
    <message>
        <source>Hard surface</source>
        <translation>Superficie dura</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 no es un número entero</translation>
    </message>
    <message>
        <source>%1 is too small; X-Plane takes %2 or more</source>
        <translation>%1 es demasiado pequeño; X-Plane admite %2 o más</translation>
    </message>
    <message>
        <source>%1 is out of range; X-Plane takes %2 to %3</source>
        <translation>%1 está fuera de rango; X-Plane admite de %2 a %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an absolute path; X-Plane needs one from the object&apos;s folder</source>
        <translation>&apos;%1&apos; es una ruta absoluta; X-Plane necesita una desde la carpeta del objeto</translation>
    </message>
    <message>
        <source>X-Plane ends a path at a space or a &apos;#&apos;; rename &apos;%1&apos;</source>
        <translation>X-Plane corta una ruta en un espacio o un &apos;#&apos;; renombre &apos;%1&apos;</translation>
    </message>
    <message>
        <source>X-Plane cannot load &apos;%1&apos;; it takes %2</source>
        <translation>X-Plane no puede cargar &apos;%1&apos;; admite %2</translation>
    </message>
    <message>
        <source>the region is %1 by %2 pixels; each side must be a power of two</source>
        <translation>la región mide %1 por %2 píxeles; cada lado debe ser una potencia de dos</translation>
    </message>
    <message>
        <source>the start must come before the end</source>
        <translation>el inicio debe ir antes del final</translation>
    </message>
    <message>
        <source>X-Plane needs a value here</source>
        <translation>X-Plane necesita aquí un valor</translation>
    </message>
    <message>
        <source>X-Plane does not know &apos;%1&apos;; it takes %2</source>
        <translation>X-Plane no conoce &apos;%1&apos;; admite %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be one word, with no &apos;#&apos;</source>
        <translation>&apos;%1&apos; debe ser una sola palabra, sin &apos;#&apos;</translation>
    </message>
    <message>
        <source>%1 takes %2 values at most</source>
        <translation>%1 admite %2 valores como máximo</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not start with a directive&apos;s name, or with &apos;#&apos;</source>
        <translation>&apos;%1&apos; no empieza por el nombre de una directiva, ni por &apos;#&apos;</translation>
    </message>
    <message>
        <source>%1 would change the file&apos;s structure, which Keyloom writes itself</source>
        <translation>%1 cambiaría la estructura del archivo, que Keyloom escribe por sí mismo</translation>
    </message>
    <message>
        <source>%1 has a field of its own; set it there</source>
        <translation>%1 tiene su propio campo; fíjelo allí</translation>
    </message>
    <message>
        <source>%1 is about the whole object; put it among the object&apos;s lines</source>
        <translation>%1 afecta a todo el objeto; póngalo entre las líneas del objeto</translation>
    </message>
    <message>
        <source>Directive</source>
        <translation>Directiva</translation>
    </message>
    <message>
        <source>select a node first</source>
        <translation>seleccione primero un nodo</translation>
    </message>
    <message>
        <source>its node is scaled to nothing, so it cannot be moved</source>
        <translation>su nodo está escalado a nada, así que no se puede mover</translation>
    </message>
    <message>
        <source>Set Object Header</source>
        <translation>Fijar la cabecera del objeto</translation>
    </message>
    <message>
        <source>Replaces the lines of one directive in an X-Plane object&apos;s header. With no node, the object is the whole scene.</source>
        <translation>Sustituye las líneas de una directiva en la cabecera de un objeto de X-Plane. Sin nodo, el objeto es toda la escena.</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Set X-Plane Light</source>
        <translation>Fijar luz de X-Plane</translation>
    </message>
    <message>
        <source>Makes a light, or else a node, an X-Plane light, emitter or magnet. The values leave out the position.</source>
        <translation>Convierte una luz, o si no un nodo, en una luz, un emisor o un imán de X-Plane. Los valores omiten la posición.</translation>
    </message>
    <message>
        <source>Move Light</source>
        <translation>Mover luz</translation>
    </message>
    <message>
        <source>Puts a light at a place in the world, and leaves its node.</source>
        <translation>Pone una luz en un lugar del mundo, sin mover su nodo.</translation>
    </message>
    <message>
        <source>X-Plane Light</source>
        <translation>Luz de X-Plane</translation>
    </message>
    <message>
        <source>Particle Emitter</source>
        <translation>Emisor de partículas</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a line of %2</source>
        <translation>&apos;%1&apos; no es una línea de %2</translation>
    </message>
    <message>
        <source>an object can have %1 of %2 at most</source>
        <translation>un objeto puede tener %1 de %2 como máximo</translation>
    </message>
    <message>
        <source>Fixed mesh near %1, %2, %3</source>
        <translation>Malla fija cerca de %1, %2, %3</translation>
    </message>
    <message>
        <source>It shows a glow, and lights what is around it.</source>
        <translation>Muestra un resplandor, e ilumina lo que tiene alrededor.</translation>
    </message>
    <message>
        <source>It lights what is around it, and shows no glow of its own.</source>
        <translation>Ilumina lo que tiene alrededor, sin resplandor propio.</translation>
    </message>
    <message>
        <source>It shows a glow, and lights nothing.</source>
        <translation>Muestra un resplandor, y no ilumina nada.</translation>
    </message>
    <message>
        <source>It follows %1.</source>
        <translation>Sigue a %1.</translation>
    </message>
    <message>
        <source>It takes %1.</source>
        <translation>Admite %1.</translation>
    </message>
    <message>
        <source>The index says which of the aircraft&apos;s lights of this kind switches it, from 0.</source>
        <translation>El índice dice, desde 0, cuál de las luces de este tipo del avión la enciende.</translation>
    </message>
    <message>
        <source>your lights.txt has no light called &apos;%1&apos;</source>
        <translation>su lights.txt no tiene ninguna luz llamada &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes no values, so it must be a named light</source>
        <translation>&apos;%1&apos; no admite valores, así que debe ser una luz con nombre</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a parameter light with the values %2</source>
        <translation>&apos;%1&apos; debe ser una luz con parámetros, con los valores %2</translation>
    </message>
    <message>
        <source>Clicks reach the panel</source>
        <translation>Los clics llegan al panel</translation>
    </message>
    <message>
        <source>Shadow cut below</source>
        <translation>Corte de sombra bajo</translation>
    </message>
    <message>
        <source>Rain cannot escape</source>
        <translation>La lluvia no puede escapar</translation>
    </message>
    <message>
        <source>Raw lines before it</source>
        <translation>Líneas literales antes</translation>
    </message>
    <message>
        <source>Raw lines after it</source>
        <translation>Líneas literales después</translation>
    </message>
    <message>
        <source>For directives that Keyloom does not know. An attribute lasts, so reset it after the part.</source>
        <translation>Para directivas que Keyloom no conoce. Un atributo perdura, así que restablézcalo tras la pieza.</translation>
    </message>
    <message>
        <source>Detents</source>
        <translation>Retenes</translation>
    </message>
    <message>
        <source>Each stretch of the travel, and how far the lever must be lifted to enter it</source>
        <translation>Cada tramo del recorrido, y cuánto hay que levantar la palanca para entrar en él</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>Solo si</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>A rendering setting that X-Plane looks at when it loads the object</source>
        <translation>Un ajuste gráfico que X-Plane consulta al cargar el objeto</translation>
    </message>
    <message>
        <source>F flips the bend. The wheel, or Page Up and Page Down, changes the chain&apos;s length. Escape cancels.</source>
        <translation>F invierte la flexión. La rueda, o Re Pág y Av Pág, cambian la longitud de la cadena. Esc cancela.</translation>
    </message>
    <message>
        <source>Drag the key to reshape the path; with Ctrl, along one axis. Click it to go to its frame.</source>
        <translation>Arrastre la clave para cambiar la trayectoria; con Ctrl, en un solo eje. Haga clic para ir a su cuadro.</translation>
    </message>
    <message>
        <source>The clips to draw, with commas between them; the default is all.</source>
        <translation>Los clips que se dibujan, separados por comas; por defecto, todos.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Disposición</translation>
    </message>
    <message>
        <source>Trimmed and packed, which is the default, or a plain grid of equal cells.</source>
        <translation>Recortada y empaquetada, que es lo predeterminado, o una cuadrícula de celdas iguales.</translation>
    </message>
    <message>
        <source>Frame size</source>
        <translation>Tamaño de cuadro</translation>
    </message>
    <message>
        <source>The pixels on the longest side of any frame; the default in a 3D scene is 256.</source>
        <translation>Los píxeles del lado más largo de cualquier cuadro; por defecto, 256 en una escena 3D.</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Where a 3D scene is seen from: a side, an angle in degrees from the front, or eight directions.</source>
        <translation>Desde dónde se ve una escena 3D: un lado, un ángulo en grados desde el frente, u ocho direcciones.</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Elevación</translation>
    </message>
    <message>
        <source>Degrees above the horizon; the default is 30 for eight directions, and otherwise 0.</source>
        <translation>Grados sobre el horizonte; por defecto, 30 para ocho direcciones y 0 en otro caso.</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>Sombreado</translation>
    </message>
    <message>
        <source>How a 3D scene is lit; the default is plain.</source>
        <translation>Cómo se ilumina una escena 3D; por defecto, de forma simple.</translation>
    </message>
    <message>
        <source>Page size</source>
        <translation>Tamaño de página</translation>
    </message>
    <message>
        <source>The most pixels on a side of a page; the default is 4096.</source>
        <translation>El máximo de píxeles en un lado de una página; por defecto, 4096.</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>Separación</translation>
    </message>
    <message>
        <source>The clear pixels between packed frames, besides one of edge bleed round each; the default is 2.</source>
        <translation>Los píxeles vacíos entre cuadros empaquetados, además de uno de sangrado alrededor de cada uno; por defecto, 2.</translation>
    </message>
    <message>
        <source>Smooth no edges. A 2D scene has a setting of its own for this.</source>
        <translation>No suavizar ningún borde. Una escena 2D tiene su propio ajuste para esto.</translation>
    </message>
    <message>
        <source>Also a Godot SpriteFrames resource</source>
        <translation>También un recurso SpriteFrames de Godot</translation>
    </message>
    <message>
        <source>Write a .tres file for Godot 4 beside the sheet.</source>
        <translation>Escribir un archivo .tres para Godot 4 junto a la hoja.</translation>
    </message>
    <message>
        <source>Play sort keys</source>
        <translation>Reproducir claves de orden</translation>
    </message>
    <message>
        <source>Weight of the world</source>
        <translation>Peso del mundo</translation>
    </message>
    <message>
        <source>the pictures of %1 that no frame shows differ</source>
        <translation>las imágenes de %1 que ningún fotograma muestra son distintas</translation>
    </message>
    <message>
        <source>the pictures of %1 that no frame shows were left out</source>
        <translation>se omitieron las imágenes de %1 que ningún fotograma muestra</translation>
    </message>
</context>
<context>
    <name>keyloom::TrackModel</name>
    <message>
        <source>Unlock Channels</source>
        <translation>Desbloquear canales</translation>
    </message>
    <message>
        <source>Unmute Channels</source>
        <translation>Reactivar canales</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
</context>
<context>
    <name>keyloom::Transport</name>
    <message>
        <source>Transport</source>
        <translation>Reproducción</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>Re&amp;producción</translation>
    </message>
    <message>
        <source>Current frame</source>
        <translation>Fotograma actual</translation>
    </message>
    <message>
        <source>First frame of playback</source>
        <translation>Primer fotograma de la reproducción</translation>
    </message>
    <message>
        <source>Last frame of playback</source>
        <translation>Último fotograma de la reproducción</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>The clip to play and edit</source>
        <translation>El clip que reproducir y editar</translation>
    </message>
    <message>
        <source>No clip</source>
        <translation>Sin clip</translation>
    </message>
    <message>
        <source>Go to &amp;Start</source>
        <translation>Ir al &amp;inicio</translation>
    </message>
    <message>
        <source>Previous &amp;Key</source>
        <translation>&amp;Clave anterior</translation>
    </message>
    <message>
        <source>Play &amp;Backwards</source>
        <translation>Reproducir &amp;hacia atrás</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>&amp;Reproducir o pausar</translation>
    </message>
    <message>
        <source>&amp;Next Key</source>
        <translation>Clave &amp;siguiente</translation>
    </message>
    <message>
        <source>Go to &amp;End</source>
        <translation>Ir al &amp;final</translation>
    </message>
    <message>
        <source>P&amp;revious Frame</source>
        <translation>Fotograma &amp;anterior</translation>
    </message>
    <message>
        <source>Next &amp;Frame</source>
        <translation>Fotograma si&amp;guiente</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>&amp;Bucle</translation>
    </message>
    <message>
        <source>Spee&amp;d</source>
        <translation>&amp;Velocidad</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Velocidad de reproducción</translation>
    </message>
    <message>
        <source>Show &amp;Time in Seconds</source>
        <translation>Mostrar &amp;tiempo en segundos</translation>
    </message>
    <message>
        <source>Frames or seconds</source>
        <translation>Fotogramas o segundos</translation>
    </message>
    <message>
        <source>Switch between frames and seconds</source>
        <translation>Alternar entre fotogramas y segundos</translation>
    </message>
    <message>
        <source>Pre&amp;view Range</source>
        <translation>Rango de &amp;previsualización</translation>
    </message>
    <message>
        <source>&amp;Markers</source>
        <translation>&amp;Marcadores</translation>
    </message>
    <message>
        <source>&amp;Previous Marker</source>
        <translation>Marcador a&amp;nterior</translation>
    </message>
    <message>
        <source>&amp;Next Marker</source>
        <translation>Marcador &amp;siguiente</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Rango</translation>
    </message>
    <message>
        <source>s, at %1 fps</source>
        <translation>s, a %1 fps</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 fps</translation>
    </message>
    <message>
        <source>Stepped Previe&amp;w</source>
        <translation>Vista previa &amp;escalonada</translation>
    </message>
    <message>
        <source>Holds each key until the next, without changing the curves.</source>
        <translation>Mantiene cada clave hasta la siguiente, sin cambiar las curvas.</translation>
    </message>
</context>
<context>
    <name>keyloom::TryOutTool</name>
    <message>
        <source>Sends the command %1</source>
        <translation>Envía el comando %1</translation>
    </message>
    <message>
        <source>Click or drag a tinted part to work it. Shift+click turns a knob or switch the other way.</source>
        <translation>Haga clic en una pieza coloreada o arrástrela para accionarla. Mayús+clic mueve una perilla o un interruptor en sentido contrario.</translation>
    </message>
    <message>
        <source>Click areas are green, drags blue, and blockers red. Click one to select it.</source>
        <translation>Las áreas de clic son verdes; las de arrastre, azules; las de bloqueo, rojas. Haga clic en una para seleccionarla.</translation>
    </message>
</context>
<context>
    <name>keyloom::UpdateDialog</name>
    <message>
        <source>Update from %1</source>
        <translation>Actualizar desde %1</translation>
    </message>
    <message>
        <source>What the update found</source>
        <translation>Lo que encontró la actualización</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Pieza</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Qué pasó</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Qué hacer</translation>
    </message>
    <message>
        <source>&amp;Update</source>
        <translation>&amp;Actualizar</translation>
    </message>
    <message>
        <source>Follow the &amp;Source in All</source>
        <translation>Seguir la &amp;fuente en todo</translation>
    </message>
    <message>
        <source>Keep All of &amp;Mine</source>
        <translation>Conservar todo lo &amp;mío</translation>
    </message>
    <message>
        <source>Choose what to do where a row asks for it.</source>
        <translation>Elija qué hacer en las filas que lo pidan.</translation>
    </message>
    <message>
        <source>All else that you set up is kept. The update is one undo step.</source>
        <translation>Todo lo demás que configuró se conserva. La actualización se deshace en un solo paso.</translation>
    </message>
    <message>
        <source>The whole scene</source>
        <translation>Toda la escena</translation>
    </message>
    <message>
        <source>What to do about %1</source>
        <translation>Qué hacer con %1</translation>
    </message>
    <message>
        <source>Choose...</source>
        <translation>Elegir...</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Conservar lo mío</translation>
    </message>
    <message>
        <source>Take the source&apos;s</source>
        <translation>Tomar de la fuente</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Merging...</source>
        <translation>Combinando...</translation>
    </message>
    <message>
        <source>Keep it still for now</source>
        <translation>Dejarla quieta por ahora</translation>
    </message>
    <message>
        <source>Loop it on the clock</source>
        <translation>Repetirlo con el reloj</translation>
    </message>
    <message>
        <source>It is now &apos;%1&apos; (likely)</source>
        <translation>Ahora es &apos;%1&apos; (probable)</translation>
    </message>
    <message>
        <source>It is now &apos;%1&apos;</source>
        <translation>Ahora es &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Type a dataref, or choose</source>
        <translation>Escriba un dataref, o elija</translation>
    </message>
</context>
<context>
    <name>keyloom::ViewMenu</name>
    <message>
        <source>Show &amp;Grid</source>
        <translation>Mostrar &amp;cuadrícula</translation>
    </message>
    <message>
        <source>Show &amp;Bones</source>
        <translation>Mostrar &amp;huesos</translation>
    </message>
    <message>
        <source>Show &amp;Lights and Empties</source>
        <translation>Mostrar &amp;luces y vacíos</translation>
    </message>
    <message>
        <source>&amp;Night, with Lit Textures</source>
        <translation>&amp;Noche, con texturas iluminadas</translation>
    </message>
    <message>
        <source>Motion &amp;Paths</source>
        <translation>&amp;Trayectorias</translation>
    </message>
    <message>
        <source>Onion S&amp;kins</source>
        <translation>Papel ce&amp;bolla</translation>
    </message>
    <message>
        <source>Onion Skin Settings...</source>
        <translation>Ajustes de papel cebolla...</translation>
    </message>
    <message>
        <source>&amp;Wireframe</source>
        <translation>&amp;Alámbrico</translation>
    </message>
    <message>
        <source>&amp;Normals</source>
        <translation>N&amp;ormales</translation>
    </message>
    <message>
        <source>Bone Na&amp;mes</source>
        <translation>No&amp;mbres de huesos</translation>
    </message>
    <message>
        <source>Bone A&amp;xes</source>
        <translation>E&amp;jes de huesos</translation>
    </message>
    <message>
        <source>&amp;Pivots and Hinge Axes</source>
        <translation>&amp;Pivotes y ejes de bisagra</translation>
    </message>
    <message>
        <source>&amp;Rest Pose</source>
        <translation>Pose de &amp;reposo</translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translation>Encuadrar &amp;todo</translation>
    </message>
    <message>
        <source>Frame &amp;Selected</source>
        <translation>Encuadrar &amp;selección</translation>
    </message>
    <message>
        <source>Actual Si&amp;ze</source>
        <translation>Tamaño &amp;real</translation>
    </message>
    <message>
        <source>&amp;Orthographic</source>
        <translation>&amp;Ortográfica</translation>
    </message>
    <message>
        <source>Look &amp;From</source>
        <translation>Mirar &amp;desde</translation>
    </message>
    <message>
        <source>&amp;Front</source>
        <translation>&amp;Frente</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>A&amp;trás</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>&amp;Derecha</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>&amp;Izquierda</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation>&amp;Arriba</translation>
    </message>
    <message>
        <source>B&amp;ottom</source>
        <translation>A&amp;bajo</translation>
    </message>
    <message>
        <source>&amp;Back Faces in Red</source>
        <translation>Caras tra&amp;seras en rojo</translation>
    </message>
    <message>
        <source>&amp;UV Checker</source>
        <translation>Damero &amp;UV</translation>
    </message>
    <message>
        <source>W&amp;eights of the Selected Bones</source>
        <translation>P&amp;esos de los huesos seleccionados</translation>
    </message>
    <message>
        <source>&amp;Colour by Animation Context</source>
        <translation>Colorear por conte&amp;xto de animación</translation>
    </message>
    <message>
        <source>&amp;Isolate the Selection</source>
        <translation>&amp;Aislar la selección</translation>
    </message>
    <message>
        <source>Select something first.</source>
        <translation>Seleccione algo primero.</translation>
    </message>
    <message>
        <source>&amp;Hide the Selection</source>
        <translation>O&amp;cultar la selección</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>&amp;Mostrar todo</translation>
    </message>
    <message>
        <source>Onion Skins</source>
        <translation>Papel cebolla</translation>
    </message>
    <message>
        <source>&amp;Before, in green</source>
        <translation>&amp;Antes, en verde</translation>
    </message>
    <message>
        <source>&amp;After, in blue</source>
        <translation>&amp;Después, en azul</translation>
    </message>
    <message>
        <source>&amp;Frames between them</source>
        <translation>&amp;Fotogramas de separación</translation>
    </message>
    <message>
        <source>On &amp;keys only</source>
        <translation>Solo en &amp;claves</translation>
    </message>
    <message>
        <source>Overla&amp;ys</source>
        <translation>Superposi&amp;ciones</translation>
    </message>
</context>
<context>
    <name>keyloom::ViewOverlays</name>
    <message>
        <source>Weight, 0 to 1</source>
        <translation>Peso, 0 a 1</translation>
    </message>
    <message>
        <source>Rest pose: the tools change the rig, not the clip.</source>
        <translation>Pose de reposo: las herramientas cambian el rig, no el clip.</translation>
    </message>
    <message>
        <source>Posed but not keyed. Insert a key before you move the playhead.</source>
        <translation>Pose sin clave. Inserte una clave antes de mover el cursor de tiempo.</translation>
    </message>
    <message>
        <source>Every part is hidden by its controls.
In the Controls panel, change %1.</source>
        <translation>Todas las piezas están ocultas por sus controles.
En el panel Controles, cambie %1.</translation>
    </message>
    <message>
        <source>Isolated: %1</source>
        <translation>Aislado: %1</translation>
    </message>
    <message>
        <source>Hidden: %1</source>
        <translation>Oculto: %1</translation>
    </message>
    <message>
        <source>No mesh here has weights.</source>
        <translation>Aquí ninguna malla tiene pesos.</translation>
    </message>
    <message>
        <source>Select a bone to see its weights.</source>
        <translation>Seleccione un hueso para ver sus pesos.</translation>
    </message>
    <message>
        <source>Select a node to see its motion path.</source>
        <translation>Seleccione un nodo para ver su trayectoria.</translation>
    </message>
    <message>
        <source>Stepped preview</source>
        <translation>Vista previa escalonada</translation>
    </message>
</context>
<context>
    <name>keyloom::Viewport</name>
    <message>
        <source>Viewport</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>The pose was not keyed, so it is gone. Undo and then Redo bring it back.</source>
        <translation>La pose no tenía clave, así que se perdió. Deshacer y luego Rehacer la recuperan.</translation>
    </message>
    <message>
        <source>Select something first.</source>
        <translation>Seleccione algo primero.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Import pictures in the Assets panel and drag them here, or drop image files here.</source>
        <translation>Importe dibujos en el panel Recursos y arrástrelos aquí, o suelte aquí archivos de imagen.</translation>
    </message>
    <message>
        <source>Open an animated file from the File menu, or drop one here.
To start from nothing, use Add.</source>
        <translation>Abra un archivo animado desde el menú Archivo, o suelte uno aquí.
Para empezar de cero, use Añadir.</translation>
    </message>
</context>
<context>
    <name>keyloom::ViewportPanel</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Vista</translation>
    </message>
    <message>
        <source>The viewport needs OpenGL 3.3, which this system does not offer.
Curves, saving and export still work.</source>
        <translation>La vista requiere OpenGL 3.3, que este sistema no ofrece.
Aún puede usar las curvas, guardar y exportar.</translation>
    </message>
    <message>
        <source>Level of detail</source>
        <translation>Nivel de detalle</translation>
    </message>
    <message>
        <source>Detail from %1 to %2 m</source>
        <translation>Detalle de %1 a %2 m</translation>
    </message>
</context>
<context>
    <name>keyloom::WindowKeymap</name>
    <message>
        <source>Your stored keys were not used: %1.</source>
        <translation>No se usaron sus teclas guardadas: %1.</translation>
    </message>
    <message>
        <source>there is no preset named &apos;%1&apos;</source>
        <translation>no hay ningún preajuste llamado &apos;%1&apos;</translation>
    </message>
</context>
</TS>
