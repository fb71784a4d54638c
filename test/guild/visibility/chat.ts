import { chatGuestSay } from '../../../src/guild/integrations/chat/incoming/guests.js'
import { addIdleLink, bindIdleGroup } from '../../support/scenarios/chat.js'
import { standingParty } from '../../support/teams.js'

const MEMBER = ['member']

/** A party of the member alone, with a group and a guest. No bridge runs, so this does its part. */
export async function plantChat({ guild, member }, secrets) {
  const { prisma } = guild.server.guild.database
  const { partyId } = await standingParty(member)
  await bindIdleGroup(member, { partyId }, secrets.value('chat id', 'chat-3b7e9d', MEMBER))
  await addIdleLink(member, secrets.text('chat name', MEMBER))

  const [group] = await prisma.chatGroup.updateManyAndReturn({
    where: { partyId },
    data: { problem: secrets.text('chat problem', MEMBER) },
  })
  const identity = await prisma.chatIdentity.create({
    data: { appId: group.appId, openId: 'guest', name: 'Gus', isBot: false },
  })
  const said = { chatMessageId: 'first', text: secrets.text("a guest's message", MEMBER) }
  const args = { ...said, identityId: identity.id, isBot: false, groupId: group.id, partyId }
  await guild.server.guild.execute(chatGuestSay, { args })
}
