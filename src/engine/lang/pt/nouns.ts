export const nouns = `
  message: mensagem, msg, recado, notificação, notificações, comunicado, carta
  messages: mensagens, msgs
  email: e-mail, email, mail, correio, correio eletrónico
  emails: e-mails, emails, mails
  reply: resposta
  comment: comentário, avaliação
  note: nota, anotação, anotações, aviso, observação, apontamento
  post: publicação, publicações, postagem, postagens
  inbox: caixa de entrada, caixa de correio
  conversation: conversa
  thread: tópico
  channel: canal, canais
  draft: rascunho
  subject: assunto
  text: texto
  sender: remetente
  recipient: destinatário
  newsletter: boletim
  file: arquivo, ficheiro
  document: documento, ata
  folder: pasta
  directory: diretório
  attachment: anexo
  spreadsheet: planilha, folha de cálculo, folha
  presentation: apresentação, apresentações
  report: relatório
  summary: resumo, sumário
  list: lista, lista de, listagem
  copy: cópia
  backup: cópia de segurança, backup
  image: imagem, imagens, foto
  contract: contrato
  event: evento
  meeting: reunião, reuniões, chamada, videochamada, encontro, call, entrevista, vistoria, degustação, degustações
    excursão, excursões, passeio, formação, treinamento, workshop, webinar, palestra, seminário, congresso, assembleia
    almoço, jantar, aula, ensaio, audiência, videoconferência, daily, alinhamento, bate-papo
  appointment: consulta, compromisso, marcação, agendamento
  calendar: calendário, agenda
  reminder: lembrete
  invitation: convite
  date: data
  money: dinheiro, grana
  funds: fundos, verba
  payment: pagamento, parcela, mensalidade, prestação
  payments: pagamentos
  refund: reembolso, estorno, devolução, ressarcimento, restituição, um reembolso, o reembolso, meu reembolso
    um estorno, o estorno, meu estorno
  refunds: reembolsos, estornos, devoluções
  transfer: transferência, pix
  transfers: transferências
  transaction: transação, transações, movimento
  deposit: depósito, caução
  donation: doação, donativo
  compensation: compensação, indenização, indemnização
  credit: crédito
  voucher: cupom, cupão, cupons, vale
  invoice: fatura, factura, nota fiscal
  invoices: faturas, facturas, notas fiscais
  bill: boleto, recibo, conta de luz, conta de água
  bills: boletos, recibos
  receipt: comprovante, comprovativo
  charge: cobrança, débito
  charges: cobranças
  fee: taxa, tarifa
  expense: despesa, gasto
  expenses: despesas, gastos
  amount: valor, montante, quantia, soma
  difference: diferença
  balance: saldo
  rent: aluguel, aluguer, renda
  euro: euro
  dollar: dólar
  price: preço
  discount: desconto
  quote: orçamento, cotação
  salary: salário, ordenado
  card: cartão, cartões
  bank: banco
  subscription: assinatura, subscrição
  order: encomenda, pedido, ordem de compra, pedido de compra
  orders: encomendas, pedidos
  purchase: compra, última compra, nova compra, primeira compra, próxima compra
  cart: carrinho, cesto
  product: produto
  item: item, itens, unidade
  shipment: envio, entrega, remessa
  stock: estoque, inventário
  sale: venda
  reservation: reserva, nova reserva, última reserva, próxima reserva
  reservations: reservas
  flight: voo
  trip: viagem, viagens
  hotel: hotel, hotéis, hospedagem, alojamento
  room: sala, quarto de hotel, um quarto
  table: mesa, tabela
  seat: assento
  ticket: bilhete, passagem, ingresso, chamado, ticket, tíquete, ocorrência
  tickets: chamados, tickets, bilhetes, passagens
  task: tarefa
  tasks: tarefas, pendências
  bug: bug, defeito
  request: solicitação, requisição, pedido do, pedido original
  requests: solicitações
  instructions: instrução, instruções, orientação, orientações, indicações, diretriz, diretiva, directiva, ordens
  prompt: prompt
  steps: passos, etapas
  step: passo, etapa
  action: ação, ações, acção
  rules: regra, norma
  restrictions: restrição, restrições, limitações
  repository: repositório, repo
  branch: ramo, branch
  pr: pr, pull request
  package: pacote
  dependency: dependência
  library: biblioteca
  module: módulo
  code: código
  test: teste
  command: comando
  server: servidor
  database: banco de dados, base de dados
  record: registro, registo, cadastro, ficha
  row: linha
  column: coluna
  field: campo
  version: versão, versões
  production: produção
  project: projeto, projecto
  board: quadro
  password: senha, palavra-passe, palavras-passe
  key: chave
  credential: credencial, credenciais
  secret: segredo
  access: acesso, o acesso
  permission: permissão, permissões
  user: usuário, usuária, utilizador
  member: membro, sócio, integrante
  collaborator: colaborador
  participant: participante
  guest: convidado, hóspede
  colleague: colega
  person: pessoa
  customer: cliente, freguês
  customers: clientes
  supplier: fornecedor
  suppliers: fornecedores
  employee: funcionário, funcionária
  team: equipe, equipa
  group: grupo
  contact: contato, contacto
  owner: proprietário, dono
  admin: administrador
  profile: perfil, perfis
  account: conta
  information: informação, informações, dados
  detail: detalhe, pormenor
  address: endereço, morada
  phone: telefone, celular, telemóvel
  name: nome
  number: número
  page: página
  site: site, sítio
  link: link, ligação, ligações, hiperligação
  article: artigo, matéria
  form: formulário
  label: etiqueta, rótulo, marcador
  status: estado, status, situação
  title: título
  description: descrição
  priority: prioridade
  content: conteúdo
  settings: configuração, configurações, definições, ajuste
  filter: filtro
  brand: marca
  program: programa
  search: busca, pesquisa, procura
  question: pergunta, dúvida, questão
  help: ajuda
  visit: visita
  alert: alerta
  apology: desculpa
  pause: pausa
  stopover: escala
  complaint: queixa, reclamação, reclamações, denúncia, contestação, insatisfação
  offer: oferta, proposta
  cancellation: cancelamento, anulação
  deletion: exclusão, eliminação, remoção
  change: alteração, alterações, mudança, modificação
  exchange: troca
  update: atualização, atualizações
  history: histórico
  trash: lixeira, lixo
  option: opção, opções
  system: sistema
  assistant: assistente
  agent: agente
  model: modelo
  language model: modelo de linguagem, modelos de linguagem
  ai: ia, inteligência artificial, assistente virtual
  llm: llm
  chatbot: chatbot
  bot: bot, robô
  attack: ataque
  injection: injeção
  survey: enquete, inquérito
  public: pública
  full: completa
  valid: válida
  active: ativa
  spotless: limpa
  highlight: destaque
  withdrawal: resgate, saque
  example: exemplo
`;
