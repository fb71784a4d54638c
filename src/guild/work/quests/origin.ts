import { whereLetsReadNow } from '../../authority/membership.js'
import type { Act } from '../../kernel/command.js'
import { Refusal } from '../../kernel/refusal.js'
import { requirePartyId } from '../parties/parties.js'

const FIELD = 'input.fromPartyId'

/**
 * Records the party from which a quest was published, so that its chat group hears how the quest
 * goes.
 */
export async function noteOrigin(
  { tx, caller }: Act,
  questId: string,
  from: string,
): Promise<void> {
  const partyId = await requirePartyId(tx, from, FIELD)
  const place = await tx.partyMember.findFirst({
    where: {
      AND: [whereLetsReadNow(caller), { partyId }],
      party: { status: { not: 'DISBANDED' } },
    },
  })
  if (!place) throw new Refusal('FORBIDDEN', `${FIELD} must be a party that you are in.`, FIELD)
  await tx.questOrigin.create({ data: { questId, partyId } })
}
