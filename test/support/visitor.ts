import { decodeJwt } from 'jose'
import { request } from 'undici'
import { expect } from 'vitest'
import { mutationText } from './operations.js'

/** Someone who uses a guild through its API, with a token or without. */
export class Visitor {
  guild
  token
  id
  /** The handle includes its @, so that it can be passed as an id. */
  handle

  constructor(guild, token?, actor?) {
    this.guild = guild
    this.token = token
    this.id = actor?.id
    this.handle = actor && `@${actor.handle}`
  }

  get credentialId() {
    return decodeJwt(this.token).jti
  }

  /** The same visitor at another server of the same guild. */
  at(guild) {
    return Object.assign(new Visitor(guild), this, { guild })
  }

  /** The whole HTTP answer: `{ status, data, errors }`. */
  async request(query, variables = {}, headers = {}) {
    const authorization = this.token ? { authorization: `Bearer ${this.token}` } : {}
    // This takes much less processor time than `fetch`, and a run sends a great many requests.
    const { statusCode, body } = await request(`${this.guild.url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...authorization, ...headers },
      body: JSON.stringify({ query, variables }),
    })
    return { status: statusCode, ...(await body.json()) }
  }

  /** The data of an operation that must have no errors. */
  async query(query, variables = {}) {
    const { data, errors } = await this.request(query, variables)
    expect(errors).toBeUndefined()
    return data
  }

  /** A mutation's payload, refused or not. */
  async attempt(name, args = {}, selection = '') {
    return (await this.query(mutationText(name, args, selection), args))[name]
  }

  /** The payload of a mutation that must be allowed. */
  async do(name, args = {}, selection = '') {
    const payload = await this.attempt(name, args, selection)
    expect(payload.userErrors, name).toEqual([])
    return payload
  }

  /** The first user error of a mutation that must be refused. */
  async refused(name, args = {}) {
    const { userErrors } = await this.attempt(name, args)
    expect(userErrors, `${name} was allowed`).not.toEqual([])
    return userErrors[0]
  }

  socket(headers = {}) {
    return this.guild.openSocket(this.token, headers)
  }

  /** The cursor from which `activity` gives whatever happens next. */
  async activityCursor() {
    return (await this.query('{ snapshot(limit: 1) { cursor } }')).snapshot.cursor
  }

  /** A stream of everything that happens after this returns. */
  async watchActivity(selection = 'kind summary cursor', filter = '') {
    const after = await this.activityCursor()
    const query = `subscription ($after: String) { activity(after: $after ${filter}) { ${selection} } }`
    return this.socket().subscribe(query, { after })
  }
}
