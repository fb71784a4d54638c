import { scrubDetail, scrubWords } from '../../../client/scrub.js'
import type { PermissionRequest } from '../../../platform/database/models.js'
import { REDACTED, shorten } from '../../../platform/text.js'
import { LIMITS } from '../../kernel/input.js'
import type { Wish } from './matching.js'
import { visibleCommand, visibleLine, visibleText } from './visible-text.js'

export function shownDetail(detail: string): string {
  return visibleText(scrubDetail(detail))
}

export type ShownRequest = Pick<
  PermissionRequest,
  'kind' | 'title' | 'targets' | 'directory' | 'detail' | 'isExact'
>

/** A request as it is stored, and shown to the keeper. Only its title is ever cut. */
export function shownRequest(asked: Wish & { title: string; detail: string | null }): ShownRequest {
  const visible = asked.kind === 'EXECUTE' ? visibleCommand : visibleLine
  const targets = asked.targets.map((target) => visible(scrubWords(target)))
  const directory = asked.directory && visibleLine(scrubWords(asked.directory))
  const title = visibleLine(scrubWords(asked.title).replace(/\s+/g, ' ').trim())
  const isUnchanged =
    directory === asked.directory && targets.every((each, at) => each === asked.targets[at])
  // A listener scrubs a request before it sends it, and no rule may allow what nobody can read.
  const wasScrubbed = [...targets, directory].some((each) => each?.includes(REDACTED))
  return {
    kind: asked.kind,
    title: shorten(title, LIMITS.title),
    targets,
    directory,
    detail: asked.detail && shownDetail(asked.detail),
    isExact: isUnchanged && !wasScrubbed,
  }
}
