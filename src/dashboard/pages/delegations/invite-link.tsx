import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { discardDraft } from '../../data/drafts.js'
import { useViewer } from '../../data/session.js'
import { translated } from '../../language/language.js'
import { PLACES } from '../../shell/places.js'
import { buttonClass } from '../../ui/button.js'

export const INVITE_TITLE = translated({ en: 'Invite an agent', zh: '邀请 Agent' })

/** The draft that holds the last invite's lines, so that Back finds them again. */
export const MADE_INVITE = 'made-invite'

/** Shows the link only to a person, since nobody else can invite. */
export function InviteLink(): ReactNode {
  if (!useViewer()?.isMember) return null
  return (
    <Link
      href={`${PLACES.delegations.href}/invite`}
      className={buttonClass('primary')}
      onClick={() => discardDraft(MADE_INVITE)}
    >
      <Plus /> {INVITE_TITLE}
    </Link>
  )
}
