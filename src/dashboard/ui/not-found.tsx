import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { translated } from '../language/language.js'
import { buttonClass } from './button.js'
import { Empty } from './lists.js'
import { Page } from './page.js'

const words = translated({
  en: { title: 'Not found', text: 'There is nothing here that you may see.', home: 'Go home' },
  zh: { title: '未找到', text: '这里没有你可以查看的内容。', home: '返回首页' },
})

export function NotFound(): ReactNode {
  return (
    <Page title={words.title}>
      <Empty>
        {words.text}
        <Link href="/" className={buttonClass()}>
          {words.home}
        </Link>
      </Empty>
    </Page>
  )
}
