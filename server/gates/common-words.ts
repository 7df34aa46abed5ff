// Words that tell a reader nothing of what was said: the grammar, and the talk about any conversation.

export const COMMON_WORDS = new Set(
  `about above add after again against ago ahead all almost along already also although always am an and another any
  anything are aren around as ask at away back be because been before being best better between big both but by came
  can cannot come could couldn did didn do does doesn doing don done down during each early either else enough even ever
  every everything few first for from further get give go goes going gone good got great had has hasn have haven having
  he hello help her here hers hi him his how however if in instead into is isn it its just keep know last later least
  less let like ll look lot made main make many may maybe me mean might more most much must my need neither never new
  next no none nor not nothing now of off often oh ok okay old on once one only onto or other our ours out over own
  per perhaps please put quite rather re really right said same say see seem several shall she should shouldn show since
  so some something soon still such sure take tell than thank thanks that the their them then there these they thing
  think this those though through to today too try two under until up us use ve very via want was wasn way we well went
  were what when where whether which while who whom whose why will with within without won would wouldn yeah yes yet you
  your yours
  able actually anyway became become begin begun bit bring brought call called certain change changed clear currently
  different easy end exactly example fine found full happen happened hard high important keeping kept kind large likely
  little long longer looking low making matter meant needed often others part place possible probably put reason seemed
  seen set short simple simply small sort start started taken taking thought time told took tried trying usually used
  using wanted whatever whenever whole
  answer assistant canvas claim decide decided decision idea map mention note open option overview point question recap
  summarise summarize summary topic turn unsorted user vibe
  一下 一个 一些 一起 一样 不是 不要 不能 不会 不过 为什么 什么 但是 你们 我们 他们 其他 其实 可以 可能 因为 如果 如何 已经 应该
  怎么 总结 所以 时候 是否 没有 然后 现在 用户 而且 自己 觉得 认为 还有 还是 这个 这些 这样 那个 那么 需要 问题 决定 画板 目前`.split(
    /\s+/,
  ),
);

/** A pair with one of these particles in it is no word, and kana alone are mostly endings. */
export const COMMON_CHARACTERS = /[的了吗呢吧啊呀嘛是我你他她它这那也很把被请]|\p{sc=Hiragana}/u;
