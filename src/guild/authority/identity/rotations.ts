import type { Sql } from '../../../platform/database/client.js'
import { querySql } from '../../../platform/database/statements.js'

/** A credential, and all that were rotated from it, however many rotations lie between. */
export async function withSuccessors(sql: Sql, credentialId: string): Promise<string[]> {
  const line = await querySql<{ id: string }[]>(sql)`/* withSuccessors */
    WITH RECURSIVE line AS (
      SELECT ${credentialId}::uuid AS id
      UNION SELECT successor.id FROM credentials AS successor
        JOIN line ON successor.rotated_from_id = line.id
    )
    SELECT id FROM line`
  return line.map(({ id }) => id)
}

/** These credentials, and all whose place they have taken. An unused successor has taken none yet. */
export async function withPredecessors(sql: Sql, credentialIds: string[]): Promise<string[]> {
  const line = await querySql<{ id: string }[]>(sql)`/* withPredecessors */
    WITH RECURSIVE line AS (
      SELECT unnest(${credentialIds}::uuid[]) AS id
      UNION SELECT rotated_from_id FROM credentials JOIN line USING (id)
        WHERE rotated_from_id IS NOT NULL AND replaces_id IS NULL
    )
    SELECT id FROM line`
  return line.map(({ id }) => id)
}
