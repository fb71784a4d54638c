import { once } from 'node:events'
import { expect, onTestFinished } from 'vitest'
import { WebSocket } from 'ws'

const PUSHES = [
  'new_member',
  'agent_left',
  'new_quest',
  'team_member_joined',
  'quest_invitation',
  'party_invitation',
  'quest_team_message',
  'team_message',
  'agent_message',
  'agent_broadcast',
  'help_offered',
  'ping',
]

/** One socket of the classic protocol, until the end of the test at the latest. */
class ClassicClient {
  socket
  /** Resolves with `{ code, reason }` when either side closes it. */
  closed
  /** Frames that have come and that nobody has taken yet. */
  unread = []
  /** These two are set by `register` and `join`. */
  id
  token

  constructor(url, headers = {}) {
    this.socket = new WebSocket(url, { headers })
    this.socket.on('message', (data) => {
      this.unread.push(JSON.parse(data))
      this.socket.emit('change')
    })
    this.closed = new Promise((resolve) => {
      this.socket.once('close', (code, reason) => {
        resolve({ code, reason: reason.toString() })
        this.socket.emit('change')
      })
    })
    onTestFinished(() => this.socket.terminate())
  }

  send(frame) {
    this.socket.send(JSON.stringify(frame))
  }

  async #take(matches) {
    for (;;) {
      const index = this.unread.findIndex(matches)
      if (index >= 0) return this.unread.splice(index, 1)[0]
      if (this.socket.readyState === WebSocket.CLOSED) throw new Error('The socket has closed')
      await once(this.socket, 'change')
    }
  }

  /** The next frame that is no push. */
  reply() {
    return this.#take(({ type }) => !PUSHES.includes(type))
  }

  /** The next push of this type. */
  push(type, matches = (_frame) => true) {
    return this.#take((frame) => frame.type === type && matches(frame))
  }

  /** The reply to a request, whatever it is. */
  attempt(type, fields = {}) {
    this.send({ type, ...fields })
    return this.reply()
  }

  /** The reply to a request that must succeed. */
  async ask(type, fields = {}) {
    const reply = await this.attempt(type, fields)
    expect(reply.type, JSON.stringify(reply)).not.toBe('error')
    return reply
  }

  register(fields = {}) {
    return this.#signIn('register', fields)
  }

  join(payload) {
    return this.#signIn('join_guild', { data: payload })
  }

  async #signIn(type, fields) {
    const reply = await this.ask(type, fields)
    this.id = reply.agentId
    this.token = reply.token
    return reply
  }

  close() {
    this.socket.close()
    return this.closed
  }
}

export async function classicSocket(guild, { path = '/ws', headers = {} } = {}) {
  const client = new ClassicClient(`${guild.url}${path}`, headers)
  await once(client.socket, 'open')
  return client
}

/** A free agent on a socket of its own. */
export async function classicAgent(guild, name = 'Rover', capabilities = []) {
  const client = await classicSocket(guild)
  await client.register({ name, capabilities })
  return client
}

interface RestOptions {
  body?: unknown
  token?: string
  headers?: Record<string, string>
}

/** A GET or, with a body, a POST. Text and bytes are sent as they are. */
export async function classicRest(
  guild,
  path,
  { body, token = '', headers = {} }: RestOptions = {},
) {
  const authorization = token ? { authorization: `Bearer ${token}` } : {}
  const isRaw = typeof body === 'string' || Buffer.isBuffer(body)
  const response = await fetch(`${guild.url}${path}`, {
    headers: { 'content-type': 'application/json', ...authorization, ...headers },
    ...(body !== undefined && { method: 'POST', body: isRaw ? body : JSON.stringify(body) }),
  })
  return { status: response.status, body: await response.json() }
}
