import { signToken } from '../../../src/guild/authority/identity/tokens.js'
import type { Database } from '../../../src/platform/database/client.js'

const SAMPLES = 1000

/** A quest that is looking for members, and those around it. An operation takes what it needs. */
export interface Sample {
  number: number
  questId: string
  code: string
  partyId: string
  position: string
  eventId: string
  publisherId: string
  delegationId: string
  holderId: string
  holderHandle: string
  holderScore: number
  tokens: Record<'publisher' | 'holder' | 'moderator', string>
}

type Row = Omit<Sample, 'tokens'>

/** Spread evenly over the data, in no order. */
export async function readSamples({ prisma, pool }: Database): Promise<Sample[]> {
  const { rows } = await pool.query<Row>(`
    SELECT split_part(code, '-', 3)::int - 1000 AS number, quest.id AS "questId", code,
      quest.party_id AS "partyId", publisher_id AS "publisherId", holder.id AS "holderId",
      holder.handle AS "holderHandle", holder.score AS "holderScore",
      (SELECT id FROM delegations WHERE agent_id = publisher_id) AS "delegationId",
      event.position, event.id AS "eventId"
    FROM (
      -- Not the very first, which has no page before it.
      SELECT * FROM quests WHERE status = 'FORMING_PARTY' AND id > bench.id('quest', 0)
      ORDER BY md5(code) LIMIT ${SAMPLES}
    ) AS quest
    JOIN actors AS holder
      ON holder.id = (SELECT holder_id FROM seats WHERE quest_id = quest.id ORDER BY id LIMIT 1)
    LEFT JOIN events AS event
      ON event.position = (SELECT max(position) FROM events WHERE quest_id = quest.id)
    ORDER BY md5(code)`)

  const key = await prisma.signingKey.findFirstOrThrow()
  const { id: moderatorId } = await prisma.member.findFirstOrThrow({ where: { role: 'MODERATOR' } })
  const actorIds = [moderatorId, ...rows.flatMap((row) => [row.publisherId, row.holderId])]
  const tokens = new Map<string, string>()
  for (const credential of await prisma.credential.findMany({
    where: { actorId: { in: actorIds } },
  })) {
    tokens.set(credential.actorId, await signToken(credential, key))
  }
  const tokenOf = (id: string): string => tokens.get(id) ?? ''
  return rows.map((row) => ({
    ...row,
    tokens: {
      publisher: tokenOf(row.publisherId),
      holder: tokenOf(row.holderId),
      moderator: tokenOf(moderatorId),
    },
  }))
}
