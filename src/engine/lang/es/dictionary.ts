import { wordList } from "../../text/words.ts";

const WORDS = `a abajo abierto aca actual acuerdo ademas adjunto agua ahi ahora algo alguien algun alguna alguno alli alto
  amable amiga amigo ano ante anterior antes antiguo aqui arriba asi asistente asunto atencion atentamente aun aunque
  automatico aviso ayer ayuda bajo banco barato bastante bien bienvenido buen buena bueno cada calidad calle cama cambio
  cantidad cargo caro casa casi caso cena centro cerca cerrado cierto cinco cita ciudad claro cliente coche codigo comida
  completo compania comodo con conmigo contacto contenido contra contrato copia correcto cosa coste cual cualquier cuando
  cuatro dato de debe deben deberia decir del demasiado dentro desde despues descuento detalle dia dice dicho diez
  disponible domingo donde dos durante e el ella ello empresa en entonces entre entrega envio equipo era eres error es esa
  ese eso espero esta estaba estado estamos estan estancia estar este estimada estimado esto estoy euro excelente facil
  falta familia fecha fin final forma fue fuera fueron funciona general gente gracias gran grande grupo gusta gustaria ha
  haber habia hace hacia han has hasta hay he hecho hemos hijo hola hora hotel hoy igual importante informe ir jefe jueves
  junto la lado largo le lejos libre limpia limpio lista listo llamada llega llegar llego lo luego lugar lunes madre mal
  manana manera martes mas mayor me media medio mejor menos mes mi mientras miercoles minuto mio misma mismo modo momento
  mucha mucho muy nada nadie necesario necesita ni ningun ninguna no noche nombre nos nosotros nota nuestra nuestro nueva
  nueve nuevo numero nunca o ocho oferta oficina opcion otra otro padre pais paquete para parece parte pasado paso
  pendiente pequeno perfecto pero persona personal plan plazo poco podemos poder por porque posible precio pregunta primer
  primera primero problema proceso pronto propio proveedor proxima proximo proyecto prueba puede pueden puedo pues punto que
  queda queremos quien quiere rapido razon realmente recibido recibo resultado sabado saber sala saludo se sea seguir segun
  segunda segundo seguridad seguro seis semana senor senora ser sera servicio si sido siempre siendo siete sigue siguiente
  sin sistema sobre solo somos son soy su tal tambien tampoco tan tanto tarde tarjeta te telefono tema tenemos tener tengo
  ti tiempo tienda tiene tienen tipo toda todavia todo total trabajo tras tres tu ultima ultimo un una unico uno urgente
  usted util va vacaciones valor vamos van varias varios venta ver verdad veces vez viernes voy y ya yo zona`;

export function dictionary(): string[][] {
  return wordList(WORDS).map((word) => {
    // Gender, number and person mostly change the last vowel alone.
    const root = word.length > 4 ? word.replace(/[aeo]$/, "") : word;
    return root === word
      ? [word, `${word}s`, `${word}es`]
      : ["a", "e", "o", "as", "es", "os"].map((ending) => root + ending);
  });
}
