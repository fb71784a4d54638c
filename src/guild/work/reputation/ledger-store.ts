import { DAY, later } from '../../../platform/clock.js'
import { lockExclusive } from '../../../platform/database/locks.js'
import type { Actor, ReputationReason } from '../../../platform/database/models.js'
import {
  manyRows,
  objectOf,
  plainValue,
  readComposed,
  rowOf,
} from '../../../platform/database/rows.js'
import { lockActor } from '../../authority/identity/actors.js'
import { slice } from '../../kernel/deciding/slices.js'
import { REPEAT_DAYS } from './rules.js'

/** Whose reputation a command may change. */
export interface Dealing {
  /** The ids of everyone whom the actors are tied to, themselves included. */
  tieIds: string[]
  /** Those of the ties that are at a peer, and so have no row to lock. */
  homeIds: string[]
  publisherSideId: string
  traders: { actorId: string; sideId: string }[]
}

/** An actor's stored entries for one reason. */
export interface StoredTally {
  reason: ReputationReason
  entries: number
  /** The number of other sides with which the actor earned these entries. */
  sides: number
  /** Those of the dealing's sides that are among them. */
  countedSideIds: string[]
}

export interface Account {
  actor: Actor
  sideId: string
  tallies: StoredTally[]
  /** How many recent quests its side and the publisher's have completed, whichever published. */
  earlierQuests: number
}

const TALLY = objectOf({
  reason: plainValue<ReputationReason>('reason'),
  entries: plainValue<number>('count(*)'),
  sides: plainValue<number>('count(DISTINCT other_side_id)'),
  countedSideIds: plainValue<string[]>(
    `coalesce(array_agg(DISTINCT other_side_id) FILTER (WHERE other_side_id = ANY ($2::uuid[])), '{}')`,
  ),
})

const ACCOUNT = objectOf({
  actor: rowOf('Actor', 'actor'),
  sideId: plainValue<string>('trader.side_id'),
  tallies: manyRows(TALLY, 'FROM reputation_entries WHERE actor_id = actor.id GROUP BY reason'),
  earlierQuests: plainValue<number>(`CASE WHEN trader.side_id = $3::uuid THEN 0 ELSE (
    SELECT count(DISTINCT quest_id) FROM reputation_entries AS entry
    WHERE reason = 'QUEST_COMPLETED' AND created_at > $4::timestamptz
      AND (entry.side_id = trader.side_id AND other_side_id = $3::uuid
        OR entry.side_id = $3::uuid AND other_side_id = trader.side_id)) END`),
})

const READ_ACCOUNTS = `SELECT ${ACCOUNT.json.text}
  FROM unnest((SELECT $1::uuid[]), (SELECT $2::uuid[])) AS trader (actor_id, side_id),
    LATERAL (SELECT * FROM actors WHERE id = trader.actor_id OFFSET 0) AS actor`

/**
 * Locks the actors and their sides, and gives an account for each trader. The read is a later statement
 * than the locks, so that two quests between the same sides count each other.
 */
export const accountsSlice = slice(
  'reputation accounts',
  async ({ tx, now }, { tieIds, homeIds, publisherSideId, traders }: Dealing) => {
    const [, , accounts] = await Promise.all([
      homeIds.length > 0 && lockExclusive(tx, ...homeIds.map((id) => `side ${id}`)),
      lockActor(tx, ...tieIds),
      readComposed<Account>(tx, ACCOUNT, READ_ACCOUNTS, [
        traders.map(({ actorId }) => actorId),
        traders.map(({ sideId }) => sideId),
        publisherSideId,
        later(now, -REPEAT_DAYS * DAY),
      ]),
    ])
    return accounts
  },
  { locks: 'actors' },
)
