import { omittable, reference } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import type { Step } from '../../kernel/step.js'
import type { PartyPart } from '../parties/party-store.js'
import { readPart } from '../parties/party-store.js'
import { LATEST_DELIVERY } from './quest-store.js'
import type { LockedQuest } from './quests.js'

export const deliveryRead = omittable(reference).describe(
  'The delivery that you read. If there has been a later one, the answer is STALE.',
)

/** What `refuseOtherDelivery` reads. */
export function partsForVerdict(deliveryId: string | undefined): PartyPart<unknown>[] {
  return deliveryId ? [LATEST_DELIVERY] : []
}

/**
 * Refuses a verdict that names a delivery other than the latest, since its giver has not read the
 * latest.
 */
export function refuseOtherDelivery(
  step: Step,
  quest: LockedQuest,
  deliveryId: string | undefined,
): void {
  if (!deliveryId) return
  const [latestId] = readPart(step, quest.party, LATEST_DELIVERY)
  if (latestId === deliveryId.toLowerCase()) return
  const message = `That is not the delivery of ${quest.code} that waits for a verdict. Read the latest one.`
  throw new Refusal('STALE', message, 'deliveryId')
}
