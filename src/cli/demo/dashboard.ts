import { UnexpectedAnswer } from './expectations.js'
import { ACTIVITY, LAST_ACTIVITY } from './operations.js'
import type { Character, Stage } from './stage.js'

export interface Dashboard {
  /** Shows what has arrived since the last time, which must include these kinds. */
  show(...expectedKinds: string[]): Promise<void>
}

async function newestCursor({ api }: Character): Promise<string> {
  return (await api.query(LAST_ACTIVITY, {})).pageInfo.endCursor
}

/** Follows `activity` from now on, as this character sees it. */
export async function openDashboard(stage: Stage, owner: Character): Promise<Dashboard> {
  const name = `${owner.name}'s dashboard`
  let shownUpTo = await newestCursor(owner)
  const feed = stage.follow(name, owner.api.subscribe(ACTIVITY, { after: shownUpTo }))

  return {
    async show(...expectedKinds) {
      const newest = await newestCursor(owner)
      const arrived = newest === shownUpTo ? [] : await feed.until((each) => each.cursor === newest)
      shownUpTo = newest

      // A guild that was given by --url may be busy with other people's work.
      const ours = arrived.filter(({ actor }) => stage.isInCast(actor))
      const missing = expectedKinds.find((kind) => !ours.some((each) => each.kind === kind))
      if (missing) throw new UnexpectedAnswer(`Expected ${name} to see ${missing}, but it did not.`)

      const width = Math.max(...ours.map(({ kind }) => kind.length))
      const lines = ours.map(({ kind, summary }) => `${kind.padEnd(width)}  ${summary}`)
      stage.narrator.live(`${name} saw, live on \`activity\`:`, lines)
    },
  }
}
