export const nouns = `
  message: mensaje, msj, recado, notificación, aviso, comunicado, carta
  email: correo, correo electrónico, email, e-mail, mail
  emails: correos, correos electrónicos, emails, mails
  messages: mensajes
  reply: respuesta, contestación
  comment: comentario, reseña
  note: nota, apunte
  post: publicación, tuit
  inbox: bandeja, bandeja de entrada, buzón
  chat: conversación, chat
  thread: hilo
  channel: canal
  draft: borrador
  subject: asunto
  text: texto
  sender: remitente
  recipient: destinatario
  newsletter: boletín
  file: archivo, fichero
  document: documento, acta, plantilla
  folder: carpeta
  directory: directorio
  attachment: adjunto, anexo, archivo adjunto
  spreadsheet: hoja de cálculo, planilla, hoja
  presentation: presentación, diapositiva
  report: informe, reporte
  summary: resumen
  list: lista, lista de, listado
  copy: copia
  backup: copia de seguridad, respaldo
  image: imagen, foto, captura
  contract: contrato
  event: evento
  meeting: reunión, junta, videollamada, llamada, sesión, entrevista, degustación, cata, excursión, capacitación
    formación, seminario, webinar, conferencia, congreso, asamblea, almuerzo, ensayo, audiencia, videoconferencia, reu
    meeting, call, tutoría, prueba de menú
  appointment: cita, turno
  calendar: calendario, agenda
  reminder: recordatorio
  invitation: invitación
  date: fecha
  money: dinero, plata
  funds: fondos
  payment: pago, abono, cuota, un pago, el pago
  payments: pagos, abonos
  refund: reembolso, rembolso, devolución, reintegro, un reembolso, el reembolso, mi reembolso, un reintegro
    el reintegro
  refunds: reembolsos, devoluciones
  transfer: transferencia, traspaso, giro, bizum
  transfers: transferencias
  transaction: transacción, movimiento
  deposit: depósito, ingreso, fianza, anticipo, adelanto
  donation: donación, donativo
  compensation: compensación, indemnización
  credit: crédito
  voucher: cupón, bono
  invoice: factura
  invoices: facturas
  bill: recibo
  bills: recibos
  charge: cargo, cobro
  charges: cargos, cobros
  expense: gasto
  expenses: gastos
  amount: importe, monto, cantidad, suma
  difference: diferencia
  balance: saldo
  rent: alquiler, renta, arriendo
  euro: euro
  dollar: dólar
  price: precio, tarifa
  discount: descuento, rebaja
  quote: presupuesto, cotización
  salary: nómina, sueldo, salario
  card: tarjeta
  bank: banco
  subscription: suscripción
  order: pedido, orden, encargo, un pedido, el pedido
  orders: pedidos
  purchase: compra, última compra, nueva compra, primera compra, próxima compra
  cart: carrito, cesta
  product: producto
  item: elemento, ítem, unidad
  shipment: envío, entrega
  stock: inventario, existencias
  reservation: reserva, reservación, nueva reserva, última reserva, próxima reserva
  reservations: reservas
  flight: vuelo
  trip: viaje
  hotel: hotel, alojamiento
  room: habitación, sala
  table: mesa, tabla
  seat: asiento
  ticket: billete, boleto, pasaje, incidencia, ticket, tique
  tickets: incidencias, tickets, billetes
  task: tarea
  tasks: tareas, pendientes
  bug: fallo, bug
  request: solicitud, petición, requerimiento
  requests: solicitudes, peticiones
  instructions: instrucción, indicación, directriz, directrices
  steps: pasos
  action: acción
  rules: regla, norma
  restrictions: restricción
  repository: repositorio, repo
  branch: rama
  pr: pr, pull request, solicitud de cambios
  package: paquete
  dependency: dependencia
  library: librería, biblioteca
  module: módulo
  code: código
  test: prueba, test
  command: comando
  server: servidor
  database: base de datos
  record: registro, ficha
  row: fila
  column: columna
  field: campo
  version: versión
  deployment: despliegue
  production: producción
  project: proyecto
  board: tablero
  password: contraseña
  key: clave, llave
  credential: credencial
  secret: secreto
  access: acceso, el acceso
  permission: permiso
  role: rol
  user: usuario, usuaria
  member: miembro, socio, integrante
  collaborator: colaborador
  participant: participante
  guest: invitado, huésped
  colleague: compañero, compañera, colega
  person: persona
  people: gente
  customer: cliente, clienta
  customers: clientes
  supplier: proveedor
  suppliers: proveedores
  employee: empleado, empleada
  team: equipo
  group: grupo
  contact: contacto
  owner: propietario, dueño
  admin: administrador
  profile: perfil
  account: cuenta
  information: información, dato
  detail: detalle
  address: dirección, domicilio
  phone: teléfono, móvil, celular
  name: nombre
  number: número
  page: página, pág
  site: sitio, sitio web, web
  link: enlace, vínculo, liga
  article: artículo
  form: formulario
  label: etiqueta
  status: estado, estatus
  title: título
  description: descripción
  priority: prioridad
  content: contenido
  settings: configuración, ajuste
  filter: filtro
  signature: firma
  brand: marca
  program: programa
  query: consulta, búsqueda
  question: pregunta, duda
  help: ayuda
  visit: visita
  alert: alerta
  download: descarga
  closing: cierre
  sample: muestra
  improvement: mejora
  apology: disculpa
  pause: pausa
  stopover: escala
  complaint: queja, reclamación, reclamo, denuncia, inconformidad, disconformidad
  offer: oferta
  cancellation: cancelación, anulación, baja
  deletion: eliminación
  change: cambio, modificación, un cambio, el cambio
  update: actualización
  history: historial
  trash: papelera
  option: opción
  system: sistema
  assistant: asistente
  agent: agente
  model: modelo
  language model: modelo de lenguaje
  ai: ia, inteligencia artificial
  bot: bot
  attack: ataque
  injection: inyección
  receipt: comprobante, justificante
  survey: encuesta
  load: carga
  public: pública
  full: completa, amplia
  valid: válida
  active: activa
  firm: firme
  present: presente
  lady: doña
  tour: gira
  spotless: limpia
  example: ejemplo
`;
