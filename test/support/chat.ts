import { afterAll, beforeAll } from 'vitest'
import { startBridge } from '../../src/gateways/chat/bridge.js'
import { TestGuild } from './guild.js'
import { until } from './talk.js'

/** A message or a card as one text, with each mention as <@openId>. */
export function textOf(content) {
  if (content.card) return [content.card.title, ...content.card.lines].join('\n')
  return content.parts.map((part) => part.text ?? `<@${part.mention.openId}>`).join('')
}

/** A chat platform in memory. Several servers may share one. */
export class MemoryChat {
  name = 'Memory'
  appId = 'app_memory'
  pause = 0
  /** What it took, each key once: `{ messageId, key, to, content, as, text, updates }`. */
  sent = []
  /** Every call of `send`, refused and repeated ones included. */
  attempts = []
  /** The handles of the agents that have an app of their own. */
  ownApps = new Set()
  /** People's names, by their openId. */
  names = new Map()
  /** The most characters of one message. */
  longest = Infinity
  /** Runs before each `send`. It may wait, or throw a ChatFailure. */
  beforeSend: (sending) => unknown = () => {}
  listeners = []

  listen(listener) {
    this.listeners.push(listener)
    return async () => {
      this.listeners = this.listeners.filter((each) => each !== listener)
    }
  }

  hasOwnApp(handle) {
    return this.ownApps.has(handle)
  }

  async nameOf(_chatId, openId) {
    return this.names.get(openId) ?? null
  }

  split(content) {
    if (content.card || textOf(content).length <= this.longest) return [content]
    const cut = new RegExp(`[^]{1,${this.longest}}`, 'g')
    const parts = content.parts.flatMap((part) =>
      part.text ? part.text.match(cut).map((text) => ({ text })) : [part],
    )
    return parts.map((part) => ({ heading: content.heading, parts: [part] }))
  }

  async send(sending) {
    this.attempts.push(sending)
    await this.beforeSend(sending)
    const known = this.sent.find((each) => each.key === sending.key)
    if (known) return known.messageId
    const messageId = `sent_${this.sent.length + 1}`
    this.sent.push({ ...sending, messageId, text: textOf(sending.content), updates: 0 })
    return messageId
  }

  async updateCard(messageId, card) {
    const message = this.sent.find((each) => each.messageId === messageId)
    const content = { card }
    Object.assign(message, { content, text: textOf(content), updates: message.updates + 1 })
  }

  /** Delivers a message to a server, as the platform would. */
  hear(message) {
    return this.listeners.at(-1).hear(message)
  }

  press(press) {
    return this.listeners.at(-1).press(press)
  }

  /** What went to a group's chatId or a person's openId. */
  sentTo(id) {
    return this.sent.filter(({ to }) => (to.chatId ?? to.openId) === id)
  }

  /** Waits for the first message to that group or person whose text has these words. */
  awaitText(id, words) {
    return until(() => this.sentTo(id).find(({ text }) => text.includes(words)))
  }
}

/** A guild on a chat in memory, not yet started. */
export function chatGuild({ env = {}, chat = new MemoryChat() } = {}) {
  const guild = new TestGuild(env)
  guild.moreGateways = [(host) => startBridge(host, chat)]
  return { guild, chat }
}

/** A guild on a chat in memory, for the tests of the enclosing file or `describe`. */
export function useChatGuild(options = {}) {
  const { guild, chat } = chatGuild(options)
  beforeAll(async () => {
    await guild.start()
  })
  afterAll(() => guild.close())
  return { guild, chat }
}
