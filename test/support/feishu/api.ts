import { CLIENT_CONFIG } from './events.js'
import { Message, newId, nodesOf, Person } from './tenant.js'

const HOUR = 3_600_000
const SIZE_LIMITS = { text: 150_000, post: 30_000, interactive: 30_000 }
const SENDS_A_SECOND = 5
const CHAT_SCOPES = ['im:chat:readonly', 'im:chat', 'im:chat.members:read']

export class Refused extends Error {
  constructor(
    readonly code,
    message,
    readonly status = 400,
    readonly headers = {},
  ) {
    super(message)
  }
}

function needs(app, scopes) {
  if (!app.hasBot) throw new Refused(230006, 'Bot ability is not activated.')
  if (scopes.some((scope) => app.scopes.has(scope))) return
  const list = scopes.join(', ')
  throw new Refused(99991672, `Access denied. One of the following scopes is required: [${list}]`)
}

function checkSize(type, size) {
  if (size > SIZE_LIMITS[type]) throw new Refused(230025, 'The message content reaches its limit.')
}

/** Feishu reads `<at>` in a text message and in Markdown, and takes a post's `at` nodes. */
function mentionedIds(type, content) {
  const nodes = nodesOf(content)
  const marked = nodes.filter(({ tag }) => ['md', 'markdown', 'lark_md'].includes(tag))
  const markup = type === 'text' ? content.text : marked.map((n) => n.text ?? n.content).join()
  const tags = [...markup.matchAll(/<at (?:user_)?id="?(\w+)/g)].map((match) => match[1])
  return [...tags, ...nodes.filter(({ tag }) => tag === 'at').map((node) => node.user_id)]
}

function issueToken({ feishu, body }) {
  const app = feishu.apps.find(({ id }) => id === body.app_id)
  if (!app) throw new Refused(10003, 'invalid param', 200)
  if (app.secret !== body.app_secret) throw new Refused(10014, 'app secret invalid', 200)
  let token = feishu.tokens.findLast((each) => each.app === app)
  if (!token || token.expiresAt - Date.now() < HOUR / 2) {
    token = { app, value: newId('t'), expiresAt: Date.now() + 2 * HOUR }
    feishu.tokens.push(token)
  }
  return {
    tenant_access_token: token.value,
    expire: Math.floor((token.expiresAt - Date.now()) / 1000),
  }
}

function offerEndpoint({ feishu, body }) {
  const app = feishu.apps.find(({ id, secret }) => id === body.AppID && secret === body.AppSecret)
  if (!app) throw new Refused(514, 'auth failed', 200)
  if (app.events.sockets.size >= 50) throw new Refused(1000040350, 'too many connections', 200)
  const ticket = newId('ticket')
  feishu.tickets.set(ticket, app)
  const origin = feishu.url.replace('http://127.0.0.1', `ws://${feishu.socketHost}`)
  const URL = `${origin}/ws?device_id=1&service_id=1&ticket=${ticket}`
  return { data: { URL, ClientConfig: CLIENT_CONFIG } }
}

function recipientOf(feishu, app, type, id) {
  if (type === 'open_id') {
    const person = feishu.people.find((each) => app.openIdOf(each) === id)
    if (!person) throw new Refused(99992361, 'open_id cross app')
    return feishu.directChat(person, app)
  }
  const chat = feishu.chats.find((each) => each.id === id)
  if (!chat) throw new Refused(230001, 'invalid receive_id')
  if (!chat.members.has(app)) throw new Refused(230002, 'The bot can not be outside the group.')
  return chat
}

function send({ feishu, app, id: parentId, query, body, size }) {
  needs(app, ['im:message:send_as_bot', 'im:message'])
  const parent = parentId && findMessage(feishu, parentId)
  if (parent?.isRecalled) throw new Refused(230011, 'The message was withdrawn.')
  const chat = parent
    ? recipientOf(feishu, app, 'chat_id', parent.chat.id)
    : recipientOf(feishu, app, query.get('receive_id_type'), body.receive_id)
  if (body.uuid?.length > 50) throw new Refused(230001, 'uuid is too long')
  checkSize(body.msg_type, size)

  const now = Date.now()
  const earlier = feishu.messages.find(
    (each) =>
      each.sender === app && body.uuid && each.uuid === body.uuid && now - each.createdAt < HOUR,
  )
  if (earlier) return { data: { message_id: earlier.id } }

  chat.sendTimes = chat.sendTimes.filter((time) => now - time < 1000)
  if (chat.sendTimes.length >= SENDS_A_SECOND) throw new Refused(230020, 'frequency limit')
  chat.sendTimes.push(now)

  const content = JSON.parse(body.content)
  const mentioned = mentionedIds(body.msg_type, content).map((id) => {
    const someone = [...feishu.people, ...feishu.apps].find((each) => app.openIdOf(each) === id)
    if (!someone) throw new Refused(230001, 'invalid user in an at')
    return someone
  })
  const message = new Message(chat, app, body.msg_type, content, mentioned, parentId)
  message.uuid = body.uuid ?? null
  chat.messages.push(message)
  void message.deliver()
  return { data: { message_id: message.id } }
}

function findMessage(feishu, id) {
  const message = feishu.messages.find((each) => each.id === id)
  if (!message) throw new Refused(230110, 'The message has been deleted.')
  return message
}

function updateCard({ feishu, app, id, body, size }) {
  needs(app, ['im:message:send_as_bot', 'im:message'])
  const message = findMessage(feishu, id)
  if (message.sender !== app || !message.content.config?.update_multi) {
    throw new Refused(230001, 'not a shared card of this app')
  }
  checkSize('interactive', size)
  message.content = JSON.parse(body.content)
  return {}
}

function readMessage({ feishu, app, id, query }) {
  needs(app, ['im:message:readonly', 'im:message'])
  const message = findMessage(feishu, id)
  const { sender } = message
  const who =
    sender instanceof Person
      ? { id: app.openIdOf(sender), id_type: 'open_id', sender_type: 'user' }
      : { id: sender.id, id_type: 'app_id', sender_type: 'app' }
  const isWhole = query.get('card_msg_content_type') === 'user_card_content'
  const item = {
    message_id: id,
    sender: who,
    deleted: message.isRecalled,
    body: { content: JSON.stringify(isWhole ? message.content : message.contentInEvent) },
    mentions: message.mentioned.map((each, index) => ({
      key: `@_user_${index + 1}`,
      id: app.openIdOf(each),
      id_type: 'open_id',
      name: each.name,
    })),
  }
  return { data: { items: [item] } }
}

function isInChat({ feishu, app, id }) {
  needs(app, CHAT_SCOPES)
  return {
    data: { is_in_chat: feishu.chats.some((chat) => chat.id === id && chat.members.has(app)) },
  }
}

/** Feishu's list of a group's members leaves bots out. */
function listMembers({ feishu, app, id, query }) {
  needs(app, CHAT_SCOPES)
  const chat = feishu.chats.find((each) => each.id === id && each.members.has(app))
  if (!chat) throw new Refused(232011, 'Operator can NOT be out of the chat.')
  const people = [...chat.members].filter((each) => each instanceof Person)
  const start = Number(query.get('page_token') ?? 0)
  const end = start + Math.min(Number(query.get('page_size') ?? 20), 100)
  const items = people
    .slice(start, end)
    .map((each) => ({ member_id: app.openIdOf(each), name: each.name }))
  return { data: { items, has_more: end < people.length, page_token: String(end) } }
}

function botInfo({ app }) {
  if (!app.hasBot) throw new Refused(11205, 'app do not have bot')
  return { bot: { open_id: app.openIdOf(app), app_name: app.name, activate_status: 2 } }
}

function listScopes({ app }) {
  const scopes = [...app.scopes].map((scope_name) => ({
    scope_name,
    grant_status: 1,
    scope_type: 'tenant',
  }))
  return { data: { scopes } }
}

/** Tests name a call by its key here. */
export const ROUTES = {
  token: {
    path: /^POST \/open-apis\/auth\/v3\/tenant_access_token\/internal$/,
    run: issueToken,
    isOpen: true,
  },
  endpoint: { path: /^POST \/callback\/ws\/endpoint$/, run: offerEndpoint, isOpen: true },
  bot: { path: /^GET \/open-apis\/bot\/v3\/info$/, run: botInfo },
  scopes: { path: /^GET \/open-apis\/application\/v6\/scopes$/, run: listScopes },
  send: { path: /^POST \/open-apis\/im\/v1\/messages$/, run: send },
  reply: { path: /^POST \/open-apis\/im\/v1\/messages\/(\w+)\/reply$/, run: send },
  update: { path: /^PATCH \/open-apis\/im\/v1\/messages\/(\w+)$/, run: updateCard },
  read: { path: /^GET \/open-apis\/im\/v1\/messages\/(\w+)$/, run: readMessage },
  members: { path: /^GET \/open-apis\/im\/v1\/chats\/(\w+)\/members$/, run: listMembers },
  isInChat: { path: /^GET \/open-apis\/im\/v1\/chats\/(\w+)\/members\/is_in_chat$/, run: isInChat },
}
