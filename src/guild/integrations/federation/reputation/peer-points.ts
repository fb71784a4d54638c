import type { Sql } from '../../../../platform/database/client.js'
import { querySql, runSql } from '../../../../platform/database/statements.js'
import { lockActor } from '../../../authority/identity/actors.js'

/** A row of the view `peer_reputations`, which holds the one rule for what a peer's word counts. */
export interface PeerReputation {
  actorId: string
  peerId: string
  points: number
  completedQuests: number
  countedPoints: number
}

export function readPeerReputations(sql: Sql, actorIds: string[]): Promise<PeerReputation[]> {
  return querySql<PeerReputation[]>(sql)`
    SELECT actor_id AS "actorId", peer_id AS "peerId", points,
      completed_quests AS "completedQuests", counted_points AS "countedPoints"
    FROM peer_reputations WHERE actor_id = ANY (${actorIds}::uuid[]) ORDER BY peer_id`
}

/**
 * Recomputes these actors' `peerPoints`. Call it with the peer locked, after changing what the peer
 * has said or how much that weighs. If two recounts race, the actors' locks make the later one see
 * both changes.
 */
export async function recountPeerPoints(tx: Sql, actorIds: string[]): Promise<void> {
  await lockActor(tx, ...actorIds)
  await runSql(tx)`
    UPDATE actors SET peer_points =
      (SELECT coalesce(sum(counted_points), 0) FROM peer_reputations WHERE actor_id = actors.id)
    WHERE id = ANY (${actorIds}::uuid[])`
}

export async function recountForPeer(tx: Sql, peerId: string): Promise<void> {
  const vouchedFor = await querySql<{ id: string }[]>(tx)`
    SELECT actor_id AS id FROM peer_reputations WHERE peer_id = ${peerId}::uuid`
  const actorIds = vouchedFor.map(({ id }) => id)
  await recountPeerPoints(tx, actorIds)
}
