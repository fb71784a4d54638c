import { once } from 'node:events'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { WebSocketServer } from 'ws'
import { until } from '../talk.js'
import { Refused, ROUTES } from './api.js'
import { App, BRIDGE_SCOPES, Chat, Person } from './tenant.js'

/** A Feishu tenant on loopback, with the bridge's app in it. */
export class MockFeishu {
  url
  apps = []
  people = []
  chats = []
  tokens = []
  tickets = new Map()
  /** `{ name, app, status, code }` for each call that was answered. */
  calls = []
  /** While true, every connection is cut. */
  isDown = false
  refusesHandshakes = false
  /** The name under which it offers the long connection. */
  socketHost = '127.0.0.1'
  bridge = this.app('Guild', BRIDGE_SCOPES)
  #mishaps = []
  #server = createServer((request, response) => void this.#serve(request, response))
  #sockets = new WebSocketServer({ noServer: true })

  async start() {
    this.#server.on('upgrade', (request, socket, head) => {
      const app = this.tickets.get(new URL(request.url, this.url).searchParams.get('ticket'))
      if (!app || this.isDown || this.refusesHandshakes) return socket.destroy()
      this.#sockets.handleUpgrade(request, socket, head, (opened) => app.events.accept(opened))
    })
    await once(this.#server.listen(0, '127.0.0.1'), 'listening')
    this.url = `http://127.0.0.1:${this.#server.address().port}`
    return this
  }

  async stop() {
    for (const app of this.apps) app.events.drop()
    this.#server.close().closeAllConnections()
    await once(this.#server, 'close')
  }

  /** A guild's settings. `agents` maps handles to their own apps. */
  env(agents = {}) {
    const entries = Object.entries(agents).map(
      ([handle, app]) => `${handle}=${app.id}:${app.secret}`,
    )
    return {
      GUILD_FEISHU_DOMAIN: this.url,
      GUILD_FEISHU_APP_ID: this.bridge.id,
      GUILD_FEISHU_APP_SECRET: this.bridge.secret,
      GUILD_FEISHU_AGENT_APPS: entries.join(','),
    }
  }

  app(name, scopes = ['im:message:send_as_bot']) {
    this.apps.push(new App(name, scopes))
    return this.apps.at(-1)
  }

  person(name) {
    this.people.push(new Person(name))
    return this.people.at(-1)
  }

  /** A group with the bridge's bot in it. */
  group(...members) {
    this.chats.push(new Chat([this.bridge, ...members]))
    return this.chats.at(-1)
  }

  directChat(person, app = this.bridge) {
    const isTheirs = (chat) => chat.isDirect && chat.members.has(person) && chat.members.has(app)
    if (!this.chats.some(isTheirs)) this.chats.push(new Chat([person, app], true))
    return this.chats.find(isTheirs)
  }

  get messages() {
    return this.chats.flatMap((chat) => chat.messages)
  }

  /** Everything that must stay out of logs and answers. */
  get secrets() {
    const tokens = this.tokens.map(({ value }) => value)
    return [...this.apps.map(({ secret }) => secret), ...tokens, ...this.tickets.keys()]
  }

  callsTo(name) {
    return this.calls.filter((call) => call.name === name)
  }

  connected(count = 1) {
    return until(() => this.bridge.events.sockets.size === count)
  }

  expireTokens() {
    for (const token of this.tokens) token.expiresAt = 0
  }

  /** Spoils the next such call: with a `Refused`, with 'hang', or with 'lose' for its answer alone. */
  spoil(name, how) {
    this.#mishaps.push({ name, how })
  }

  #appOf({ headers: { authorization } }) {
    if (!authorization) throw new Refused(99991661, 'Missing access token for authorization.')
    const token = this.tokens.find(({ value }) => authorization === `Bearer ${String(value)}`)
    if (token?.expiresAt > Date.now()) return token.app
    throw new Refused(99991663, 'Invalid access token for authorization.')
  }

  async #serve(request, response) {
    const raw = await buffer(request).catch(() => null)
    if (!raw || this.isDown) return response.destroy()
    const { pathname, searchParams: query } = new URL(request.url, this.url)
    const line = `${request.method} ${pathname}`
    const [name, route] = Object.entries(ROUTES).find(([, { path }]) => path.test(line)) ?? []
    if (!route) return response.writeHead(404).end('404 page not found')

    const index = this.#mishaps.findIndex((mishap) => mishap.name === name)
    const how = index < 0 ? null : this.#mishaps.splice(index, 1)[0].how
    if (how === 'hang') return

    let app
    const answer = (status, body, headers = {}) => {
      this.calls.push({ name, app, status, code: body.code })
      if (how === 'lose') return response.destroy()
      response.writeHead(status, { 'content-type': 'application/json', ...headers })
      response.end(JSON.stringify(body))
    }
    try {
      if (how instanceof Refused) throw how
      app = route.isOpen ? null : this.#appOf(request)
      const body = raw.length > 0 ? JSON.parse(raw) : {}
      const call = {
        feishu: this,
        app,
        id: route.path.exec(line)[1],
        query,
        body,
        size: raw.length,
      }
      answer(200, { code: 0, msg: 'success', ...route.run(call) })
    } catch (error) {
      if (!(error instanceof Refused)) throw error
      answer(error.status, { code: error.code, msg: error.message }, error.headers)
    }
  }
}
