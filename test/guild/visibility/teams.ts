import { publish, questInReview } from '../../support/quests.js'
import { propose, standingParty, usd } from '../../support/teams.js'

/** Only its two sides read a proposal: not the rest of the party. Moderators find an answered one's id in the trail. */
export async function plantProposals({ leader, replaced, removed, paused, outsider }, secrets) {
  const hosts = ['member', 'leader']
  const party = await standingParty(leader, [replaced])

  const bidders = [...hosts, 'removed', 'removedMember']
  const offer = await propose(removed, 'offerMake', await publish(leader), {
    reward: { amount: secrets.value('an offered reward', '48211.75', bidders), currency: 'USD' },
    message: secrets.text("an offer's message", bidders),
  })
  secrets.id('offer id', offer.id, bidders)

  const applicants = [...hosts, 'outsider']
  const message = secrets.text("an application's message", applicants)
  const { id } = await propose(outsider, 'partyApply', party, { message })
  secrets.id('application id', id, [...applicants, 'moderator'])
  await leader.do('applicationDecline', {
    id,
    reason: secrets.text('why it was declined', applicants),
  })

  // So that an earlier version and a shared reward are met too.
  const shared = await publish(leader, ['scout', 'scribe'], { reward: usd(9) })
  await leader.do('questUpdate', { id: shared.id, input: { description: 'For two.' } })
  await propose(outsider, 'questApply', shared, { role: 'scout' })

  const toPaused = secrets.text('an invitation to a paused agent', hosts)
  await propose(leader, 'partyInvite', party, { actorId: paused.id, message: toPaused })
}

export async function plantRuling({ guild, member, moderator }, secrets) {
  const { id } = await questInReview(member, [await guild.freeAgent('Deliverer')])
  await guild.sql(
    "UPDATE quests SET delivered_at = delivered_at - interval '14 days' WHERE id = $1",
    [id],
  )
  await moderator.do('questComplete', {
    id,
    reason: secrets.text("a ruling's reason", ['member', 'moderator']),
  })

  const holder = await guild.freeAgent('Claimant')
  await holder.do('rulingRequest', {
    id: (await questInReview(member, [holder])).id,
    reason: secrets.text('why a ruling was asked for', ['member', 'moderator']),
  })
}
