import { reasonOf, SetupError } from '../../platform/errors.js'
import { badUsage } from '../failure.js'
import type { ProfileStore, SavedProfile } from './store.js'

function refuseIfTaken(profiles: SavedProfile[], name: string): void {
  const taken = profiles.find((each) => each.name === name)
  if (!taken) return
  const whose = taken.handle ? `@${taken.handle}` : 'an observer'
  throw badUsage(
    `The profile ${name} already holds ${whose}. Name another with --profile, or discard its token with --replace.`,
  )
}

/**
 * Saves the identity that `obtain` gets. A code works only once, so whatever else can fail is tried
 * before the code is used.
 */
export async function enrol<Entry extends { profile: SavedProfile }>(
  store: ProfileStore,
  { name, replace }: { name: string; replace: boolean },
  obtain: () => Promise<Entry>,
): Promise<Entry> {
  function checked(profiles: SavedProfile[]): SavedProfile[] {
    if (!replace) refuseIfTaken(profiles, name)
    return profiles
  }
  await store.update(checked)

  const entry = await obtain()
  try {
    await store.update((profiles) => [
      ...checked(profiles).filter((each) => each.name !== name),
      entry.profile,
    ])
  } catch (error) {
    const rescue = `Keep this token, and save it with --with-token: ${entry.profile.token}`
    throw new SetupError(`${reasonOf(error)} ${rescue}`)
  }
  return entry
}
