import { createHash, createHmac, pbkdf2Sync, randomBytes } from 'node:crypto'
import pg from 'pg'
import { z } from 'zod'
import type { Sql } from '../../../platform/database/client.js'
import { querySql } from '../../../platform/database/statements.js'
import { openCommand } from '../../kernel/command.js'
import { Refusal } from '../../kernel/refusal.js'

interface RoleFacts {
  database: string
  may_create: boolean
  taken: boolean
  mark: string | null
  /** Neon hands each password on to its own proxy, and refuses a verifier. */
  needs_plain_password: boolean
}

const SCRAM_ITERATIONS = 4096

/**
 * What PostgreSQL stores for a password (RFC 5803). It is sent in the password's place wherever the
 * server allows.
 */
function scramVerifier(password: string): string {
  const salt = randomBytes(16)
  const salted = pbkdf2Sync(password, salt, SCRAM_ITERATIONS, 32, 'sha256')
  const clientKey = createHmac('sha256', salted).update('Client Key').digest()
  const storedKey = createHash('sha256').update(clientKey).digest('base64')
  const serverKey = createHmac('sha256', salted).update('Server Key').digest('base64')
  return `SCRAM-SHA-256$${SCRAM_ITERATIONS}:${salt.toString('base64')}$${storedKey}:${serverKey}`
}

/** Statements get logged, and ALTER ROLE takes no parameter, so the password goes by way of a setting. */
async function setPassword(tx: Sql, name: string, password: string): Promise<void> {
  await querySql(tx)`
    SELECT FROM set_config('guild.role', ${name}, true) AS role,
      set_config('guild.password', ${password}, true) AS password`
  await querySql(tx)`
    DO $$ BEGIN
      EXECUTE format('ALTER ROLE %I PASSWORD %L',
        current_setting('guild.role'), current_setting('guild.password'));
    END $$`
}

/** Makes a database login that can read the `audit` schema, or gives it a new password. */
export const adminAuditor = openCommand({
  name: 'adminAuditor',
  by: 'operator',
  secret: true,
  input: z.object({
    name: z
      .string()
      .normalize('NFKC')
      .trim()
      .toLowerCase()
      .regex(
        /^(?!pg_|public$|none$)[a-z_][a-z0-9_]{0,62}$/,
        'must be a plain role name, such as guild_auditor',
      ),
  }),
  async run({ tx, commandLog }, { name }) {
    const [standing] = await querySql<[RoleFacts]>(tx)`
      SELECT current_database()::text AS database, me.rolsuper OR me.rolcreaterole AS may_create,
        other.oid IS NOT NULL AS taken, shobj_description(other.oid, 'pg_authid') AS mark,
        current_setting('neon.forward_ddl', true) IS NOT DISTINCT FROM 'on' AS needs_plain_password
      FROM pg_roles me LEFT JOIN pg_roles other ON other.rolname = ${name}::text
      WHERE me.rolname = current_user`
    const { database, may_create, taken, mark, needs_plain_password } = standing
    if (!may_create)
      throw new Refusal(
        'FORBIDDEN',
        "The guild's database user needs CREATEROLE for this. Grant it that, and try again.",
      )
    // Roles belong to the whole server, so one that is not ours may be anything at all.
    const ourMark = `Auditor of the guild in ${database}`
    if (taken && mark !== ourMark) {
      throw new Refusal(
        'HANDLE_TAKEN',
        `The role ${name} exists and is not this guild's auditor. Choose another name.`,
      )
    }

    const role = pg.escapeIdentifier(name)
    const statements = [
      `${taken ? 'ALTER' : 'CREATE'} ROLE ${role} LOGIN CONNECTION LIMIT 5`,
      `COMMENT ON ROLE ${role} IS ${pg.escapeLiteral(ourMark)}`,
      `ALTER ROLE ${role} SET search_path = audit`,
      `ALTER ROLE ${role} SET default_transaction_read_only = on`,
      `GRANT CONNECT ON DATABASE ${pg.escapeIdentifier(database)} TO ${role}`,
      `GRANT USAGE ON SCHEMA audit TO ${role}`,
      `GRANT SELECT ON ALL TABLES IN SCHEMA audit TO ${role}`,
      `ALTER DEFAULT PRIVILEGES IN SCHEMA audit GRANT SELECT ON TABLES TO ${role}`,
      `GRANT EXECUTE ON ALL FUNCTIONS IN SCHEMA audit TO ${role}`,
    ]
    for (const statement of statements) await tx.$executeRawUnsafe(statement)
    const password = randomBytes(24).toString('hex')
    await setPassword(tx, name, needs_plain_password ? password : scramVerifier(password))
    commandLog.about({ type: 'login', id: null, code: name })
    return { name, password }
  },
})
