import '@fontsource-variable/inter/wght.css'
import './styles/theme.css'
import './styles/base.css'
import { createRoot } from 'react-dom/client'
import { locale } from './language/language.js'
import { App } from './shell/app.js'
import { followToken, signIn } from './shell/sign-in-state.js'
import { applyTheme } from './shell/theme.js'
import { linkIn, takeLinkFromAddress } from './sign-in/link.js'
import { watchToken } from './sign-in/tokens.js'

document.documentElement.lang = locale
applyTheme()

// Pasting a sign-in link into a tab that already shows the dashboard changes only the fragment, so
// the page must reload itself.
addEventListener('hashchange', () => {
  if (linkIn(location.hash)) location.reload()
})

watchToken(followToken)
void signIn(takeLinkFromAddress())

const root = document.getElementById('root')
if (root) createRoot(root).render(<App />)
