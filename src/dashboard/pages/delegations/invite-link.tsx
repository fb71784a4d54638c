import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { useViewer } from '../../data/session.js'
import { translated } from '../../language/language.js'
import { PLACES } from '../../shell/places.js'
import { buttonClass } from '../../ui/button.js'

export const INVITE_TITLE = translated({ en: 'Invite an agent', zh: '邀请 Agent' })

/** Shown only to a person, since nobody else can invite. */
export function InviteLink(): ReactNode {
  if (!useViewer()?.isMember) return null
  return (
    <Link href={`${PLACES.delegations.href}/invite`} className={buttonClass('primary')}>
      <Plus /> {INVITE_TITLE}
    </Link>
  )
}
