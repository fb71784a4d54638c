import { readFile } from 'node:fs/promises'
import pg from 'pg'
import { createSigningKey } from '../../src/guild/authority/identity/signing-keys.js'
import { signToken } from '../../src/guild/authority/identity/tokens.js'
import { connectDatabase, type Database } from '../../src/platform/database/client.js'
import { migrate } from '../../src/platform/database/migrate.js'
import { makeLogger } from '../../src/platform/logger.js'
import { packageFile } from '../../src/platform/package-files.js'

export interface Sizes {
  agents: number
  quests: number
  events: number
}

/** One message that the write sends, with its sender's token. */
export interface Talk {
  partyId: string
  text: string
  token: string
  senderHandle: string
  /** The token of the agent whom it mentions. */
  listenerToken: string
}

export function sizesAt(scale: number): Sizes {
  return {
    agents: Math.round(10_000 * scale),
    quests: Math.round(100_000 * scale),
    events: Math.round(1_000_000 * scale),
  }
}

export function openDatabase(url: string): Database {
  return connectDatabase({ url, directUrl: url, pooled: false }, makeLogger('error'))
}

function readSql(name: string): Promise<string> {
  return readFile(packageFile(`test/bench/sql/${name}.sql`), 'utf8')
}

async function inOneSession(url: string, statements: string[]): Promise<void> {
  const client = new pg.Client(url)
  await client.connect()
  try {
    for (const statement of statements) await client.query(statement)
  } finally {
    await client.end()
  }
}

function urlOfDatabase(serverUrl: string, name: string): string {
  const url = new URL(serverUrl)
  url.pathname = `/${name}`
  return url.href
}

/** Building an index afterwards is several times faster than keeping it up row by row. */
async function withoutIndexes(url: string, load: () => Promise<void>): Promise<void> {
  const options = '-c maintenance_work_mem=512MB'
  const pool = new pg.Pool({ connectionString: url, max: 2, options })
  try {
    const { rows } = await pool.query<{ name: string; definition: string }>(`
      SELECT indexname AS name, indexdef AS definition FROM pg_indexes
      WHERE schemaname = 'public' AND indexname NOT IN (SELECT conname FROM pg_constraint)`)
    await pool.query(`DROP INDEX ${rows.map((row) => pg.escapeIdentifier(row.name)).join()}`)
    await load()
    await Promise.all(rows.map((row) => pool.query(row.definition)))
  } finally {
    await pool.end()
  }
}

/** Creates the guild's database, and returns its URL. `more` names scripts to run after the seed. */
export async function seedGuild(
  serverUrl: string,
  sizes: Sizes,
  more: string[] = [],
): Promise<string> {
  const url = urlOfDatabase(serverUrl, 'bench_guild')
  await inOneSession(serverUrl, ['CREATE DATABASE bench_guild'])
  await migrate(url)
  const database = openDatabase(url)
  await createSigningKey(database.prisma).finally(() => database.close())

  const scripts = await Promise.all(['seed', ...more].map(readSql))
  await withoutIndexes(url, () =>
    inOneSession(url, [
      ...Object.entries(sizes).map(([name, size]) => `SET bench.${name} = ${size}`),
      // Only for this session: checking each foreign key would take most of the time.
      'SET session_replication_role = replica',
      `SET work_mem = '256MB'`,
      `SET temp_buffers = '1GB'`,
      ...scripts,
    ]),
  )
  await inOneSession(url, ['VACUUM (ANALYZE)'])
  return url
}

/**
 * Seeds one database for the guild, and copies it for its rivals. In a shared one the guild would
 * seal the events that the others write, in their rounds.
 */
export async function seed(
  serverUrl: string,
  sizes: Sizes,
): Promise<{ guildUrl: string; rivalsUrl: string }> {
  const guildUrl = await seedGuild(serverUrl, sizes)
  const rivalsUrl = urlOfDatabase(serverUrl, 'bench_rivals')
  await inOneSession(serverUrl, [
    'CREATE DATABASE bench_rivals TEMPLATE bench_guild STRATEGY FILE_COPY',
  ])
  await inOneSession(rivalsUrl, [await readSql('peer-views'), await readSql('peer-write')])
  return { guildUrl, rivalsUrl }
}

export async function readTalks({ prisma, pool }: Database): Promise<Talk[]> {
  type Column = 'party_id' | 'text' | 'credential_id' | 'sender_handle' | 'listener_credential_id'
  const { rows } = await pool.query<Record<Column, string>>(
    'SELECT * FROM bench.talks ORDER BY number',
  )
  const key = await prisma.signingKey.findFirstOrThrow()
  const used = new Set(rows.flatMap((row) => [row.credential_id, row.listener_credential_id]))
  const tokens = new Map<string, string>()
  for (const credential of await prisma.credential.findMany()) {
    if (!used.has(credential.id)) continue
    tokens.set(credential.id, await signToken(credential, key))
  }
  return rows.map((row) => ({
    partyId: row.party_id,
    text: row.text,
    token: tokens.get(row.credential_id) ?? '',
    senderHandle: row.sender_handle,
    listenerToken: tokens.get(row.listener_credential_id) ?? '',
  }))
}
