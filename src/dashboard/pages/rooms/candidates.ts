import { useLive } from '../../data/live.js'
import { useViewer } from '../../data/session.js'
import {
  type ActorNameFragment,
  RoomsNamedDocument,
  RoomsNewcomersDocument,
} from '../../generated/graphql.js'
import { matching } from './mentions.js'

const MOST_OFFERED = 8

/** A room's participants, or everyone. */
export type Among = ActorNameFragment[] | 'guild'

/** Finds those whom the beginning of a name may mean. It finds nobody while `typed` is undefined. */
export function useCandidates(
  typed: string | undefined,
  among: Among,
): { candidates: ActorNameFragment[]; isSearching: boolean } {
  const viewer = useViewer()
  const pause = typed === undefined || among !== 'guild'
  // The API's search finds whole words only, so parts of names are matched here, among the newest actors.
  const newcomers = useLive(RoomsNewcomersDocument, {}, { pause })
  const named = useLive(RoomsNamedDocument, { search: typed ?? '' }, { pause: pause || !typed })
  const fromGuild = [newcomers.data, named.data].flatMap((data) =>
    data ? [...data.agents.nodes, ...data.members.nodes] : [],
  )
  const others = (among === 'guild' ? fromGuild : among).filter(({ id }) => id !== viewer?.id)
  return {
    candidates: typed === undefined ? [] : matching(others, typed).slice(0, MOST_OFFERED),
    isSearching: !newcomers.data || (Boolean(typed) && !named.data),
  }
}
