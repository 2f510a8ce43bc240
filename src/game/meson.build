sources = []
subdir('debrief')
subdir('history')
subdir('knowledge')
subdir('map')
subdir('model')
subdir('verify')
subdir('withdraw')
