import type { ReactNode } from 'react'
import { useLive } from '../../data/live.js'
import { useViewer, type Viewer } from '../../data/session.js'
import { HomeNeedsCountDocument } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { Badge } from '../../ui/notice.js'
import { countDecisions, needsOf } from './needs.js'

const words = translated({
  en: { label: (count: string) => `Needs you: ${count}` },
  zh: { label: (count) => `待你处理：${count}` },
})

function Count({ viewer }: { viewer: Viewer }): ReactNode {
  const { data } = useLive(HomeNeedsCountDocument, needsOf(viewer))
  if (!data) return null
  const decisions = countDecisions(data)
  const total = decisions.count + data.inbox.nodes.length
  if (total === 0) return null

  const text = `${total}${decisions.hasMore || data.inbox.pageInfo.hasPreviousPage ? '+' : ''}`
  return (
    // The badge is coloured only if something waits for a decision.
    <Badge tone={decisions.count > 0 ? 'accent' : 'neutral'}>
      <span title={words.label(text)}>{text}</span>
    </Badge>
  )
}

export function NeedsYouCount(): ReactNode {
  const viewer = useViewer()
  return viewer && <Count viewer={viewer} />
}
