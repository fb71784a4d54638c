import type { ReactNode } from 'react'
import { translated } from '../language/language.js'
import { Button } from '../ui/button.js'
import { Empty } from '../ui/lists.js'
import { Page } from '../ui/page.js'

const words = translated({
  en: {
    title: 'This page could not be shown',
    text: 'You are still signed in. The browser’s console has the cause.',
    reload: 'Load it again',
  },
  zh: {
    title: '此页面无法显示',
    text: '你仍处于登录状态。原因见浏览器控制台。',
    reload: '重新加载',
  },
})

export function BrokenPage(): ReactNode {
  return (
    <Page title={words.title}>
      <Empty>
        {words.text}
        <Button onClick={() => location.reload()}>{words.reload}</Button>
      </Empty>
    </Page>
  )
}
