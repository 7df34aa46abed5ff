import{i as e,k as t,o as n,u as r}from"./decisions.js";import{n as i,rt as a,t as o}from"./words.js";import{n as s,r as c,t as l}from"./common-words.js";import{t as u}from"./terms.js";import{l as ee,o as d}from"./crossings.js";import{S as f}from"./vocabulary.js";import{n as p}from"./shelf.js";import{a as te,i as ne,t as re}from"./project.js";var ie=`
  adopt allow answer anyone api apply april august bug button buy cache chinese choose class click command component
  config content create december default directory display edit eight enable english error everyone existing fail
  february field first five folder form four friday function generate handle hold implement import input install
  january july june last load log map march method mode model module monday move new nine note november object october
  off offer old open output own pass path per pick question remove replace request return run saturday save screen
  script september server seven six someone source stay string summary sunday switch ten text three thursday tool
  topic tuesday turn two type user value view wednesday
  使用 采用 改成 改为 改用 换成 进行 通过 实现 增加 添加 修改 删除 支持 功能 代码 文件 接口 页面 测试 系统 服务 方式
  方法 处理 直接 全部 所有 每个 统一 引入 提供 内容 信息 显示 错误 报错 运行 配置 生成 创建 更新 检查 之前 之后 以后
  自动 一次 一份 一套 两个 用户`,ae=`
  android apple aws chrome claude codex docker excel github google ios java javascript linux macos microsoft nodejs
  openai php python react typescript ubuntu vscode`,oe=`
  abort absolute abstract accept access accident account accurate achieve act action active actual adapt adapter
  address adjust admin advance advice affect afternoon age agenda agent aggregate agree ai aim air alert algorithm
  alias align allocate alone alpha alter alternative amount analyse analysis analytics analyze anchor animate annotate
  annual anonymous apart appear append application approach appropriate approve architecture archive area argument arm
  arrange array arrive arrow art article artifact aspect assert assess asset assign assist associate assume async
  attach attack attempt attend attribute audience audio audit auth authenticate author authorize auto automate
  automatic autumn available average avoid await aware backend background backup backward bad badge balance ban band
  bank banner bar bare base bash basic batch battery bear beat behave behavior behaviour behind believe belong below
  benchmark benefit beta beyond bill binary bind black blank blob block blog blue board body bold bool boolean boot
  border bot bottom bound boundary box bracket branch brand break breakfast bridge brief bright broad browse browser
  bucket budget buffer builder bulk bump bundle bus business busy byte calculate calendar callback caller camera
  campaign cancel candidate cap capable capacity capture car card care carry cart cast catalog catch category cell
  center central centre certificate chain challenge chance channel chapter char character charge chart chat cheap
  checkbox checkout child choice chunk ci circle city clarify classic clause clean cleanup cli client clip clock clone
  close cloud cluster codebase coffee cold collapse colleague collect color colour column combine comma comment
  commercial commit common communicate community compact compare compatible compile complain complete complex compose
  compress compute concept concern concurrent condition conference configure confirm conflict confuse connect consider
  consistent console const constant constraint construct constructor consume contact contain context continue contract
  contribute control convention conversation convert cook cookie cool coordinate copy core corner correct corrupt
  count counter country couple course cover coverage cpp cpu crash credential credit critical cross css csv curl
  cursor curve custom cut cycle daily damage dark dashboard database dataset db dead deadline deal debug declare
  decode decorate decrease dedicated deep define definition degree delay delete deliver delta demand demo deny depend
  dependency deploy deprecate depth derive describe description desk desktop destination destroy detect determine dev
  develop device diagram dialog dict dictionary die diff difficult digit dimension dinner dir direct disable disappear
  discard disconnect discount discover discuss disk dispatch distance distinct distribute divide doc document dollar
  dom domain door dot double download drag draw drink drive driver drop dropdown dry due dummy dump duplicate duration
  dynamic earlier eat edge editor effect efficient effort element embed emit employee empty encode encounter encrypt
  endpoint energy enforce engine enhance ensure enter enterprise entire entity entry enum env environment equal
  equivalent escape essential estimate etc evaluate evening event eventually everywhere evidence exact exceed except
  exchange exclude execute exit expand expect expensive experience experiment expire explain explicit explore export
  expose express extend extension external extra extract eye face factor factory failure fair fake fall fallback false
  family fast fault favor fee feed feedback feel fetch figure filename filesystem fill filter final fire fit fixture
  flag flaky flat flexible flight flip float floor flow flush fly focus fold follow font food foot footer force
  foreign forever forget fork formal format formula forward fragment frame framework free freeze frequent fresh friend
  front frontend fully fun fund future gain game gap gate gateway gather gb general generic git global gpt gpu grab
  grade gradual grant graph graphic gray green grey grid ground group grow growth guarantee guard guess guest guide
  hack half hand handler hang happy hardcode hardware hash head header health hear heavy height helper hidden hide
  highlight hint hire history hit home hook hope horizontal host hot hotel hourly house hover html http https huge
  human hundred icon id ide ideal identify identity idle ignore image immediate impact implicit impossible improve
  inbox incident include incoming incorrect increase increment indent independent index indicate individual industry
  infer infinite info inform infrastructure inherit init initial inject inline inner insert inside inspect instance
  instant instruction int integer integrate intend interact interest interface internal internet interpret interrupt
  interval interview intro introduce invalid inventory invert investigate invite invoice invoke involve io ip isolate
  iterate itself job join js json jsx jump kb key keyboard keyword kick kill label lack lag land landing language
  laptop late latency latest launch layer layout lazy lead leak learn leave left legacy legal length lesson letter
  level lib library licence license life lifetime lift light lightweight linear link lint linter listen literal live
  llm local locale locate lock logger logic login logo logout lookup loop lose loss love lower lunch mac machine macro
  magic mail maintain maintenance major manage manifest manual margin mark markdown marker market mask master match
  material math matrix max maximum mb md measure mechanism media medium member memory menu merge mess meta metadata
  metric middle middleware midnight migrate million min mind minimal minimum minor mirror mismatch miss mistake mix
  mobile mock modal modern modify moment money monitor monthly morning mount mouse ms multi multiple music mutate
  namespace narrow native natural navigate near necessary negative nest net network nice night nightly node noise non
  noon normal notebook notice notification notify npm null numeric observe obtain obvious occur odd office official
  offline offset omit onboarding online operate opposite optimise optimize optional organise organize orient origin
  original os otherwise outdated outer outline outside overall overflow overhead overlap overlay overload override
  overwrite owner pack package pad paginate paid paint pair pane panel paper paragraph parallel param parameter parent
  park parse parser partial particular partition partner party password past paste patch pattern pause pay payload
  payment pdf peak peer pending percent perfect perform period permanent permission persist person phase phone photo
  physical picture piece pin ping pip pipe pipeline pixel placeholder plain platform play player plot plug plugin plus
  png pointer policy pool poor pop popular populate popup port portal position post potential power pr practice pre
  precise predict prefer prefix premium prepare present preserve press pretty prevent preview previous price primary
  print prior priority private pro probe procedure proceed prod produce professional profile program progress promise
  promote prompt proof prop proper property proposal propose protect protocol prototype prove provide provider proxy
  public publish pull purchase pure purpose push py quality quarter query queue quick quiet quit quote race radio
  raise ram random range rank rare rate ratio raw reach reader readme realtime rebase rebuild receipt receive recent
  recipe recognize recommend record recover recursive red redirect redo reduce redundant ref refactor refer reference
  reflect refresh refund refuse regex region register registry regression regular reject relate relationship relative
  relevant reliable reload rely remain remember remind remote rename render rent reorder repair repeat reply repo
  repository represent reproduce require research reserve reset resize resolution resolve resource respect respond
  response rest restart restore restrict resume retain retrieve retry reuse revenue reverse revert revise rewrite rich
  risk road roadmap robust role roll rollback room root rotate rough round route router routine row rule runner
  runtime safe sale sample sandbox scale scan scenario scene schema scheme school scope score scratch screenshot
  scroll sdk search season seat second secret section secure seed segment select selector self sell semantic sense
  sensitive sentence separate sequence serial series serious serve session setting setup shadow shape share sheet
  shell shift shop shortcut shot shut shutdown side sidebar sign signal signature signup silent similar simplify
  simulate single sit site situation size skill skip slash sleep slice slide slot slow smart smooth snapshot snippet
  social socket soft software solid solution solve sometimes sound space spawn speak spec special specific specify
  speed spell spend spin spinner split spot spread spring sprint sql square ssh ssl stable stack staff stage stale
  stand standalone standard star startup stat state statement static statistic stick stock storage store story
  straight strange strategy stream street strict strip strong struct structure stub stuck student study stuff style
  sub subject submit subscribe subscription subset succeed success suggest suit suite sum summer super supply suppose
  suppress surface survey suspect svg swap symbol sync synchronous syntax tab table tag tail target tcp teach tech
  technical technique technology temp temperature template temporary term terminal theme theory third thirty thousand
  thread threshold throw ticket tidy tie tier tight timeline timeout timer timestamp timezone tiny tip title todo
  together toggle token tonight toolbar tooltip top total touch trace track trade traffic train transaction transfer
  transform transition translate transparent transport travel treat tree trial trick trigger trim trip trouble true
  truncate trust ts tsx tune tuple tutorial tweak twenty twice txt typical typo ui unable undefined underlying
  understand undo unexpected union unique unit universal unknown unless unlimited unnecessary unused upgrade upload
  upon upper upstream uri url usage useful username util utility ux valid validate var variable variant various vector
  vendor verbose verify vertical video virtual visible visit visual voice volume vote vs wake walk wall warm warn
  waste watch water weak web website weekend weekly weight weird welcome white wide widget width wild win winter wire
  wish wonder workaround worker workflow workshop workspace world worry worse worth wrap wrapper writer xml yaml
  yellow yield yml zero zip zone zoom
  安全 安装 安排 按钮 按照 版本 办法 帮助 绑定 保持 保存 保护 保留 保证 报表 报告 备份 背景 本地 比较 比例 必须 避免
  编辑 编译 编码 编写 变成 变更 变化 变量 标记 标签 标题 标准 表单 表格 表示 并发 并且 补充 不同 布局 步骤 部分 部门
  部署 材料 菜单 参考 参数 参加 操作 策略 插件 插入 查看 查询 查找 产品 产生 尝试 场景 超过 超时 成本 成功 成员 程序
  持续 重复 重构 重启 重试 重新 重写 出来 出现 初始 窗口 存储 存在 打包 打开 打印 大量 大小 代理 单独 单元 当前 导出
  导入 导致 登录 等待 地方 地址 第一 第二 点击 电脑 电话 调用 调试 调整 订单 定时 定义 定期 动态 独立 读取 端口 队列
  对比 对象 对应 多个 多少 发布 发送 发生 翻译 返回 范围 方便 方向 访问 费用 分别 分类 分配 分析 分页 分支 分享 风险
  服务器 负责 复杂 复制 覆盖 改变 改动 改进 高度 格式 个人 根据 更多 更好 工具 工程 公司 公共 共享 构建 固定 故障
  关闭 关键 关联 关系 管理 规范 规则 过程 过期 过滤 函数 合并 合适 核心 后端 后台 忽略 环境 缓存 恢复 回复 回滚 会员
  活动 获取 机器 机制 基本 基础 基于 集成 集群 计算 记录 技术 继承 加入 加载 加上 价格 架构 监控 兼容 减少 简单 建立
  建议 降低 交互 脚本 接收 接入 节点 结构 结果 结束 解决 解释 解析 介绍 界面 进程 进入 经验 警告 镜像 具体 开发 开启
  开关 客户 客户端 空间 控制 控件 快速 框架 扩展 来源 类型 类似 理解 历史 立即 例子 连接 联系 链接 列表 临时 流程
  流量 浏览器 路径 路由 逻辑 每天 每周 每次 每月 密码 免费 描述 名称 名字 命令 命名 模板 模块 模式 模型 默认 目标
  目录 内部 内存 能力 排查 排序 判断 批量 匹配 平台 评估 评论 启动 启用 迁移 前端 切换 清理 清除 请求 区域 取消 去掉
  权限 全局 全量 确保 确定 确认 人员 人工 任务 日期 日志 容器 如下 入口 软件 商品 上传 上线 上面 设备 设计 设置 申请
  审核 升级 生产 声明 失败 实例 实时 实际 识别 事件 事务 示例 视频 视图 适合 收到 手动 手机 首页 输出 输入 属性
  数据库 数量 数字 数组 刷新 顺序 说明 搜索 速度 随机 缩短 索引 提高 提交 提示 提升 提醒 提取 替换 条件 跳转 停止
  通知 同步 同时 同事 统计 图标 图片 图表 推荐 推送 退出 外部 完全 完整 网络 网站 网页 维护 位置 文案 文本 文档 文字
  文章 稳定 无法 下载 下面 现有 限制 线程 线上 相关 相同 详细 响应 消息 效果 效率 协议 写入 新增 新建 形式 性能 修复
  需求 选项 选择 渲染 学习 循环 压力 延迟 颜色 验证 样式 要求 业务 依赖 移动 移除 异步 异常 引用 隐藏 应用 影响 硬件
  优化 优先 邮件 语言 语句 预算 元素 原因 原来 远程 允许 运营 在线 暂时 展示 账号 账户 整个 整理 正常 正确 支付 执行
  指定 指标 质量 中心 中文 英文 终端 重要 周末 主要 主题 注册 注释 注意 转换 状态 准备 资源 字段 字符 字符串 字体
  自定义 组件 组织 最后 最新 最大 作为 作用 仓库 上午 下午 晚上 周一 周二 周三 周四 周五 一天 一周 一半 一倍 大家
  公开 只有 只要 不再 不用 专门 负责人 高峰 期间 发现`,m=/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u,h=400,g=50,_=/(```|~~~)[^]*?(?:\1|$)/g,v=/^(?:\t| {4}(?! *[-*\d])|\s*(?:[>$<{}[|]|\/\/|at \S+ \(|\d[\d/-]*[ T:]\d\d:|(?:import|from|const|let|def) \S+ (?:=|from|import)|import \S+$))|[{};]\s*$|\b(?:ERROR|ERR|WARN|WARNING|INFO|DEBUG)\b|\w(?:Error|Exception):/,se=/\/.*\/|\\/,ce=new Map(`k8s:kubernetes mongo:mongodb postgresql:postgres vuejs:vue reactjs:react db:database`.split(` `).map(e=>e.split(`:`)));function y(e){return u(ce.get(e)??e)}function b(e){return e.replace(/(?<=\b[a-z]{3,8})\.(?=js\b)/gi,``)}function x(e){let t=e.replace(_,`
`).split(`
`);t.splice(g,t.length-100);let n=t.filter(e=>e.trim()&&!v.test(e)).join(`
`);return b(o(n.length>2*h?`${n.slice(0,h)}
${n.slice(-400)}`:n)).replace(/[!-~]+/g,e=>se.test(e)?` `:e).split(/[.?!](?:\s|$)|[。\n]|(?<=[^\0-~])[?!]/).filter(Boolean)}function S(e){let t=i(e),n=[],r=0;return t.forEach((e,i)=>{if(!m.test(e)){let t=r;r+=s.has(e)?.5:1,n.push({term:y(e),from:t,to:r})}else if(e.length===1)r+=.5;else{n.push({term:e,from:r-1,to:r});let a=t[i-2];a?.length===2&&a[1]===e[0]&&n.push({term:a+e[1],from:r-1.5,to:r})}}),n}var C={shared:.75,frequent:1,ordinary:2,rare:4.5,name:8},le=16,ue=/\s[—–-]\s|—|\s\(|（|,? (?:because|since|so that) |, (?:as|like|so|which) |因为/,de=/[用在到给和与或及从对按为将让向于以就都还再只先做个一不有要去来上里中成改换加找搞拿出放等并]/,et=/^(?:$|\s*[^\w\s-]|\s(?:for|as|with|on|in|and|or)\s)/,tt,w,T=new WeakMap;function E(e){let t=(e,t)=>[...e].map(e=>[y(e),t]);return(tt??=new Map([...t(s,0),...t(oe.split(/\s+/),C.ordinary),...t(ae.split(/\s+/),C.rare),...t([...ie.split(/\s+/),...c],C.frequent)])).get(y(e))}function D(e){w??=new Intl.Segmenter(`zh`,{granularity:`word`});let t=[];for(let{segment:n}of w.segment(e)){let e=(t.at(-1)??``)+n;E(e)===void 0?t.push(n):t.splice(-1,1,e)}return t}function O(e){let t=D(e),n=e=>e.length===1&&!de.test(e)&&!l.test(e),r=[];for(let e=0;e<t.length;e++){let[i=``,a=``]=t.slice(e,e+2);i.length>1?r.push(...i.match(/..(?:.$)?/gu)??[]):n(i)&&(n(a)?r.push(i+t[++e]):a.length>1?r.push(i+a.slice(0,2)):e>0&&r.push((t[e-1]??``).slice(-2)+i))}return r}function k(e){return e.split(RegExp(`(${m.source}+)|[^\\p{L}\\p{N}\\p{M}+#]`,`u`)).flatMap((e=``)=>m.test(e)?O(e):e).filter(e=>e.length>1)}function A(e){return!/(?<!\S)\p{Ll}{4}/u.test(e)&&(e.match(/(?<!\S)\p{Lu}\p{Ll}/gu)?.length??0)>3?[]:e.match(/(?<=[\p{L}\p{N},] |[(/])\p{Lu}[\p{L}\p{N}+#]*/gu)??[]}function j(e,t,n){let r=E(o(e));return r===C.ordinary&&n.includes(e)&&/\p{Ll}$/u.test(e)?C.rare:r===void 0?/^\d/.test(e)?C.frequent:m.test(e)?C.rare:n.includes(e)||/.[\p{Lu}\d]/u.test(e)||m.test(t)||t.startsWith(e)&&et.test(t.slice(e.length))?C.name:C.rare:r}function M(e,t){var n;let r=b(e.text.trim()),a=((n=T.get(t))||(n=new Set(t.flatMap(e=>S(b(o(e))).map(({term:e})=>e))),T.set(t,n)),n),s=[r,...e.quotes].flatMap(A),c=new Map;for(let[e,t]of r.split(ue).map(k).entries())for(let n of t){let t=y(m.test(n)?o(n):i(n)[0]??``),l=t?j(n,r,s):0;if(!l||c.has(t))continue;let u=e>0&&l<C.name;c.set(t,a.has(t)?C.shared:u?Math.max(l/2,C.frequent):l)}return[...c].slice(0,le)}var N={enough:6.25,wholeClaim:3,inOrder:1.5,proposal:1.5,longMessage:-1.75},P=5,F=30,I=/\b(?:(?:what|how) about|what if|why not|after all|instead|let'?s|maybe|(?<!how |where |what )(?:should|could|can|shall) (?:we|i)|we (?:could|should)|(?:switch|move|migrate|back) to|go with|reconsider|revisit)\b|要不|还是|不如|干脆|试试|考虑|改[用成]|换[用成]|能不能|是不是|怎么样|行不行|可不可以|吧/,L=/(?:\b(?:no|not|never|without|instead of|rather than|avoid|drop|remove|replaces?|stop|skip|(?:away|move|migrate|switch) (?:from|off))\b|n't\b|(?<!要)不(?!如|同|过)|没有|无需|放弃|去掉|取消|避免|而非|替代|代替|取代).*?(?=[,;:—]|\b(?:but|with|by)\b|(?<=(?:from|off) \S+ )to\b|改|而是|$)/g,R=/[^,;:]*(?:\b(?:(?:is|are|was|were)(?: not|n't| too)|ruled out|rejected|dropped)\b|不行|不合适|不考虑了|被否)/g;function z(e){let t=e.reduce((e,[,t])=>e+t,0);return e.map(([,e])=>e+N.wholeClaim*e/t)}function B(e,t){let n=z(e),r=[];for(let n of t){let t=e.findIndex(([e])=>e===n.term),[,i]=e[t]??[];i!==void 0&&r.push({...n,cue:t,weight:i})}let i=0;for(let{from:e}of r){let t=r.filter(t=>t.from>=e&&t.from<=e+P),a=[...new Set(t.map(({cue:e})=>e))],o=a.length>1?C.frequent:C.rare;if(t.every(({weight:e})=>e<o))continue;let s=t.some(e=>t.some(t=>t.cue===e.cue+1&&t.from===e.to));i=Math.max(i,a.reduce((e,t)=>e+(n[t]??0),s?N.inOrder:0))}return i}var V=new WeakMap;function nt(e){let t=V.get(e)??new Map;return V.has(e)||(e.forEach(({cues:e},n)=>z(e).forEach((r,i)=>a(t,e[i]?.[0]??``,{position:n,points:r}))),V.set(e,t)),t}function rt(e,t,n){let r=nt(e),i=new Float64Array(e.length),a=new Set;for(let e of new Set(t.map(e=>e.term)))for(let{position:t,points:o}of r.get(e)??[]){let e=i[t]??0;i[t]=e+o,e+o+(e?N.inOrder:0)>=n&&a.add(t)}return a}function H(e,t){let n=x(e).map(e=>({text:e,said:S(e)})),r=n.reduce((e,{said:t})=>e+(t.at(-1)?.to??0),0),i=new Map;for(let{text:e,said:a}of n){let n=(I.test(e)?N.proposal:0)+(r>F?N.longMessage:0);for(let e of rt(t,a,N.enough-n)){let r=t[e];if(!r)continue;let o=B(r.cues,a)+n;o>=N.enough&&i.set(r,Math.max(o,i.get(r)??0))}}return[...i].sort((e,t)=>t[1]-e[1]).map(([e])=>e)}function U(e,t){return x(e).some(e=>B(t,S(K(e)))>=N.enough)}function W(e){return x(e).map(K).join(` `)}function G(e){return S(W(e)).map(({term:e})=>e)}function K(e){return e.replace(R,` `).replace(L,` `)}function it(e,t){return e.map(([e,n])=>[e,t(e,n>=C.rare)?C.shared:n])}var at=[`option`,`decision`,`rule`,`constraint`,`action`,`judgment`,`insight`],ot=class{claims;from=``;fallen=[]},st={name:`fallen`,isHot:!0,make(n){let r=n.forModel,i=n.remembered(ot);if(r.claims===i.claims)return i.fallen;i.claims=r.claims;let a=r.claims.filter(e=>f(e)&&!t(e)&&at.includes(e.type)),o=(a.length>0?r.claims:[]).filter(n=>e(n)&&!t(n)).map(({text:e})=>e),s=JSON.stringify([a.map(({id:e,text:t,evidence:n})=>[e,t,n.map(({turnId:e})=>e)]),o]);if(s===i.from)return i.fallen;i.from=s;let c=o.map(W);return i.fallen=a.map(e=>{let t=[...e.evidence,...e.statusQuotes].map(({quote:e})=>e),i=M({text:e.text,quotes:t},c);return{canvasId:r.id,claimId:e.id,key:d(n.forUser,e.id),cues:i}})}},q=new WeakMap;async function J(e){let{values:t}=await p(e,st,{isFollowed:!0}),n=t.filter(({length:e})=>e>0),r=q.get(e);if(r?.parts.size===n.length&&n.every(e=>r.parts.has(e)))return r.all;let i=n.flat();return q.set(e,{parts:new Set(n),all:i}),i}var ct=8,Y=class{items;byTwin;byTerm;constructor(e){this.items=e,this.byTwin=new Map(e.map(e=>[e.twin,e]))}decisionsWith(e){if(!this.byTerm){this.byTerm=new Map;for(let e of this.items.filter(({list:e})=>e===`decisions`))for(let t of new Set(G(e.text)))a(this.byTerm,t,e)}return this.byTerm.get(e)??[]}},X=new WeakMap;function Z(e){let t=X.get(e)??new Y(e.items);return X.set(e,t),t}var Q=class e{canvases;itemOf;ids;constructor(e,t){this.canvases=e,this.itemOf=t,this.ids=new Set(e.map(({canvasId:e})=>e))}static async of(t){let{values:n}=await p(t,te,{isFollowed:!0});return new e(n.filter(({isLeftOut:e})=>!e),re(t,n))}standingAt(e,t,n){return[...new Map(t.filter(({canvasId:e})=>this.ids.has(e)).map(e=>[e.key,e])).values()].slice(0,ct).flatMap(t=>{let r=this.latestCopyOf(t),i=r?.holding.list===`ruledOut`&&this.itemOf(r);if(!i||i.at>=e||this.isDecidedAgain(t,i,e))return[];let a=G(i.heir?.text??``),o=t=>this.canvases.some(n=>Z(n).decisionsWith(t).some(({said:t})=>t.at<e));return n(it(t.cues,(e,t)=>a.includes(e)||t&&o(e)))?{key:t.key,item:i}:[]})}latestCopyOf({canvasId:e,claimId:t}){let n=this.canvases.find(t=>t.canvasId===e)?.items.find(e=>e.claimId===t)?.twin??``,r=this.canvases.flatMap(e=>{let t=Z(e).byTwin.get(n);return t?{...e,items:[t]}:[]});return ne(r)[0]}isDecidedAgain({cues:e},{at:t,successor:n},r){let[i=``]=e.toSorted((e,t)=>t[1]-e[1])[0]??[];return this.canvases.some(a=>Z(a).decisionsWith(i).some(({said:i,text:a})=>i.at>t&&i.at<r&&a!==n?.text&&U(a,e)))}},$=new WeakMap;async function lt(e,i,a=i.claims){let o=await J(e),s=$.get(o)??new WeakMap;$.set(o,s);let c=a.filter(e=>(s.has(e)||s.set(e,function(e,n){return![`decision`,`option`,`action`].includes(e.type)||f(e)||t(e)?[]:H(e.text,n).filter(({cues:t})=>U(e.text,t))}(e,o)),s.get(e)?.length));if(c.length===0)return[];let l=await Q.of(e);return c.flatMap(e=>{let{at:t}=ee(i,n(e)??e.lastTurn),a=({ref:t,claimId:n,canvasId:a})=>r(i,e).some(({id:e,home:r})=>r?e===t:e===n&&a===i.id),o=l.standingAt(t,s.get(e)??[],t=>U(e.text,t)).find(({item:e})=>!a(e));return o?{claimId:e.id,...o}:[]})}function ut({claimId:e,item:t}){let{text:n,reasons:r,fellIn:i,canvasId:a,canvasTitle:o,at:s,quote:c}=t,l=!i||i.canvasId===a?{canvasId:a,canvasTitle:o,at:s,quote:c,claimId:t.claimId}:i;return{claimId:e,item:{text:n,reason:r[0],where:l}}}export{H as a,J as i,lt as n,Q as r,ut as t};