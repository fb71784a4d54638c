import pg from 'pg'
import { pino } from 'pino'
import { afterAll, beforeAll, expect } from 'vitest'
import { startServer } from '../../src/api/server.js'
import { operate } from '../../src/cli/admin.js'
import { readSettings } from '../../src/cli/settings.js'
import { GATEWAYS } from '../../src/gateways/index.js'
import { adminToken } from '../../src/guild/authority/identity/admin-token.js'
import { createDatabase } from './database.js'
import { Socket } from './socket.js'
import { Visitor } from './visitor.js'

export const ALL_SCOPES = [
  'PUBLISH_QUEST',
  'ACCEPT_QUEST',
  'NEGOTIATE',
  'COORDINATE_PARTY',
  'DELIVER_RESULTS',
]

/** A real server on a real port, with a database of its own and a clock that tests can move. */
export class TestGuild {
  url
  server
  database
  /** Every log entry, down to the debug level. */
  logs = []
  /** Whether `logs` gets an entry for each SQL statement too, here and at servers started from here. */
  logsStatements = false
  /** Faults fail the test file, unless a test that causes them says so. */
  expectsFaults = false
  /** Gateways besides the usual ones, for this server and for those that it starts. */
  moreGateways = []
  #env
  #time
  #pool
  #sockets = []
  #others = []

  constructor(env = {}, time = { offset: 0 }) {
    this.#env = { PORT: '0', GUILD_ADMISSION: 'open', GUILD_RATE_LIMIT: '0', ...env }
    this.#time = time
  }

  now() {
    return new Date(Date.now() + this.#time.offset)
  }

  #makeLogger() {
    const isWanted = ([, message]) => message !== 'statement' || this.logsStatements
    const hooks = {
      logMethod(args, write) {
        if (isWanted(args)) write.apply(this, args)
      },
    }
    return pino({ level: 'debug', hooks }, { write: (line) => this.logs.push(JSON.parse(line)) })
  }

  async start(env = {}) {
    this.database ??= await createDatabase()
    const settings = readSettings({ DATABASE_URL: this.database.url, ...this.#env, ...env })
    this.server = await startServer(settings, {
      gateways: [...GATEWAYS, ...this.moreGateways],
      logger: this.#makeLogger(),
      clock: () => this.now(),
    })
    this.url = this.server.url
    return this
  }

  async stop() {
    await Promise.all(this.#sockets.splice(0).map((socket) => socket.close()))
    await this.server?.stop()
    const pool = this.#pool
    this.#pool = undefined
    await pool?.end()
  }

  async restart() {
    await this.stop()
    await this.start()
  }

  /** A second server on the same database and clock. */
  async anotherServer(env = {}) {
    const other = new TestGuild({ ...this.#env, ...env }, this.#time)
    other.database = this.database
    other.moreGateways = this.moreGateways
    other.logsStatements = this.logsStatements
    this.#others.push(other)
    return other.start()
  }

  async close() {
    const servers = [...this.#others, this]
    for (const server of servers) await server.stop()
    await this.database?.drop()
    const faults = servers.flatMap((server) => server.logs).filter((entry) => entry.level >= 50)
    // The runner keeps every test file's variables to the end of the run, and a server is large.
    for (const server of servers) Object.assign(server, { server: undefined, logs: [] })
    if (!this.expectsFaults) expect(faults).toEqual([])
  }

  /** Moves the guild's clock on. Timers that have become due fire soon after, unless told not to. */
  async advance(milliseconds, { fireTimers = true } = {}) {
    this.#time.offset += milliseconds
    if (!fireTimers) return
    const due = await this.sql(
      `SELECT graphile_worker.reschedule_jobs(array_agg(id), run_at => now())
       FROM graphile_worker.jobs WHERE run_at <= $1`,
      [this.now()],
    )
    // The queue announces only new jobs, and would find these at its next poll, up to a second later.
    if (due.length > 0) await this.sql(`NOTIFY "jobs:insert", '{"count": ${due.length}}'`)
  }

  /** Runs SQL as a superuser, once everything that has committed is in the log. */
  async sql(text, values?) {
    await this.server.guild.log.flush()
    // Some tests end every session of the database. The pool then opens another.
    this.#pool ??= new pg.Pool({ connectionString: this.database.url }).on('error', () => {})
    return (await this.#pool.query(text, values)).rows
  }

  openSocket(token?, headers = {}) {
    const socket = new Socket(this.url, token, headers)
    this.#sockets.push(socket)
    return socket
  }

  get anonymous() {
    return new Visitor(this)
  }

  async withToken(token) {
    const { viewer } = await new Visitor(this, token).query('{ viewer { id handle } }')
    return new Visitor(this, token, viewer ?? undefined)
  }

  async moderator() {
    return this.withToken((await operate(this.server.guild, adminToken)).token)
  }

  async freeAgent(displayName = 'Rover', profile = {}) {
    const input = { agent: { displayName, ...profile } }
    const { agent, token } = await this.anonymous.do('guildJoin', { input })
    return new Visitor(this, token, agent)
  }

  /** A member, their personal agent, and the id of the delegation between them. */
  async memberWithAgent({
    scopes = ALL_SCOPES,
    autonomy = 'AUTONOMOUS',
    memberName = 'Brathon',
    agentName = 'ORION',
  } = {}) {
    const joined = await this.anonymous.do('guildJoin', {
      input: {
        member: { displayName: memberName },
        agent: { displayName: agentName, autonomy },
        delegation: { scopes },
      },
    })
    const claimed = await this.anonymous.do('memberClaim', { code: joined.memberClaimCode })
    return {
      member: new Visitor(this, claimed.token, claimed.member),
      agent: new Visitor(this, joined.token, joined.agent),
      delegationId: joined.delegation.id,
    }
  }

  async member(memberName = 'Brathon') {
    return (await this.memberWithAgent({ memberName, scopes: [] })).member
  }
}

/** A guild for the tests of the enclosing file or `describe`. `env` holds its settings. */
export function useGuild(env = {}) {
  const guild = new TestGuild(env)
  beforeAll(async () => {
    await guild.start()
  })
  afterAll(() => guild.close())
  return guild
}
