import type { Step } from '../../kernel/command.js'
import { omittable, reference } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import type { LockedQuest } from './quests.js'

export const deliveryRead = omittable(reference).describe(
  'The delivery that you read. If there has been a later one, the answer is STALE.',
)

/**
 * Refuses a verdict that names a delivery other than the latest, since its giver has not read the
 * latest.
 */
export async function refuseOtherDelivery(
  { tx }: Step,
  quest: LockedQuest,
  deliveryId: string | undefined,
): Promise<void> {
  if (!deliveryId) return
  const latest = await tx.delivery.findFirst({
    where: { questId: quest.id },
    orderBy: [{ deliveredAt: 'desc' }, { id: 'desc' }],
  })
  if (latest?.id === deliveryId.toLowerCase()) return
  const message = `That is not the delivery of ${quest.code} that waits for a verdict. Read the latest one.`
  throw new Refusal('STALE', message, 'deliveryId')
}
