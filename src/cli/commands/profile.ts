import { ClientError } from '../../client/errors.js'
import { systemClock } from '../../platform/clock.js'
import { badUsage } from '../failure.js'
import { invocation } from '../invocation.js'
import { profileName } from '../profiles/names.js'
import { lifeOf, SavedToken } from '../profiles/saved-token.js'
import { ProfileStore, type SavedProfile } from '../profiles/store.js'
import { note, print } from '../terminal/output.js'
import { addressOf, timeInWords } from '../terminal/words.js'
import { type Parent, printing } from './session.js'

function named(profiles: SavedProfile[], given: string | undefined): SavedProfile {
  const name = profileName(given, invocation().env)
  const profile = profiles.find((each) => each.name === name)
  if (profile) return profile
  throw new ClientError('NOT_FOUND', `There is no profile called ${name}.`)
}

export function addProfileCommands(program: Parent): void {
  const group = program.command('profile').description('manage the saved identities')
  const store = new ProfileStore(invocation().env)

  group
    .command('list')
    .description('list the profiles, without their tokens')
    .option('--json', 'print JSON')
    .action(
      printing(async (output) => {
        const rows = (await store.all()).map(({ name, endpoint, handle, renews, token }) => {
          const expiresAt = lifeOf(token)?.expiresAt
          return { name, url: addressOf(endpoint), handle, renews, expiresAt }
        })
        output.list(
          { rows, hasMore: false },
          {
            PROFILE: (row) => row.name,
            WHO: (row) => (row.handle ? `@${row.handle}` : 'an observer'),
            GUILD: (row) => row.url,
            'TOKEN ENDS': (row) => timeInWords(row.expiresAt),
            RENEWS: (row) => (row.renews ? 'yes' : 'no'),
          },
        )
      }),
    )

  group
    .command('rename')
    .description('rename a profile; the one called "default" needs no --profile')
    .argument('<name>', 'the profile')
    .argument('<new-name>', 'what to call it')
    .action(async (from, to) => {
      const name = profileName(to, invocation().env)
      await store.update((profiles) => {
        const renamed = named(profiles, from)
        if (profiles.some((each) => each !== renamed && each.name === name)) {
          throw badUsage(`There is a profile called ${name} already.`)
        }
        return profiles.map((each) => (each === renamed ? { ...each, name } : each))
      })
      note(`It is now called ${name}.`)
    })

  group
    .command('remove')
    .description('forget a profile; this does not revoke its token')
    .argument('<name>', 'the profile')
    .action(async (name) => {
      await store.update((profiles) => {
        const removed = named(profiles, name)
        return profiles.filter((each) => each !== removed)
      })
      note('The profile is removed.')
    })

  group
    .command('token')
    .description("print a profile's token, which its next renewal will end")
    .argument('[name]', 'the profile (default: GUILD_PROFILE, or "default")')
    .action(async (name) => {
      const profile = named(await store.all(), name)
      print(await new SavedToken(store, profile, { clock: systemClock, warn: note }).current())
    })
}
