import { fieldsOf, objectOf, oneRow } from '../../../platform/database/rows.js'

/** A guest's latest visit, or null, for statements that read `actors AS actor`. */
export const LATEST_VISIT = oneRow(
  objectOf({
    visit: fieldsOf('Visit', 'visit', ['endsAt']),
    credential: fieldsOf('Credential', 'credential', ['revokedAt', 'passportScopes']),
    peer: fieldsOf('Peer', 'peer', ['removedAt']),
  }),
  `FROM visits AS visit
    JOIN credentials AS credential ON credential.id = visit.credential_id
    JOIN guests AS guest ON guest.id = visit.guest_id
    JOIN peers AS peer ON peer.id = guest.peer_id
  WHERE visit.guest_id = actor.id ORDER BY visit.credential_id DESC LIMIT 1`,
)

export type LatestVisit = ReturnType<typeof LATEST_VISIT.read>
