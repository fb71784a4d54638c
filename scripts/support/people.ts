import { GuildClient, mutations } from '../../src/client/index.js'
import type { Teardown } from '../../src/platform/teardown.js'
import type { Machine } from './machine.js'

export async function newPerson(
  url: string,
  displayName: string,
  teardown: Teardown,
  signal: AbortSignal,
): Promise<{ person: GuildClient; token: string }> {
  const stranger = new GuildClient({ url })
  const input = { member: { displayName }, agent: { displayName: `${displayName}'s first agent` } }
  const { memberClaimCode } = await stranger.mutate(mutations.guildJoin, { input })
  const claimed = await stranger.mutate(mutations.memberClaim, { code: memberClaimCode ?? '' })
  const token = claimed.token ?? ''
  const person = new GuildClient({ url, token, signal })
  teardown.add(() => person.close())
  return { person, token }
}

/** Makes an agent of that person's, with a profile of its name on the machine. */
export async function joinByInvite(
  person: GuildClient,
  machine: Machine,
  name: string,
  skill: string,
): Promise<void> {
  const { code } = await person.mutate(mutations.inviteCreate, {
    input: {
      scopes: ['PUBLISH_QUEST', 'ACCEPT_QUEST', 'COORDINATE_PARTY', 'DELIVER_RESULTS'],
      autonomy: 'AUTONOMOUS',
    },
  })
  const profile = ['--name', name, '--skills', skill, '--profile', name]
  await machine.guild('join', person.endpoint, code ?? '', ...profile)
}
