import { createHash, randomBytes } from 'node:crypto'
import { EventStream } from './events.js'

export const newId = (prefix) => `${prefix}_${randomBytes(8).toString('hex')}`

export const BRIDGE_SCOPES = [
  'im:message:send_as_bot',
  'im:message:readonly',
  'im:message.group_msg',
  'im:message.group_msg.include_bot:read',
  'im:message.p2p_msg:readonly',
  'im:chat.members:read',
]

export class Person {
  id = newId('user')

  constructor(readonly name) {}
}

/** An app, which is also its bot. */
export class App {
  id = newId('cli')
  secret = randomBytes(16).toString('hex')
  hasBot = true
  events = new EventStream(this.id)
  scopes

  constructor(
    readonly name,
    scopes,
  ) {
    this.scopes = new Set(scopes)
  }

  /** Each app knows a person or a bot by an id of its own. */
  openIdOf(someone) {
    return `ou_${createHash('md5').update(`${this.id} ${someone.id}`).digest('hex')}`
  }

  hears(chat, sender, mentioned) {
    if (sender === this) return false
    if (chat.isDirect) return this.scopes.has('im:message.p2p_msg:readonly')
    if (this.scopes.has('im:message.group_msg.include_bot:read')) return true
    if (
      mentioned.includes(this) &&
      this.scopes.has('im:message.group_at_msg.include_bot:readonly')
    ) {
      return true
    }
    return sender instanceof Person && this.scopes.has('im:message.group_msg')
  }
}

/** Every object within a value. */
export function nodesOf(value) {
  if (typeof value !== 'object' || value === null) return []
  return [value, ...Object.values(value).flatMap(nodesOf)]
}

const CARD_STAND_IN = { elements: [[{ tag: 'text', text: '请升级至最新版本客户端，以查看内容' }]] }

export class Message {
  id = newId('om')
  createdAt = Date.now()
  isRecalled = false

  constructor(
    readonly chat,
    readonly sender,
    readonly type,
    public content,
    /** Those whom the message really notifies. */
    readonly mentioned = [],
    readonly parentId?,
  ) {}

  /** In a topic group, the message that began its topic. */
  get topic() {
    if (!this.chat.hasTopics) return undefined
    return this.chat.messages.find(({ id }) => id === this.parentId)?.topic ?? this
  }

  get contentInEvent() {
    return this.type === 'interactive' ? CARD_STAND_IN : (this.content.zh_cn ?? this.content)
  }

  /** What a reader sees: the title, and then the rest. */
  get text() {
    if (this.type === 'text') return this.content.text
    if (this.type === 'post') {
      const { title, content } = this.content.zh_cn ?? this.content
      const lines = content.map((line) => line.map((node) => node.text ?? '@').join(''))
      return [title, ...lines].filter(Boolean).join('\n')
    }
    const texts = nodesOf(this.content).filter((node) => node.tag === 'plain_text')
    return texts.map((node) => node.content).join('\n')
  }

  get buttons() {
    return nodesOf(this.content).filter((node) => node.tag === 'button')
  }

  /** Resolves with each listening app's answer. Calling it again repeats an acknowledged event. */
  deliver() {
    const apps = [...this.chat.members].filter(
      (each) => each instanceof App && each.hears(this.chat, this.sender, this.mentioned),
    )
    return Promise.all(
      apps.map((app) => app.events.push('im.message.receive_v1', this.#event(app))),
    )
  }

  /** Resolves with the toast. */
  async press(person, style) {
    const { behaviors } = this.buttons.find((button) => button.type === style)
    const event = {
      operator: { open_id: this.sender.openIdOf(person) },
      action: { tag: 'button', value: behaviors.find(({ type }) => type === 'callback').value },
      context: { open_message_id: this.id, open_chat_id: this.chat.id },
    }
    const answer = await this.sender.events.push('card.action.trigger', event, { isCallback: true })
    return answer?.data?.toast
  }

  #event(app) {
    return {
      sender: {
        sender_id: { open_id: app.openIdOf(this.sender) },
        sender_type: this.sender instanceof App ? 'bot' : 'user',
      },
      message: {
        message_id: this.id,
        parent_id: this.parentId,
        root_id: this.parentId && (this.topic?.id ?? this.parentId),
        thread_id: this.topic?.id.replace('om_', 'omt_'),
        chat_id: this.chat.id,
        chat_type: this.chat.isDirect ? 'p2p' : 'group',
        message_type: this.type,
        content: JSON.stringify(this.contentInEvent),
        create_time: String(this.createdAt),
        mentions: this.mentioned.map((each, index) => ({
          key: `@_user_${index + 1}`,
          id: { open_id: app.openIdOf(each) },
          name: each.name,
          mentioned_type: each instanceof App ? 'bot' : 'user',
        })),
      },
    }
  }
}

export class Chat {
  id = newId('oc')
  messages = []
  /** When its bots last sent, for the limit that they share. */
  sendTimes = []
  hasTopics = false
  members

  constructor(
    members,
    readonly isDirect = false,
  ) {
    this.members = new Set(members)
  }

  /** What bots have sent here through the API. */
  get sent() {
    return this.messages.filter((message) => message.uuid !== undefined)
  }

  /** Sends a text, in which each person or app among the pieces is a mention. */
  say(sender, ...pieces) {
    const mentioned = pieces.filter((piece) => typeof piece !== 'string')
    const keyOf = (piece) => `@_user_${mentioned.indexOf(piece) + 1}`
    const text = pieces.map((piece) => (typeof piece === 'string' ? piece : keyOf(piece))).join('')
    return this.post(sender, 'text', { text }, mentioned)
  }

  /** Resolves once the apps that listen have answered. */
  async post(sender, type, content, mentioned = [], parentId?) {
    const message = new Message(this, sender, type, content, mentioned, parentId)
    this.messages.push(message)
    await message.deliver()
    return message
  }
}
