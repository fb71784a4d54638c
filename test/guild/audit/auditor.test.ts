import { createConnection } from 'node:net'
import { expect, onTestFinished, test } from 'vitest'
import { operate } from '../../../src/cli/admin.js'
import { adminAuditor } from '../../../src/guild/oversight/audit/auditor.js'
import { connect } from '../../../src/platform/database/connect.js'
import { createDatabase, queryOnce } from '../../support/database.js'
import { TestGuild, useGuild } from '../../support/guild.js'
import { listen } from '../../support/listener.js'

const guild = useGuild()
guild.logsStatements = true

/** Roles belong to the PostgreSQL server, which other tests share. */
function freshName() {
  return `role_${crypto.randomUUID().slice(0, 8)}`
}

function urlFor(database, { name, password }) {
  return Object.assign(new URL(database.url), { username: name, password }).href
}

async function createAuditor(name = freshName(), of = guild) {
  return urlFor(of.database, await operate(of.server.guild, adminAuditor, { name }))
}

/** A guild whose database user is no superuser, as on a hosted server. */
async function guildOwnedBy(attributes) {
  const owner = { name: freshName(), password: 'owner' }
  const database = await createDatabase({ migrated: false })
  await guild.sql(`CREATE ROLE ${owner.name} LOGIN ${attributes} PASSWORD '${owner.password}'`)
  await guild.sql(
    `ALTER DATABASE ${new URL(database.url).pathname.slice(1)} OWNER TO ${owner.name}`,
  )
  const owned = new TestGuild()
  owned.database = { ...database, url: urlFor(database, owner) }
  onTestFinished(() => owned.close())
  return owned.start()
}

test('an auditor reads the views and the function, without naming the schema', async () => {
  await guild.memberWithAgent()
  const url = await createAuditor()
  const sources = ['actions', 'delegations', 'delegation_history', "authority_at('infinity')"]
  for (const source of sources) {
    expect(await queryOnce(url, `SELECT * FROM ${source}`), source).not.toEqual([])
  }
})

test('an auditor can read no other table, view or sequence', async () => {
  const client = await connect(await createAuditor())
  onTestFinished(() => client.end())
  const others = await guild.sql(`
    SELECT format('%s.%I', relnamespace::regnamespace, relname) AS name FROM pg_class
    WHERE relkind IN ('r', 'v', 'S', 'm', 'p')
      AND relnamespace::regnamespace::text NOT IN ('audit', 'pg_catalog', 'information_schema')`)
  expect(others).toContainEqual({ name: 'public.signing_keys' })
  for (const { name } of [...others, { name: 'pg_authid' }]) {
    await expect(client.query(`SELECT FROM ${name}`), name).rejects.toThrow('permission denied')
  }
})

test.each([
  'DELETE FROM public.pending_events',
  "UPDATE public.members SET role = 'MODERATOR'",
  'CREATE TABLE audit.notes ()',
  'CREATE TABLE public.notes ()',
  'CREATE ROLE friend',
  "SELECT graphile_worker.add_job('delegationExpire')",
])('an auditor who turns read-only mode off is still refused %s', async (statement) => {
  const client = await connect(await createAuditor())
  onTestFinished(() => client.end())
  await client.query('SET default_transaction_read_only = off')
  await expect(client.query(statement)).rejects.toThrow('permission denied')
})

test('making an auditor again replaces its password', async () => {
  const name = freshName()
  const [first, second] = [await createAuditor(name), await createAuditor(name)]
  await expect(queryOnce(first, 'SELECT 1')).rejects.toThrow('password authentication failed')
  expect(await queryOnce(second, 'SELECT current_user')).toEqual([{ current_user: name }])
})

test('the trail records the login, and no log or statement holds its password', async () => {
  const { username, password } = new URL(await createAuditor())
  const rows = await guild.sql('SELECT * FROM audit.actions WHERE subject_code = $1', [username])
  expect(rows).toMatchObject([{ action: 'adminAuditor', sent_by: 'operator' }])
  expect(JSON.stringify(guild.logs)).toContain(username)
  expect(JSON.stringify([rows, guild.logs])).not.toContain(password)
})

/** A guild on a database with these settings, and all that the two send each other. */
async function overheardGuild(settings) {
  const database = await createDatabase()
  const url = new URL(database.url)
  const { hostname, port, pathname } = url
  // With these, PostgreSQL also sends its client what it writes to its log.
  for (const setting of ['log_statement = mod', 'client_min_messages = log', ...settings]) {
    await guild.sql(`ALTER DATABASE ${pathname.slice(1)} SET ${setting}`)
  }
  const wire = { sent: '', received: '' }
  const relay = await listen((client) => {
    const server = createConnection(Number(port), hostname).on('error', () => {})
    client.pipe(server).pipe(client)
    client.on('data', (bytes) => (wire.sent += bytes))
    server.on('data', (bytes) => (wire.received += bytes))
  })
  url.port = String(relay.port)
  const overheard = new TestGuild()
  overheard.logsStatements = true
  overheard.database = { ...database, url: url.href }
  onTestFinished(() => overheard.close())
  return { overheard: await overheard.start(), wire }
}

test.for([
  { server: 'PostgreSQL', form: 'as a verifier', settings: [] },
  { server: 'Neon', form: 'plain', settings: ["neon.forward_ddl = 'on'"] },
])('$server gets the password $form, and logs no statement with it', async ({ form, settings }) => {
  const { overheard, wire } = await overheardGuild(settings)
  const url = await createAuditor(freshName(), overheard)
  const { username, password } = new URL(url)
  expect(wire.sent.includes(password)).toBe(form === 'plain')
  expect(wire.received).toContain(`CREATE ROLE "${username}"`)
  expect(wire.received).not.toContain(password)
  expect(JSON.stringify(overheard.logs)).not.toContain(password)
  expect(await queryOnce(url, 'SELECT current_user')).toEqual([{ current_user: username }])
})

test("a role that is not this guild's auditor is left alone", async () => {
  await expect(createAuditor(new URL(guild.database.url).username)).rejects.toThrow(
    "is not this guild's auditor",
  )
})

test.each(['', 'pg_monitor', 'public', 'two words', 'a"b', 'x'.repeat(64)])(
  'the name "%s" is refused',
  async (name) => {
    await expect(createAuditor(name)).rejects.toThrow('must be a plain role name')
  },
)

test('a database user with CREATEROLE is enough', async () => {
  const owned = await guildOwnedBy('CREATEROLE')
  await owned.memberWithAgent()
  const name = freshName()
  await createAuditor(name, owned)
  const url = await createAuditor(name, owned)
  expect(await queryOnce(url, "SELECT * FROM authority_at('infinity')")).toHaveLength(1)
})

test('a database user without CREATEROLE is told so', async () => {
  const owned = await guildOwnedBy('')
  await expect(createAuditor(freshName(), owned)).rejects.toThrow('needs CREATEROLE')
})
